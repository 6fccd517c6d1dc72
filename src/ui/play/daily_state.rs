use crate::records::{Id, Library};
use crate::rules::{Date, Game};

/// How far a player is with one day's daily of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyState {
    Untouched,
    Begun,
    Done,
    /// They have seen it played, so it can only be practice.
    Seen,
}

impl DailyState {
    pub fn of(library: &Library, player: Id, game: Game, date: Date) -> DailyState {
        if library.standings().career(player, game).days.contains(date) {
            DailyState::Done
        } else if library.attempts().is_spent(player, game, date) {
            DailyState::Seen
        } else if library.attempts().daily(player, game, date).is_some_and(|daily| daily.has_work()) {
            DailyState::Begun
        } else {
            DailyState::Untouched
        }
    }

    pub fn today(library: &Library, player: Id, game: Game) -> DailyState {
        DailyState::of(library, player, game, library.host.today())
    }

    pub fn is_open(self) -> bool {
        matches!(self, DailyState::Untouched | DailyState::Begun)
    }
}
