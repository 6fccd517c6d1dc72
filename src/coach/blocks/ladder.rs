//! How the bull plays at each level. None of them leaves anything to chance.

use super::merit::{TRAITS, Trait, Weights};
use super::search::{Plan, Sight, best_plan};
use crate::rules::blocks::versus::Level;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub ticks_a_piece: u32,
    pub previews: usize,
    pub holds: bool,
    /// Of the search.
    pub width: usize,
    pub weights: Weights,
}

impl Style {
    pub fn of(level: Level) -> Style {
        let (ticks_a_piece, previews, holds, width, weights) = match level {
            Level::Sleepy => (150, 0, false, 1, careless()),
            Level::Gentle => (120, 0, false, 1, hasty()),
            Level::Steady => (85, 1, false, 4, tidy()),
            Level::Keen => (60, 2, true, 8, without_spins()),
            Level::Quick => (42, 3, true, 12, Weights::TUNED),
            Level::Fierce => (30, 4, true, 30, Weights::TUNED),
            Level::Champion => (20, 5, true, 120, Weights::TUNED),
        };
        Style { ticks_a_piece, previews, holds, width, weights }
    }

    /// `None` if every move ends the game.
    pub fn plan(&self, sight: &Sight) -> Option<Plan> {
        let mut noticed = sight.clone();
        noticed.previews.truncate(self.previews);
        noticed.can_hold &= self.holds;
        best_plan(&noticed, self.width, &self.weights)
    }
}

const INDIFFERENT: Weights = Weights([0.0; TRAITS]);

/// He keeps the top level, and never looks at what he covers.
fn careless() -> Weights {
    INDIFFERENT.with(&[(Trait::Bumps, -1.0), (Trait::Height, -0.1)])
}

/// He minds holes, but less than bumps.
fn hasty() -> Weights {
    careless().with(&[(Trait::Holes, -0.9), (Trait::PlainRows, 1.0)])
}

/// He clears rows as they come.
pub fn tidy() -> Weights {
    use Trait::*;
    without_spins().with(&[(PlainClear, 0.0), (PlainRows, 0.0), (ShaftRows, 0.0), (ShaftAtWall, 0.0)])
}

/// He saves up for four rows.
fn without_spins() -> Weights {
    use Trait::*;
    let unseen = [Overhangs, EmptySlot, SingleSlot, DoubleSlot, HeldT, WastedT].map(|unseen| (unseen, 0.0));
    Weights::TUNED.with(&unseen).with(&[(Holes, -2.0), (FourRows, 0.0), (ShaftRows, 0.4)])
}
