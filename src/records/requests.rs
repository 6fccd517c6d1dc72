//! What the page asks of the archive's worker, and what it hears back. Both travel as JSON.

use super::entry::{Entry, Key};
use super::id::Id;
use super::record::Attempt;
use super::settings::MergeRule;
use serde::{Deserialize, Serialize};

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

    pub(super) fn decode(&self) -> Option<(Key, Entry)> {
        Entry::read(&self.0, &self.1).ok()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Takes in the entries that it lacks, and forgets these players. Replies with [`Kept`].
    Keep { entries: Vec<StoredEntry>, forget: Vec<Id> },
    /// Replies with the entries of a [`Listing`](super::Listing), from a place in it on.
    List { listing: String, after: Option<String>, count: u32 },
    /// Replies with the entries that decide what a game, or a player's go at a daily or a challenge,
    /// means to that player.
    Recall { viewer: Id, game: String, id: Option<Id>, attempts: Vec<Attempt> },
    /// Of the games that ended before a time, and are nobody's best. Replies with how many there were.
    DeleteReplays { before: u64 },
    /// Replies with whether the archive could be reached.
    Export { entries: Vec<StoredEntry> },
    /// Replies with nothing but the file.
    Spreadsheet { entries: Vec<StoredEntry>, sheet: Sheet, needs_archive: bool },
    /// Comes with a file. Replies with [`Merged`].
    Import { entries: Vec<StoredEntry>, needs_archive: bool, rules: Vec<MergeRule>, stage_name: String },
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Merged {
    /// For the page to store.
    pub(super) entries: Vec<StoredEntry>,
    /// The archive has taken the games, so the import stands whether or not the page has room.
    pub(super) is_archived: bool,
    pub(super) imported: Imported,
}

/// What an import has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    pub settings_left_out: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// The worker could not be loaded, or did not answer.
    NoWorker,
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
