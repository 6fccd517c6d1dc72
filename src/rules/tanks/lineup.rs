//! Which enemies attack a stage, and in what order.

use super::Model;
use crate::rules::typing;
use std::fmt;
use std::str::FromStr;

/// How many of each of [`Model::ENEMIES`] the maker of a stage has chosen. Stored as `12,4,2,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup([u8; 4]);

impl Lineup {
    pub const MOST_OF_A_MODEL: u32 = 20;

    pub(super) fn counting(enemies: &[Model]) -> Lineup {
        Lineup(Model::ENEMIES.map(|model| enemies.iter().filter(|&&enemy| enemy == model).count() as u8))
    }

    pub fn count(self, model: Model) -> u32 {
        self.0[model as usize].into()
    }

    pub fn with(mut self, model: Model, count: u32) -> Lineup {
        self.0[model as usize] = count.min(Self::MOST_OF_A_MODEL) as u8;
        self
    }

    /// Each model is spread evenly over the stage.
    pub(super) fn in_order(self) -> Vec<Model> {
        let turns = |model| {
            let count = self.count(model);
            (1..=count).map(move |nth| (1000 * nth / (count + 1), model))
        };
        let mut turns = Vec::from_iter(Model::ENEMIES.into_iter().flat_map(turns));
        turns.sort_by_key(|&(time, _)| time);
        turns.into_iter().map(|(_, model)| model).collect()
    }
}

impl FromStr for Lineup {
    type Err = ();

    fn from_str(text: &str) -> Result<Lineup, ()> {
        let counts = typing::numbers::<4>(text, ',').ok_or(())?;
        let is_allowed = counts.iter().all(|&count| count <= Self::MOST_OF_A_MODEL);
        is_allowed.then(|| Lineup(counts.map(|count| count as u8))).ok_or(())
    }
}

impl fmt::Display for Lineup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [basic, fast, power, armour] = self.0;
        write!(f, "{basic},{fast},{power},{armour}")
    }
}

/// The enemies of an endless game's stage, in order. Each stage has one more than the last, and none
/// is weaker than the one that had its turn there.
pub(super) fn endless(stage: u32) -> Vec<Model> {
    // Steps of 7 visit all of 20 ranks, and keep the strong ones apart.
    let strength = |turn: u32| (turn * 7 % 20) * (stage + 4) / 80;
    (0..19 + stage).map(|turn| Model::ENEMIES[strength(turn).min(3) as usize]).collect()
}
