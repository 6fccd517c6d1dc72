//! The bot of Falling Blocks. docs/coach.md explains how it chooses.

mod ladder;
mod merit;
mod presses;
mod reach;
mod search;
mod solo;
mod stack;

pub use ladder::{Style, tidy};
pub use merit::{TRAITS, Trait, Weights};
pub use presses::{presses, way_to};
pub use reach::placements;
pub use search::{Plan, Sight, best_plan};
pub use solo::{Solo, rows_sent};
pub use stack::Stack;

use crate::coach::question::{Clock, Question, Unanswerable};
use crate::rules::blocks::Blocks;
use crate::rules::blocks::versus::Level;
use serde::{Deserialize, Serialize};

/// The width of the search at full strength, and for a hint, which must come at once on a phone too.
pub const FULL_WIDTH: usize = 400;
const HINT_WIDTH: usize = 200;

impl Sight {
    pub fn of(game: &Blocks) -> Sight {
        let state = &game.state;
        Sight {
            well: state.well,
            piece: state.piece,
            previews: game.preview().into(),
            held: state.held,
            can_hold: state.can_hold,
            streak: state.score.streak,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintQuestion(pub Sight);

impl Question for HintQuestion {
    const NAME: &'static str = "blocks-hint";
    type Answer = Plan;

    fn answer(&self, _: Clock, reply: &mut dyn FnMut(&Plan)) -> Result<(), Unanswerable> {
        reply(&best_plan(&self.0, HINT_WIDTH, &Weights::TUNED).ok_or(Unanswerable::Impossible)?);
        Ok(())
    }
}

/// Where the bull puts his piece in a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BullQuestion(pub Sight, pub Level);

impl Question for BullQuestion {
    const NAME: &'static str = "blocks-bull";
    /// His piece falls meanwhile, and a longer silence would lose him the round.
    const PATIENCE_MILLIS: u32 = 4000;
    type Answer = Option<Plan>;

    fn answer(&self, _: Clock, reply: &mut dyn FnMut(&Option<Plan>)) -> Result<(), Unanswerable> {
        reply(&Style::of(self.1).plan(&self.0));
        Ok(())
    }
}
