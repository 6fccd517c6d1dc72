//! The well, with the held and coming pieces beside it. A unit is one cell.

use crate::browser::canvas::Canvas;
use crate::browser::page;
use crate::rules::blocks::{self, Blocks, Cell, Feat, Landing, Piece, Shape, VISIBLE_ROWS};
use crate::rules::realtime::Simulation;
use crate::ui::prelude::*;

/// The room on either side of the well. styles/games/blocks.css lays the text over the same proportions.
pub const SIDE: f32 = 3.6;
pub const WIDTH: f32 = blocks::WIDTH as f32 + 2.0 * SIDE;
/// Where the small pieces stand on the cards that those styles put behind the canvas.
const HOLD_MIDDLE: f32 = 1.63;
const NEXT_MIDDLE: f32 = WIDTH - 1.74;
const CARD_TOP: f32 = 2.35;
/// The lowest hidden row is drawn above the well, so that a new piece shows whole.
const ROWS_DRAWN: i32 = VISIBLE_ROWS + 1;

const COLOURS: [&str; 7] = ["#47bfd9", "#f2c744", "#b482e8", "#6cc76a", "#ee6a62", "#5c8ef0", "#f29a45"];
const WELL: &str = "#262a33";
const SPENT: &str = "#8b8f99";

/// `aim` is a placement to outline.
pub fn draw(canvas: &mut Canvas, game: &Blocks, aim: Option<Piece>) {
    let state = &game.state;
    canvas.rounded(WELL, [SIDE, 1.0, blocks::WIDTH as f32, VISIBLE_ROWS as f32], 0.25);
    for x in 1..blocks::WIDTH {
        canvas.rectangle("#2f343f", [SIDE + x as f32, 1.0, 0.03, VISIBLE_ROWS as f32]);
    }
    let mut blocks = Vec::from_iter(stack(game).map(|(cell, colour)| (colour, corner(cell), 1.0)));
    if let Some(held) = state.held {
        blocks.extend(miniature(
            held,
            if state.can_hold { colour(held) } else { SPENT },
            (HOLD_MIDDLE, CARD_TOP),
        ));
    }
    for (index, &shape) in game.preview().iter().enumerate() {
        blocks.extend(miniature(shape, colour(shape), (NEXT_MIDDLE, CARD_TOP + 1.7 * index as f32)));
    }
    draw_blocks(canvas, &blocks);
    canvas.keep_as_backdrop();
    if game.is_over() {
        return;
    }
    outline(canvas, state.well.dropped(state.piece), colour(state.piece.shape), 0.07);
    if let Some(placed) = aim {
        outline(canvas, placed, "#fff", 0.14);
    }
    draw_blocks(canvas, &state.piece.cells().map(|cell| (colour(state.piece.shape), corner(cell), 1.0)));
}

pub fn draw_flash(canvas: &mut Canvas, game: &Blocks) {
    if let Some(landing) = &game.last_landing
        && !game.is_over()
        && !page::prefers_less_motion()
    {
        flash(canvas, landing, (game.ticks - landing.tick) as f32);
    }
}

/// The well alone, for where a canvas would be too much.
pub fn picture(game: &Blocks) -> Html {
    let piece = game.state.piece.cells().map(|cell| (cell, colour(game.state.piece.shape)));
    let block = |((x, y), fill): ((i32, i32), &'static str)| {
        let [x, y] = [x, ROWS_DRAWN - 1 - y].map(|place| place.to_string());
        html! { <rect {x} {y} width=".94" height=".94" rx=".17" {fill} /> }
    };
    html! {
        <svg viewBox={format!("0 0 {} {ROWS_DRAWN}", blocks::WIDTH)} aria-hidden="true">
            <rect width="100%" height="100%" fill={WELL} />
            {for stack(game).chain(piece).map(block)}
        </svg>
    }
}

/// The filled cells, each with its colour.
fn stack(game: &Blocks) -> impl Iterator<Item = ((i32, i32), &'static str)> {
    let cells = (0..ROWS_DRAWN).flat_map(|y| (0..blocks::WIDTH).map(move |x| (x, y)));
    cells.filter_map(|(x, y)| match game.state.cells[y as usize][x as usize] {
        Cell::Empty => None,
        Cell::Rubble => Some(((x, y), SPENT)),
        Cell::Of(shape) => Some(((x, y), colour(shape))),
    })
}

fn outline(canvas: &mut Canvas, piece: Piece, colour: &'static str, thickness: f32) {
    for (x, y) in piece.cells().map(corner) {
        canvas.outline(colour, [x + 0.1, y + 0.1, 0.8, 0.8], 0.15, thickness);
    }
}

fn colour(shape: Shape) -> &'static str {
    COLOURS[shape as usize]
}

fn corner((x, y): (i32, i32)) -> (f32, f32) {
    (SIDE + x as f32, (ROWS_DRAWN - 1 - y) as f32)
}

/// A colour, a corner and a size.
type Block = (&'static str, (f32, f32), f32);

/// A colour at a time, and the shines last, since a change of colour is a slow call.
fn draw_blocks(canvas: &mut Canvas, blocks: &[Block]) {
    for colour in COLOURS.into_iter().chain([SPENT]) {
        for &(_, (x, y), size) in blocks.iter().filter(|(own, ..)| *own == colour) {
            canvas.rounded(colour, [x + 0.03 * size, y + 0.03 * size, 0.94 * size, 0.94 * size], 0.17 * size);
        }
    }
    for &(_, (x, y), size) in blocks {
        canvas.rectangle("#ffffff55", [x + 0.18 * size, y + 0.15 * size, 0.64 * size, 0.15 * size]);
    }
}

fn miniature(shape: Shape, colour: &'static str, (middle, top): (f32, f32)) -> [Block; 4] {
    const SIZE: f32 = 0.68;
    let piece = Piece::appearing(shape);
    let (half_width, lift) = match shape {
        Shape::I => (2.0, 0.5),
        Shape::O => (1.0, 1.0),
        _ => (1.5, 1.0),
    };
    piece.cells().map(|(x, y)| {
        let (across, down) = ((x - piece.x) as f32 - half_width, (piece.bottom() - y) as f32 + lift);
        (colour, (middle + across * SIZE, top + down * SIZE), SIZE)
    })
}

/// Light that fades over a game that has already moved on, so that it delays nothing.
fn flash(canvas: &mut Canvas, landing: &Landing, age: f32) {
    let (width, left) = (blocks::WIDTH as f32, |ticks: f32| (1.0 - age / ticks).max(0.0));
    if landing.cleared == 0 {
        canvas.opacity(0.6 * left(10.0));
        for (x, y) in landing.piece.shifted(0, landing.risen as i32).cells().map(corner) {
            canvas.rounded("#fff", [x, y, 1.0, 1.0], 0.17);
        }
    }
    canvas.opacity(0.9 * left(18.0));
    for (_, y) in (0..ROWS_DRAWN).filter(|y| landing.cleared >> y & 1 == 1).map(|y| corner((0, y))) {
        canvas.rectangle("#fff", [SIDE, y + (1.0 - left(18.0)) / 2.0, width, left(18.0)]);
    }
    burst(canvas, landing, age);
    if landing.raised_level {
        canvas.opacity(0.5 * left(40.0));
        canvas.rectangle(colour(Shape::O), [SIDE, 1.0 + 18.0 * left(40.0), width, 2.0]);
    }
    canvas.opacity(1.0);
}

/// The cleared rows fly apart: further, longer and in more colours for a greater feat.
fn burst(canvas: &mut Canvas, landing: &Landing, age: f32) {
    let (ticks, reach, colours): (f32, f32, &[&'static str]) = match landing.award.feat() {
        Feat::None => return,
        Feat::Small => (22.0, 1.5, &["#fff"]),
        Feat::Great => (36.0, 4.0, &["#fff", "#f2c744"]),
        Feat::Rare => (50.0, 7.0, &COLOURS),
    };
    let flown = age / ticks;
    if flown >= 1.0 {
        return;
    }
    canvas.opacity(1.0 - flown);
    for y in (0..ROWS_DRAWN).filter(|y| landing.cleared >> y & 1 == 1) {
        for x in 0..blocks::WIDTH {
            let (left, top) = corner((x, y));
            // Any pattern will do that makes neighbours differ.
            let lift = 0.5 + ((x * 7 + y * 3) % 5) as f32 / 4.0;
            let across = (x as f32 - 4.5) / 9.0 * reach * flown;
            let up = reach * lift * flown * (1.0 - 0.8 * flown) * 2.0;
            let colour = colours[(x + y) as usize % colours.len()];
            canvas.rectangle(colour, [left + 0.3 + across, top + 0.3 - up, 0.4, 0.4]);
        }
    }
}
