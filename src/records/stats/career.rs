use super::days::{Day, Days};
use super::endings::Endings;
use super::mode_stats::ModeStats;
use super::trend::Trend;
use crate::records::id::Id;
use crate::records::record::{Kind, Mode, OtherPlayer, Record, SortKey};
use crate::rules::{Calendar, Game, Rating, Seats};
use serde::{Deserialize, Serialize};

/// Older games are rated only if they are opened.
const UNRATED_KEPT: usize = 10;

/// The sum of one player's counted results in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Career {
    pub(crate) player: Id,
    game: String,
    /// Of the last result in the sum.
    pub(crate) latest: Option<SortKey>,
    /// The order and the variant of the last regular game.
    pub(crate) last_regular: Option<(u64, String)>,
    pub days: Days,
    /// In the order in which they were first played.
    pub modes: Vec<ModeStats>,
    /// One for each of `modes`.
    trends: Vec<Trend>,
    /// Against each other player of this device, the last met last.
    pub duels: Vec<(OtherPlayer, Endings)>,
    /// The last results whose ratings are not in the sum, oldest first.
    pub(crate) unrated: Vec<Id>,
}

impl Career {
    pub(crate) fn new(player: Id, game: Game) -> Career {
        Career { player, game: game.name.into(), ..Career::default() }
    }

    pub(crate) fn is_of(&self, player: Id, game: Game) -> bool {
        self.player == player && self.game == game.name
    }

    pub fn played(&self) -> u32 {
        self.modes.iter().map(|stats| stats.played).sum()
    }

    pub fn trend(&self, mode: &Mode) -> Option<&Trend> {
        self.modes.iter().zip(&self.trends).find(|(stats, _)| stats.is_of(mode)).map(|(_, trend)| trend)
    }

    /// Passes over a result that is not later than all in the sum, and a second go at a daily.
    pub(crate) fn add(&mut self, result: &Record, calendar: Calendar) {
        let Some(finish) = &result.finish else { return };
        if Some(result.sort_key()) <= self.latest || result.date.is_some_and(|date| self.days.contains(date))
        {
            return;
        }
        self.latest = Some(result.sort_key());
        // A second player did not choose the mode.
        if result.kind == Kind::Regular && !result.in_second_seat {
            self.last_regular = Some((result.order, result.transcript.variant.clone()));
        }
        if let Some(date) = result.date {
            self.days.add(date, Day::of(result));
        }
        let place = ModeStats::add_to(&mut self.modes, result);
        self.trends.resize_with(self.modes.len(), Trend::default);
        self.trends[place].add(result, calendar.day(result.at));
        if let Some(other) = &result.other_player
            && result.game.seats == Seats::Rivals
        {
            let earlier = self.duels.iter().position(|(known, _)| known.id == other.id);
            let endings = earlier.map(|place| self.duels.remove(place).1).unwrap_or_default();
            self.duels.push((other.clone(), endings.and(Endings::of(finish.outcome.ending()))));
        }
        if result.is_to_be_rated() {
            self.unrated.push(result.id);
            self.unrated.drain(..self.unrated.len().saturating_sub(UNRATED_KEPT));
        }
    }

    /// For a result that is in the sum, as is the rating that this one replaces.
    pub(crate) fn rate(
        &mut self,
        result: &Record,
        calendar: Calendar,
        rating: Rating,
        replaced: Option<Rating>,
    ) {
        self.unrated.retain(|&id| id != result.id);
        let mode = result.mode();
        let found = self.modes.iter().zip(&mut self.trends).find(|(stats, _)| stats.is_of(&mode));
        if let Some((_, trend)) = found
            && result.tells_of_skill()
        {
            trend.rate(result, calendar.day(result.at), rating, replaced);
        }
    }
}
