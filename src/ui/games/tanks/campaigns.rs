//! How far a player's own campaigns have come, the unfinished ones included.

use crate::records::{Id, Kind, Library};
use crate::rules::realtime::{Run, Simulation};
use crate::rules::tanks::{Battle, CAMPAIGN_STAGES, GAME, Outcome, Progress, Setup};
use crate::rules::{Rules, Totals};

/// The progress in each setup that has been played.
pub struct Campaigns(Vec<(Setup, Progress)>);

impl Campaigns {
    pub fn of(library: &Library, player: Id) -> Campaigns {
        let mut campaigns = Vec::new();
        for stats in &library.standings().career(player, GAME).modes {
            if let (Kind::Regular, Ok(setup)) = (stats.kind, stats.variant.parse::<Setup>()) {
                campaigns.push((setup, stats.totals()));
            }
        }
        for record in library.games().open(player, GAME).iter().filter(|record| record.kind == Kind::Regular)
        {
            let Ok(run) = Run::<Battle>::read(&record.transcript) else { continue };
            let (battle, mut progress) = (run.world(), Progress::default());
            progress.add(&Outcome { breakdown: Some(battle.breakdown()), ..battle.standing() }, false);
            campaigns.push((battle.setup, progress));
        }
        campaigns.retain(|(setup, _)| !setup.is_endless);
        Campaigns(campaigns)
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
