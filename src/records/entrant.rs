//! A player's name and result as a link carries them. They are taken on trust.

use super::id::Id;
use super::names::read_sent_name;
use super::record::Record;
use super::settings::SettingValue;
use crate::rules::{Ending, StoredOutcome};
use std::cmp::Ordering;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// That of their game, which tells one result from another however often it is sent.
    pub id: Id,
    pub name: String,
    pub hinted: bool,
    pub outcome: StoredOutcome,
    /// Empty where the link leaves them out.
    pub moves: String,
}

/// Longer ones are refused, so that a link cannot fill the store.
const MAX_TEXT_BYTES: usize = 4000;

impl Entrant {
    /// `None` until the game is over.
    pub(super) fn of(record: &Record, name: &str) -> Option<Entrant> {
        let outcome = record.outcome()?.clone();
        Some(Entrant {
            id: record.id,
            name: name.into(),
            hinted: record.hinted,
            outcome,
            moves: String::new(),
        })
    }

    /// Unless they would make the link too long for a chat.
    pub(super) fn with_moves(self, moves: &str) -> Entrant {
        if moves.len() < MAX_TEXT_BYTES / 2 { Entrant { moves: moves.into(), ..self } } else { self }
    }

    /// How a finished game compares with this one. A game that has a rank beats one that has none,
    /// then one without hints beats one with them, and then the ranks decide.
    pub fn ending_for(&self, own: &Record) -> Option<Ending> {
        let standing = |outcome, hinted| match (own.game.rank)(&own.transcript.variant, outcome) {
            Some(rank) => (false, hinted, Some(rank)),
            None => (true, false, None),
        };
        Some(match standing(own.outcome()?, own.hinted).cmp(&standing(&self.outcome, self.hinted)) {
            Ordering::Less => Ending::Won,
            Ordering::Equal => Ending::Drawn,
            Ordering::Greater => Ending::Lost,
        })
    }
}

impl SettingValue for Entrant {
    fn read(text: &str) -> Option<Entrant> {
        if text.len() > MAX_TEXT_BYTES {
            return None;
        }
        let [id, numbers, moves, name] = Vec::from_iter(text.splitn(4, '/')).try_into().ok()?;
        let numbers: Vec<u32> =
            numbers.split('.').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let (&[hinted, won, score, millis], figures) = numbers.split_first_chunk()?;
        Some(Entrant {
            id: id.parse().ok()?,
            name: read_sent_name(name).ok()?,
            hinted: hinted > 0,
            outcome: StoredOutcome { won: won > 0, drawn: false, score, millis, figures: figures.into() },
            moves: moves.into(),
        })
    }

    /// `id/hinted.won.score.millis.figures…/moves/name`, on one line.
    fn write(&self) -> String {
        let StoredOutcome { won, score, millis, figures, .. } = &self.outcome;
        let numbers =
            [self.hinted.into(), u32::from(*won), *score, *millis].into_iter().chain(figures.iter().copied());
        let numbers = Vec::from_iter(numbers.map(|number| number.to_string())).join(".");
        format!("{}/{numbers}/{}/{}", self.id, self.moves, self.name)
    }
}
