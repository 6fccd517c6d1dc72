//! The statistics as they stand: the archive's, with the results that it has yet to take in.

use super::id::Id;
use super::players::Players;
use super::record::{Kind, Mode};
use super::stats::{Career, ModeStats};
use super::store::Store;
use crate::rules::{Date, GAMES, Game, family};
use std::borrow::Cow;

#[derive(Clone, Copy)]
pub struct Standings<'a>(pub(super) &'a Store);

impl<'a> Standings<'a> {
    pub fn career(self, player: Id, game: Game) -> Cow<'a, Career> {
        self.0.entries().statistics().career(player, game).map(Cow::Borrowed).unwrap_or_default()
    }

    /// In a game and its side games.
    pub fn played(self, player: Id, game: Game) -> u32 {
        family(game).map(|game| self.career(player, game).played()).sum()
    }

    pub fn in_mode(self, player: Id, mode: &Mode) -> ModeStats {
        let career = self.career(player, mode.game);
        let found = career.modes.iter().find(|stats| stats.is_of(mode));
        let mut stats = found.cloned().unwrap_or_else(|| ModeStats::new(mode));
        if mode.kind == Kind::Daily {
            stats.streak = career.days.streak(self.0.host.today());
            stats.best_streak = career.days.best_streak();
        }
        stats
    }

    /// Whether the player finished any of that day's dailies, without having begun it late.
    pub fn has_turned_up(self, player: Id, date: Date) -> bool {
        GAMES.iter().any(|game| self.career(player, game).days.was_played(date))
    }

    /// The days in a row on which they turned up. Today breaks nothing while it lasts.
    pub fn days_running(self, player: Id) -> u32 {
        let today = self.0.host.today();
        let has_turned_up =
            |offset: i32| today.plus(offset).is_some_and(|date| self.has_turned_up(player, date));
        let before_today = (1..).take_while(|&days| has_turned_up(-days)).count();
        // Tomorrow's may have come by a link.
        let from_today = (0..=1).take_while(|&days| has_turned_up(days)).count();
        (before_today + from_today) as u32
    }

    /// Every player's figures in a mode, best first, and equals in the order of their names.
    pub fn ranking(self, mode: &Mode) -> Vec<(Id, ModeStats)> {
        let players = Players(self.0).all();
        let mut rows =
            Vec::from_iter(players.iter().map(|player| (player.id, self.in_mode(player.id, mode))));
        rows.sort_by(|(_, one), (_, other)| one.compare(other, mode.game));
        rows
    }

    /// Those that someone has played in a game or its side games, or else just its first.
    pub fn modes(self, game: Game) -> Vec<Mode> {
        let mut modes = Vec::new();
        for game in family(game) {
            for player in Players(self.0).all() {
                for mode in self.career(player.id, game).modes.iter().map(|stats| stats.mode(game)) {
                    if !modes.contains(&mode) {
                        modes.push(mode);
                    }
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
