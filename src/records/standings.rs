//! The statistics as they stand: the archive's, with the results that it has yet to take in.

use super::{
    entry::Player,
    id::Id,
    library::Library,
    record::{Kind, Mode},
    stats::{Career, Stats},
};
use crate::rules::{Game, Rules};
use std::borrow::Cow;

impl Library {
    pub fn career(&self, player: Id, game: Game) -> Cow<'_, Career> {
        self.store.entries().statistics().career(player, game).map(Cow::Borrowed).unwrap_or_default()
    }

    pub fn stats<R: Rules>(&self, player: Id, mode: &Mode) -> Stats<R> {
        Stats::of(&self.career(player, mode.game), mode, (self.host.today)())
    }

    /// Every player's figures in a mode, best first, and equals in the order of their names.
    pub fn ranking<R: Rules>(&self, mode: &Mode) -> Vec<(&Player, Stats<R>)> {
        let mut rows: Vec<(&Player, Stats<R>)> = Vec::new();
        for player in self.players() {
            let stats = self.stats(player.id, mode);
            let place = rows.partition_point(|(_, other)| other.compare(&stats).is_le());
            rows.insert(place, (player, stats));
        }
        rows
    }

    /// The standard mode of a game, then every other that someone has played.
    pub fn modes(&self, game: Game) -> Vec<Mode> {
        let mut modes = vec![Mode::standard(game, Kind::Regular)];
        for player in self.players() {
            for tally in &self.career(player.id, game).modes {
                if !modes.contains(&tally.mode(game)) {
                    modes.push(tally.mode(game));
                }
            }
        }
        modes
    }
}
