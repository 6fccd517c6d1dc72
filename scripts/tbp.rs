//! The bot, for any program that speaks the Tetris Bot Protocol: JSON lines on standard input and output.
//! It thinks when it is asked. An argument sets the width of its search.

use bullpen::coach::blocks::{FULL_WIDTH, Plan, Sight, Weights, best_plan};
use bullpen::rules::blocks::{Piece, Shape, Spin, Streak, Well};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::VecDeque;
use std::error::Error;
use std::io;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Message {
    Rules,
    Start {
        hold: Option<Shape>,
        queue: VecDeque<Shape>,
        combo: u32,
        back_to_back: bool,
        board: Vec<Vec<Option<char>>>,
    },
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: Shape,
    },
    Stop,
    Quit,
    /// The protocol has a bot pass over what it does not know.
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
struct Move {
    location: Location,
    spin: String,
}

/// `x` and `y` are those of the cell that the piece turns about.
#[derive(Serialize, Deserialize)]
struct Location {
    r#type: Shape,
    orientation: String,
    x: i32,
    y: i32,
}

const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];
const SPINS: [(Spin, &str); 3] = [(Spin::None, "none"), (Spin::Mini, "mini"), (Spin::Full, "full")];

/// That cell within the piece's box.
fn centre(shape: Shape, facing: usize) -> (i32, i32) {
    match shape {
        Shape::I => [(1, 2), (2, 2), (2, 1), (1, 1)][facing],
        Shape::O => [(0, 0), (0, 1), (1, 1), (1, 0)][facing],
        _ => (1, 1),
    }
}

impl Move {
    fn of(Plan { piece, spin, .. }: Plan) -> Move {
        let ((x, y), orientation) = (centre(piece.shape, piece.facing), ORIENTATIONS[piece.facing].into());
        let location = Location { r#type: piece.shape, orientation, x: piece.x + x, y: piece.y + y };
        Move { location, spin: SPINS[spin as usize].1.into() }
    }

    fn read(&self) -> Option<(Piece, Spin)> {
        let Location { r#type: shape, ref orientation, x, y } = self.location;
        let facing = ORIENTATIONS.iter().position(|name| name == orientation)?;
        let (right, up) = centre(shape, facing);
        let &(spin, _) = SPINS.iter().find(|(_, name)| *name == self.spin)?;
        Some((Piece { shape, facing, x: x - right, y: y - up }, spin))
    }
}

#[derive(Default)]
struct Game {
    well: Well,
    held: Option<Shape>,
    queue: VecDeque<Shape>,
    streak: Streak,
}

impl Game {
    fn suggest(&self, width: usize) -> Option<Move> {
        let Game { well, held, streak, .. } = *self;
        let (piece, previews) =
            (well.admit(*self.queue.front()?)?, self.queue.iter().skip(1).copied().collect());
        best_plan(&Sight { well, piece, previews, held, can_hold: true, streak }, width, &Weights::TUNED)
            .map(Move::of)
    }

    fn play(&mut self, next: &Move) -> Option<()> {
        let (piece, spin) = next.read().filter(|&(piece, _)| self.well.fits(piece))?;
        let first = self.queue.pop_front()?;
        if first != piece.shape && self.held.replace(first).is_none() {
            self.queue.pop_front();
        }
        let lines = self.well.lock(piece).count_ones();
        self.streak.lock(lines, spin, self.well == Well::default());
        Some(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let width = std::env::args().nth(1).map_or(Ok(FULL_WIDTH), |width| width.parse())?.max(1);
    let version = env!("CARGO_PKG_VERSION");
    println!(
        "{}",
        json!({ "type": "info", "name": "Bullpen", "version": version, "author": "Bullpen", "features": [] })
    );
    let mut game = Game::default();
    for line in io::stdin().lines() {
        match serde_json::from_str(&line?)? {
            Message::Rules => println!("{}", json!({ "type": "ready" })),
            Message::Start { hold, queue, combo, back_to_back, board } => {
                let bits = |row: &Vec<Option<char>>| {
                    row.iter().rfold(0, |bits, cell| bits << 1 | u32::from(cell.is_some()))
                };
                let well = Well::from_rows(&Vec::from_iter(board.iter().map(bits)));
                let streak = Streak { clears_in_a_row: combo, last_clear_was_hard: back_to_back };
                game = Game { well, held: hold, queue, streak };
            }
            Message::Suggest => {
                println!("{}", json!({ "type": "suggestion", "moves": Vec::from_iter(game.suggest(width)) }))
            }
            Message::Play { r#move } => game.play(&r#move).ok_or("that move cannot be played")?,
            Message::NewPiece { piece } => game.queue.push_back(piece),
            Message::Stop => game = Game::default(),
            Message::Quit => break,
            Message::Unknown => {}
        }
    }
    Ok(())
}
