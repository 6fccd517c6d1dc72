//! The bot, for any program that speaks the Tetris Bot Protocol: JSON lines on standard input and output.
//! It thinks when it is asked. An argument sets the width of its search.

use bullpen::coach::blocks::{FULL_WIDTH, Plan, Solo, Weights};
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

    /// A piece of another shape than the one in play has come by a hold.
    fn plan_in(&self, game: &Solo) -> Option<Plan> {
        let Location { r#type: shape, ref orientation, x, y } = self.location;
        let facing = ORIENTATIONS.iter().position(|name| name == orientation)?;
        let (right, up) = centre(shape, facing);
        let &(spin, _) = SPINS.iter().find(|(_, name)| *name == self.spin)?;
        let piece = Piece { shape, facing, x: x - right, y: y - up };
        game.well.fits(piece).then_some(Plan { holds: *game.queue.front()? != shape, piece, spin })
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let width = std::env::args().nth(1).map_or(Ok(FULL_WIDTH), |width| width.parse())?.max(1);
    let version = env!("CARGO_PKG_VERSION");
    println!(
        "{}",
        json!({ "type": "info", "name": "Bullpen", "version": version, "author": "Bullpen", "features": [] })
    );
    let mut game = Solo::default();
    for line in io::stdin().lines() {
        match serde_json::from_str(&line?)? {
            Message::Rules => println!("{}", json!({ "type": "ready" })),
            Message::Start { hold, queue, combo, back_to_back, board } => {
                let bits = |row: &Vec<Option<char>>| {
                    row.iter().rfold(0, |bits, cell| bits << 1 | u32::from(cell.is_some()))
                };
                let well = Well::from_rows(&Vec::from_iter(board.iter().map(bits)));
                let streak = Streak { clears_in_a_row: combo, last_clear_was_hard: back_to_back };
                game = Solo { well, held: hold, queue, streak };
            }
            Message::Suggest => {
                let moves = Vec::from_iter(game.best_plan(width, &Weights::TUNED).map(Move::of));
                println!("{}", json!({ "type": "suggestion", "moves": moves }))
            }
            Message::Play { r#move } => {
                game.play(r#move.plan_in(&game).ok_or("that move cannot be played")?);
            }
            Message::NewPiece { piece } => game.queue.push_back(piece),
            Message::Stop => game = Solo::default(),
            Message::Quit => break,
            Message::Unknown => {}
        }
    }
    Ok(())
}
