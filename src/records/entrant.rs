//! A player's name and result as a link carries them. They are taken on trust.

use super::{
    id::Id,
    names::{MAX_NAME_CHARS, clean_new_name},
    record::Record,
};
use crate::rules::{Ending, Game, StoredOutcome};
use std::cmp::Ordering;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// That of their game, which tells one result from another however often it is sent.
    pub id: Id,
    pub name: String,
    pub hinted: bool,
    pub outcome: StoredOutcome,
    /// Their [`Rules::trace`](crate::rules::Rules::trace).
    pub trace: String,
}

/// Longer ones are refused, so that a link cannot fill the store.
const MAX_TEXT_BYTES: usize = 4000;

impl Entrant {
    /// `None` until the game is over.
    pub(super) fn of(record: &Record, name: &str, trace: String) -> Option<Entrant> {
        let trace = if trace.len() < MAX_TEXT_BYTES / 2 { trace } else { String::new() };
        Some(Entrant {
            id: record.id,
            name: name.into(),
            hinted: record.hinted,
            outcome: record.outcome()?.clone(),
            trace,
        })
    }

    /// `id/hinted.won.score.millis.figures…/trace/name`, on one line.
    pub(super) fn encode(&self) -> String {
        let StoredOutcome { won, score, millis, figures, .. } = &self.outcome;
        let numbers =
            [self.hinted.into(), u32::from(*won), *score, *millis].into_iter().chain(figures.iter().copied());
        let numbers = Vec::from_iter(numbers.map(|number| number.to_string())).join(".");
        format!("{}/{numbers}/{}/{}", self.id, self.trace, self.name)
    }

    /// A name is someone else's text. It is cleaned like any other, and cut to the limit.
    pub(super) fn decode(text: &str) -> Option<Entrant> {
        let [id, numbers, trace, name] = Vec::from_iter(text.splitn(4, '/')).try_into().ok()?;
        let numbers: Vec<u32> =
            numbers.split('.').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let (&[hinted, won, score, millis], figures) =
            numbers.split_first_chunk().filter(|_| text.len() <= MAX_TEXT_BYTES)?;
        Some(Entrant {
            id: id.parse().ok()?,
            name: clean_new_name(&String::from_iter(name.trim().chars().take(MAX_NAME_CHARS))).ok()?,
            hinted: hinted > 0,
            outcome: StoredOutcome { won: won > 0, drawn: false, score, millis, figures: figures.into() },
            trace: trace.into(),
        })
    }

    /// How a finished game compares with this one. A game that has a rank beats one that has none,
    /// then one without hints beats one with them, and then the ranks decide.
    pub fn ending_for(&self, own: &Record) -> Option<Ending> {
        let (game, variant): (Game, _) = (own.game, &own.transcript.variant);
        let standing = |outcome, hinted| {
            game.rank(variant, outcome).map_or((true, false, None), |rank| (false, hinted, Some(rank)))
        };
        Some(match standing(own.outcome()?, own.hinted).cmp(&standing(&self.outcome, self.hinted)) {
            Ordering::Less => Ending::Won,
            Ordering::Equal => Ending::Drawn,
            Ordering::Greater => Ending::Lost,
        })
    }
}
