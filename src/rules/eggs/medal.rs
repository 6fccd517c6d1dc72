//! Times to aim for in each preset.

use super::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// For each preset, and each medal. Bronze is a learner's unhurried win, and gold needs patterns by heart.
const SECONDS: [[u32; 3]; Size::PRESETS.len()] =
    [[90, 35, 15], [210, 90, 40], [330, 140, 65], [840, 360, 180]];

impl Medal {
    /// Each with the milliseconds that win it, bronze first. A custom size has none.
    fn ladder(size: Size) -> Vec<(Medal, u32)> {
        let Some(preset) = Size::PRESETS.iter().position(|&preset| preset == size) else { return Vec::new() };
        let millis = SECONDS[preset].map(|seconds| seconds * 1000);
        [Medal::Bronze, Medal::Silver, Medal::Gold].into_iter().zip(millis).collect()
    }

    pub fn won_in(size: Size, millis: u32) -> Option<Medal> {
        Medal::ladder(size).into_iter().rfind(|&(_, limit)| millis <= limit).map(|(medal, _)| medal)
    }

    /// The first that a player's best time has not won, with its milliseconds.
    pub fn next(size: Size, best: Option<u32>) -> Option<(Medal, u32)> {
        Medal::ladder(size).into_iter().find(|&(_, limit)| best.is_none_or(|best| best > limit))
    }
}
