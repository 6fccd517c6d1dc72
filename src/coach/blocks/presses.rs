//! From a plan to the presses that carry it out. They follow from the well alone, so a game can be
//! resumed at any tick.

use super::search::Plan;
use crate::rules::blocks::{Blocks, Control, Input, Piece, Spin, Visited};

/// Between two presses of a player who has time.
const TICKS_A_PRESS: u32 = 7;
/// Of two ways that are as short, the one that drops later is found first.
const STEERING: [Control; 5] =
    [Control::Clockwise, Control::Anticlockwise, Control::Left, Control::Right, Control::SoftDrop];

/// What to press before the next tick, so as to place a piece every `ticks_a_piece`. A piece without a
/// plan, or too low by now to follow it, is dropped where it is.
pub fn presses(game: &Blocks, plan: Option<Plan>, ticks_a_piece: u32) -> Vec<Input> {
    if !game.takes_moves() {
        return Vec::new();
    }
    let way = plan.and_then(|plan| way_to(game, plan)).unwrap_or(vec![Control::HardDrop]);
    // The taps of one soft drop all come within a tick.
    let steps = Vec::from_iter(way.chunk_by(|&one, &next| one == Control::SoftDrop && next == one));
    let age = game.ticks - game.last_landing.as_ref().map_or(0, |landing| landing.tick);
    let is_hurried = age + steps.len() as u32 > ticks_a_piece;
    let is_drop = matches!(way[0], Control::SoftDrop | Control::HardDrop);
    let is_time_to_steer = ticks_a_piece < 6 * TICKS_A_PRESS || age % TICKS_A_PRESS == TICKS_A_PRESS - 1;
    if is_hurried || !is_drop && is_time_to_steer {
        return steps[0]
            .iter()
            .flat_map(|&control| [Input::Press(control), Input::Release(control)])
            .collect();
    }
    Vec::new()
}

/// A place that the search has reached, and by which tap from which earlier one.
#[derive(Clone, Copy)]
struct Reached {
    piece: Piece,
    spin: Spin,
    from: Option<(usize, Control)>,
}

/// The fewest taps, with the hard drop. While a hold is due, that is all that is known of the way.
pub fn way_to(game: &Blocks, plan: Plan) -> Option<Vec<Control>> {
    if plan.holds && game.state.can_hold {
        return Some(vec![Control::Hold]);
    }
    let (well, goal) = (&game.state.well, plan.piece.cells());
    let arrives = |place: &Reached| match plan.spin {
        Spin::None => place.piece.cells()[0].0 == goal[0].0 && well.dropped(place.piece).cells() == goal,
        spin => place.piece.cells() == goal && place.spin == spin,
    };
    let mut reached = vec![Reached { piece: game.state.piece, spin: game.spin(), from: None }];
    let mut visited = Visited::default();
    let mut next = 0;
    while !arrives(reached.get(next)?) {
        for control in STEERING {
            let Some((piece, kick)) = well.moved(reached[next].piece, control.motion()?) else { continue };
            let place = Reached { piece, spin: Spin::of(well, piece, kick), from: Some((next, control)) };
            // The goal may have been passed already, without the turn that it needs.
            if visited.insert(piece) || arrives(&place) {
                reached.push(place);
            }
        }
        next += 1;
    }
    let mut way = vec![Control::HardDrop];
    while let Some((earlier, control)) = reached[next].from {
        way.insert(0, control);
        next = earlier;
    }
    Some(way)
}
