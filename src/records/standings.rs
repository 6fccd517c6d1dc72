//! The statistics as they stand: the archive's, with the results that it has yet to take in.

use super::{
    entry::Player,
    id::Id,
    library::Library,
    record::Mode,
    stats::{Career, Stats},
};
use crate::rules::{Game, Rules, family};
use std::borrow::Cow;

impl Library {
    pub fn career(&self, player: Id, game: Game) -> Cow<'_, Career> {
        self.store.entries().statistics().career(player, game).map(Cow::Borrowed).unwrap_or_default()
    }

    /// In a game and its side games.
    pub fn played(&self, player: Id, game: Game) -> u32 {
        family(game).map(|game| self.career(player, game).played()).sum()
    }

    pub fn stats<R: Rules>(&self, player: Id, mode: &Mode) -> Stats<R> {
        Stats::of(&self.career(player, mode.game), mode, self.host.today())
    }

    /// Every player's figures in a mode, best first, and equals in the order of their names.
    pub fn ranking<R: Rules>(&self, mode: &Mode) -> Vec<(&Player, Stats<R>)> {
        let mut rows =
            Vec::from_iter(self.players().into_iter().map(|player| (player, self.stats(player.id, mode))));
        rows.sort_by(|(_, one), (_, other)| one.compare(other));
        rows
    }

    /// Those that someone has played in a game or its side games, or else just its first.
    pub fn modes(&self, game: Game) -> Vec<Mode> {
        let (mut modes, players) = (Vec::new(), self.players());
        for (game, player) in
            family(game).flat_map(|game| players.iter().map(move |player| (game, player.id)))
        {
            for tally in &self.career(player, game).modes {
                if !modes.contains(&tally.mode(game)) {
                    modes.push(tally.mode(game));
                }
            }
        }
        let first = Mode::first(family(game).next().unwrap_or(game));
        match modes.iter().position(|mode| *mode == first) {
            Some(place) => modes[..=place].rotate_right(1),
            None if modes.is_empty() => modes.push(first),
            None => {}
        }
        modes
    }
}
