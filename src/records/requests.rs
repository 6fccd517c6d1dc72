//! What the page asks of the archive's worker, and what it hears back. Both travel as JSON.

use super::entries::Entries;
use super::entry::{Entry, Key};
use super::id::Id;
use super::record::{Attempt, Fingerprint, Record};
use super::settings::MergeRule;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A file's text must fit in one string of the browser's.
pub const MAX_IMPORT_BYTES: usize = 400_000_000;

/// The store keeps this many results, beside the archive.
pub const RECENT_RESULTS: usize = 500;

/// An entry's key and value, as they are stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredEntry(pub String, pub String);

impl StoredEntry {
    pub(super) fn of(key: &Key, entry: &Entry) -> StoredEntry {
        StoredEntry(key.to_string(), entry.encode())
    }

    pub(super) fn of_open_game(record: &Rc<Record>) -> StoredEntry {
        StoredEntry::of(&Key::Open(record.id), &Entry::Game(record.clone()))
    }

    /// Those that can be read.
    pub(super) fn decode_all(stored: &[StoredEntry]) -> Entries {
        let mut entries = Entries::default();
        entries.extend(stored.iter().filter_map(StoredEntry::decode));
        entries
    }

    pub(super) fn decode(&self) -> Option<(Key, Entry)> {
        Entry::read(&self.0, &self.1).ok()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Replies with [`Kept`].
    Keep(Delivery),
    /// Replies with the entries of a [`Listing`](super::Listing), from a place in it on.
    List { listing: String, after: Option<String>, count: u32 },
    /// Replies with the entries that decide what an address means.
    Recall(Recall),
    /// Of the games that ended before a time, and are nobody's best. Replies with how many there were.
    DeleteReplays { before: u64 },
    /// Replies with whether the files have everything.
    Export(Snapshot),
    /// Replies with nothing but the file.
    Spreadsheet { snapshot: Snapshot, sheet: Sheet },
    /// Comes with a file. Replies with [`Merged`].
    Import { snapshot: Snapshot, rules: Vec<MergeRule>, stage_name: String },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delivery {
    /// The archive takes those that it lacks. Unfinished games it only looks at.
    pub(super) entries: Vec<StoredEntry>,
    /// Older practice, which it takes.
    pub(super) practice: Vec<StoredEntry>,
    /// Deleted players.
    pub(super) forget: Vec<Id>,
    /// An id that a player had before, and the one that they have now.
    pub(super) join: Vec<(Id, Id)>,
    /// The keys of the [`Incoming`] entries that the store now has.
    pub(super) received: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recall {
    pub viewer: Id,
    pub game: String,
    /// Games, each with its replay.
    pub ids: Vec<Id>,
    /// The goes and the notes at these, and at the starts of those games.
    pub attempts: Vec<Attempt>,
    /// The viewer's latest practice from this start.
    pub practice: Option<Fingerprint>,
}

/// All that the store holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub(super) entries: Vec<StoredEntry>,
    /// The archive has more.
    pub(super) needs_archive: bool,
}

/// An entry of an import, on its way to the store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Incoming {
    pub(super) entry: StoredEntry,
    /// The checksum of the entry that the import found under its key.
    pub(super) replaces: Option<u32>,
}

/// A player's history as a table, in the words of the page's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub player: Id,
    /// Player, time, game, mode, caption, ending, hinted, late, rival, seconds, rating and whether
    /// that is an estimate; then the games' own figures.
    pub headings: Vec<String>,
    pub modes: Vec<SheetMode>,
    /// In the order of [`Ending`](crate::rules::Ending).
    pub endings: Vec<String>,
    pub yes: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetMode {
    /// The text of its [`Mode`](super::Mode).
    pub key: String,
    pub title: String,
    pub name: String,
    /// Where its score and its further figures go.
    pub columns: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub(super) statistics: String,
    /// The keys that the page has no more use for.
    pub(super) spent: Vec<String>,
    /// The archive's players whom the request did not name.
    pub(super) other_players: Vec<StoredEntry>,
    pub(super) incoming: Vec<Incoming>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Merged {
    /// For the page to store.
    pub(super) entries: Vec<StoredEntry>,
    /// The keys of games that have taken other ids.
    pub(super) removed: Vec<String>,
    /// The archive has taken it all, so the import stands whether or not the page has room.
    pub(super) is_archived: bool,
    pub(super) imported: Imported,
}

/// What an import has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub players: usize,
    /// How many more games count now.
    pub games: usize,
    /// Goes at a daily or a challenge that were earlier than this device's, and count in their place.
    pub earlier_goes: usize,
    /// Those that were later, and do not count.
    pub later_goes: usize,
    pub unfinished: usize,
    /// Of games that were here without.
    pub replays: usize,
    pub stages: usize,
    pub settings_taken: bool,
    /// The names of those that differ, and stay as they are here.
    pub settings_left_out: Vec<String>,
    /// Those that a change of the file's encoding has damaged.
    pub garbled_names: Vec<String>,
    /// The file says that it lacks older games.
    pub is_partial: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// The worker could not be loaded, or did not answer.
    NoWorker,
    /// Another tab keeps its turn at the archive.
    Busy,
    /// The database could not be opened or read.
    NoDatabase,
    NoRoom,
    FileUnreadable,
    TooLarge,
    NotAnExport,
    CutOff,
    /// An export that is no longer JSON, from this line on.
    Malformed(usize),
    Newer,
    /// With the key of the file's entry.
    Damaged(String),
}

/// What the worker says while it works.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    /// From 0 to 1.
    Progress(f64),
    /// The next piece of an export file.
    Text(String),
    EndOfFile,
}
