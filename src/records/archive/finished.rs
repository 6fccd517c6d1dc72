//! A finished game with all that belongs to it. One that was carried to a second device unfinished
//! can have two endings under one id.

use crate::records::entries::Entries;
use crate::records::entry::{Entry, Key};
use crate::records::id::Id;
use crate::records::record::Record;
use crate::rules::{Moves, engine_of};
use std::rc::Rc;

#[derive(Clone)]
pub(super) struct Finished {
    pub result: Rc<Record>,
    pub replay: Option<Entry>,
    pub rating: Option<Entry>,
}

/// Those of its result, its replay and its rating.
pub(super) fn keys_of_game(id: Id) -> [Key; 3] {
    [Key::Result(id), Key::Replay(id), Key::Rating(id)]
}

impl Finished {
    pub fn among(entries: &Entries, id: Id) -> Option<Finished> {
        let [result, replay, rating] = keys_of_game(id).map(|key| entries.get(&key));
        let result = entries.with_start(result?.game()?);
        Some(Finished { result, replay: replay.cloned(), rating: rating.cloned() })
    }

    pub fn entries(self) -> impl Iterator<Item = (Key, Entry)> {
        let keys = keys_of_game(self.result.id);
        let entries = [Some(Entry::Game(self.result)), self.replay, self.rating];
        keys.into_iter().zip(entries).filter_map(|(key, entry)| Some((key, entry?)))
    }

    pub fn with_moves(&self) -> Record {
        self.result.with_replay(self.replay.as_ref().and_then(Entry::replay))
    }

    /// By their moves or, where a replay has gone, by their outcomes.
    pub fn is_same_game(&self, other: &Finished) -> bool {
        if self.result.outcome() != other.result.outcome() || self.result.game != other.result.game {
            return false;
        }
        let (own, theirs) = (self.with_moves(), other.with_moves());
        let has_gone = |game: &Finished| game.result.game.moves == Moves::InReplay && game.replay.is_none();
        own.transcript == theirs.transcript
            || has_gone(self)
            || has_gone(other)
            || own.continues(&theirs) && theirs.continues(&own)
    }

    /// Whether its moves, if it has them, lead to its score.
    pub fn is_sound(&self) -> bool {
        let game = self.with_moves();
        if game.game.moves == Moves::InReplay && self.replay.is_none() {
            return true;
        }
        let played = (engine_of(game.game).play_back)(&game.transcript).ok().flatten();
        let stored = game.outcome().map(|outcome| (outcome.won, outcome.score));
        played.map(|outcome| (outcome.won, outcome.score)) == stored
    }

    pub fn is_later_than(&self, other: &Finished) -> bool {
        let place =
            |game: &Finished| (game.result.order, game.identity(), game.with_moves().transcript.moves);
        place(self) > place(other)
    }

    /// Under an id that every device derives alike.
    pub fn under_own_id(self) -> Finished {
        let id = self.result.id.derived(&self.identity());
        Finished { result: Rc::new(Record { id, ..Record::clone(&self.result) }), ..self }
    }

    /// What its moves have left in its result, which outlasts a replay.
    fn identity(&self) -> String {
        let outcome = self.result.outcome().cloned().unwrap_or_default();
        let moves = &self.result.transcript.moves;
        format!("{moves}|{}|{}|{}|{:?}", self.result.at, outcome.score, outcome.millis, outcome.figures)
    }
}
