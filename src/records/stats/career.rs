use super::{
    days::Days,
    tally::{Mark, Tally},
};
use crate::{
    records::{
        id::Id,
        record::{Kind, Position, Record},
    },
    rules::Game,
};
use serde::{Deserialize, Serialize};

/// Tabs can each be in a visit of their own.
const VISITS_KEPT: usize = 3;

/// The sum of one player's counted results in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Career {
    pub(crate) player: Id,
    game: String,
    /// Of the last result in the sum.
    pub(crate) latest: Option<Position>,
    /// The order and the variant of the last regular game.
    pub(crate) last_regular: Option<(u64, String)>,
    pub days: Days,
    /// In the order in which they were first played.
    pub modes: Vec<Tally>,
    /// The same for each of the last visits.
    visits: Vec<(Id, Vec<Tally>)>,
}

impl Career {
    pub(crate) fn new(player: Id, game: Game) -> Career {
        Career { player, game: game.name().into(), ..Career::default() }
    }

    pub(crate) fn is_of(&self, player: Id, game: Game) -> bool {
        self.player == player && self.game == game.name()
    }

    pub fn played(&self) -> u32 {
        self.modes.iter().map(|tally| tally.played).sum()
    }

    pub fn modes_in_visit(&self, visit: Id) -> &[Tally] {
        self.visits.iter().find(|&&(id, _)| id == visit).map_or(&[], |(_, modes)| modes)
    }

    /// Passes over a result that is not later than all in the sum, and a second go at a daily.
    pub(crate) fn add(&mut self, result: &Record) {
        let Some(finish) = &result.finish else { return };
        if Some(result.position()) <= self.latest || result.date.is_some_and(|date| self.days.contains(date))
        {
            return;
        }
        self.latest = Some(result.position());
        if result.kind == Kind::Regular {
            self.last_regular = Some((result.order, result.transcript.variant.clone()));
        }
        if let Some(date) = result.date {
            self.days.add(date, Mark::of(result));
        }
        Tally::add_to(&mut self.modes, result);

        let earlier = self.visits.iter().position(|&(id, _)| id == finish.visit);
        let mut modes = earlier.map(|place| self.visits.remove(place).1).unwrap_or_default();
        Tally::add_to(&mut modes, result);
        self.visits.insert(0, (finish.visit, modes));
        self.visits.truncate(VISITS_KEPT);
    }
}
