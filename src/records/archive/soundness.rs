//! What an entry must be to go into a file, or to come out of one.

use crate::records::entry::Entry;
use crate::records::id::Id;
use crate::records::record::{Kind, Record};
use crate::rules::{Moves, engine_of};

/// Whether it has its owner, and agrees with itself.
pub(super) fn is_sound(entry: &Entry, is_player: &dyn Fn(Id) -> bool) -> bool {
    match entry {
        Entry::Game(record) => is_player(record.player) && obeys_rules(record),
        Entry::Stage(saved) => is_player(saved.player),
        Entry::Player(_) | Entry::Text(_) => true,
    }
}

/// A result must be one that counts, and follow from the moves that it holds, if any.
fn obeys_rules(record: &Record) -> bool {
    let engine = engine_of(record.game);
    match record.outcome() {
        None => (engine.check)(&record.transcript).is_ok(),
        Some(_) if record.kind == Kind::Practice => false,
        Some(_) if record.game.moves == Moves::InReplay => true,
        Some(outcome) => (engine.play_back)(&record.transcript) == Ok(Some(outcome.clone())),
    }
}
