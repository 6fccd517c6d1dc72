//! How far a player's own campaigns have come, the unfinished ones included.

use crate::{
    records::{Id, Kind, Library},
    rules::{
        Rules, Totals,
        realtime::{Run, Simulation},
        tanks::{Battle, CAMPAIGN_STAGES, GAME, Outcome, Progress, Setup},
    },
};

/// The progress in each setup that has been played.
pub struct Campaigns(Vec<(Setup, Progress)>);

impl Campaigns {
    pub fn of(library: &Library, player: Id) -> Campaigns {
        let career = library.career(player, GAME);
        let finished =
            career.modes.iter().map(|tally| tally.mode(GAME)).filter(|mode| mode.kind == Kind::Regular);
        let finished = finished.filter_map(|mode| {
            Some((mode.variant.parse().ok()?, library.stats::<Run<Battle>>(player, &mode).totals))
        });
        let waiting =
            library.open_games(player, GAME).into_iter().filter(|record| record.kind == Kind::Regular);
        let waiting = waiting.filter_map(|record| Run::<Battle>::read(&record.transcript).ok()).map(|run| {
            let (battle, mut progress) = (run.world(), Progress::default());
            progress.add(&Outcome { breakdown: Some(battle.breakdown()), ..battle.standing() }, false);
            (battle.setup, progress)
        });
        Campaigns(finished.chain(waiting).filter(|(setup, _)| !setup.is_endless).collect())
    }

    /// The last stage that a campaign may begin at, whatever its difficulty and crew.
    pub fn unlocked(&self) -> u32 {
        let cleared = self.0.iter().map(|(_, progress)| progress.cleared).max();
        cleared.unwrap_or(0).saturating_add(1).min(CAMPAIGN_STAGES)
    }

    /// The most points made on a stage.
    pub fn best(&self, setup: Setup, stage: u32) -> Option<u32> {
        let alike = self.0.iter().filter(|(played, _)| *played == setup);
        alike
            .map(|(_, progress)| progress.best_by_stage[stage as usize - 1])
            .max()
            .filter(|&points| points > 0)
    }
}
