//! The stars that a player has won. Each is stored as it is won, so an import adds those of another device.

use crate::records::{Id, Kind, Library, Merge, OpenGame, PlayerSetting, Record, Setting};
use crate::rules::Rules;
use crate::rules::realtime::{Run, Simulation, version_of};
use crate::rules::tanks::{Battle, CAMPAIGN_STAGES, GAME, Outcome, Progress, Setup, Star};
use std::cmp::Reverse;

/// About a setup, a stage and the star's number.
const STAR: PlayerSetting<bool> = PlayerSetting::new("star", false, Merge::FillsGap);
/// About an unfinished game of an earlier release: its stages have been given their first stars.
const MIGRATED: PlayerSetting<bool> = PlayerSetting::new("starred", false, Merge::FillsGap);

pub const STARS_IN_ALL: u32 = CAMPAIGN_STAGES * Star::ALL.len() as u32;

fn setting(player: Id, setup: Setup, stage: u32, star: Star) -> Setting<bool> {
    STAR.of(player).about(format!("{setup}-{stage}-{}", star as u8 + 1))
}

fn give(library: &mut Library, star: Setting<bool>) {
    if !library.settings().get(star.clone()) {
        library.settings_mut().set(star, true);
    }
}

/// Gives the stars of a tally to all for whom the game counts.
pub fn keep(game: &OpenGame<Run<Battle>>, library: &mut Library) {
    let battle = game.state().world();
    let Some(stage) = battle.campaign_stage() else { return };
    for star in battle.stars_won() {
        for player in game.counted_players() {
            give(library, setting(player, battle.setup, stage, star));
        }
    }
}

/// Only their tapes tell what the unfinished campaigns of earlier releases have cleared. Each is played
/// back once.
pub fn migrate(library: &mut Library, player: Id) {
    let is_seated = |record: &Record| {
        record.player == player || record.other_player.as_ref().is_some_and(|other| other.id == player)
    };
    for owner in Vec::from_iter(library.players().all().iter().map(|owner| owner.id)) {
        for record in library.games().open(owner, GAME) {
            let is_old = version_of(&record.transcript.start) < Some(Battle::VERSION_WITH_STARS);
            let migrated = MIGRATED.of(player).about(record.id);
            if is_old
                && record.kind != Kind::Practice
                && is_seated(&record)
                && !library.settings().get(migrated.clone())
            {
                give_first_stars(library, player, &record);
                library.settings_mut().set(migrated, true);
            }
        }
    }
}

fn give_first_stars(library: &mut Library, player: Id, record: &Record) {
    let Ok(run) = Run::<Battle>::read(&record.transcript) else { return };
    let battle = run.world();
    let so_far = Outcome { breakdown: Some(battle.breakdown()), ..battle.standing() };
    if !battle.setup.is_endless {
        for stage in so_far.stages_cleared().into_iter().flatten() {
            give(library, setting(player, battle.setup, stage, Star::Cleared));
        }
    }
}

/// One player's campaigns, in all setups.
pub struct Campaigns<'a> {
    library: &'a Library,
    player: Id,
    /// Those of the finished games. Earlier releases kept no stars, but these tell what they cleared.
    results: Vec<(Setup, Progress)>,
}

impl Campaigns<'_> {
    pub fn of(library: &Library, player: Id) -> Campaigns<'_> {
        let mut results = Vec::new();
        for stats in &library.standings().career(player, GAME).modes {
            if let Ok(setup @ Setup { is_endless: false, .. }) = stats.variant.parse() {
                results.push((setup, stats.totals()));
            }
        }
        Campaigns { library, player, results }
    }

    fn results_in(&self, setup: Setup) -> impl Iterator<Item = &Progress> {
        self.results.iter().filter(move |(played, _)| *played == setup).map(|(_, progress)| progress)
    }

    pub fn has(&self, setup: Setup, stage: u32, star: Star) -> bool {
        self.library.settings().get(setting(self.player, setup, stage, star))
            || star == Star::Cleared && self.results_in(setup).any(|progress| progress.has_cleared(stage))
    }

    pub fn stars(&self, setup: Setup, stage: u32) -> Vec<Star> {
        Star::ALL.into_iter().filter(|&star| self.has(setup, stage, star)).collect()
    }

    pub fn count(&self, setup: Setup) -> u32 {
        (1..=CAMPAIGN_STAGES).map(|stage| self.stars(setup, stage).len() as u32).sum()
    }

    /// That of the player's last game. Someone who has only been player 2 has none, and gets the one with
    /// the most stars.
    pub fn usual_setup(&self) -> Setup {
        if let Some(last) = self.library.games().last_variant(self.player, GAME) {
            return Setup::campaign_like(&last);
        }
        // Of equals this takes the first, which is the easiest.
        Setup::campaigns().min_by_key(|&setup| Reverse(self.count(setup))).unwrap_or_default()
    }

    /// The last stage that a campaign may begin at, whatever its difficulty and crew.
    pub fn unlocked(&self) -> u32 {
        let is_cleared = |&stage: &u32| Setup::campaigns().any(|setup| self.has(setup, stage, Star::Cleared));
        let in_results = self.results.iter().map(|(_, progress)| progress.highest_cleared).max();
        let highest = (1..=CAMPAIGN_STAGES).rfind(is_cleared).max(in_results);
        highest.unwrap_or(0).saturating_add(1).min(CAMPAIGN_STAGES)
    }

    /// The stage after the last one cleared. Once the twelfth is, the first that lacks a star.
    pub fn next(&self, setup: Setup) -> Option<u32> {
        let mut stages = 1..=CAMPAIGN_STAGES;
        match stages.clone().rfind(|&stage| self.has(setup, stage, Star::Cleared)) {
            Some(CAMPAIGN_STAGES) => stages.find(|&stage| self.stars(setup, stage) != Star::ALL),
            last => Some(last.unwrap_or(0) + 1),
        }
    }

    /// The most points that a finished game has made on a stage.
    pub fn best(&self, setup: Setup, stage: u32) -> Option<u32> {
        let best = self.results_in(setup).map(|progress| progress.best_by_stage[stage as usize - 1]).max();
        best.filter(|&points| points > 0)
    }
}
