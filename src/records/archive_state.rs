use super::{entry::Key, id::Id, record::Record, requests::StoredEntry};
use crate::rules::Game;
use std::{collections::HashSet, rc::Rc};

/// What one tab knows of the archive, beyond its statistics.
#[derive(Default)]
pub struct ArchiveState {
    /// The statistics in the store, as last read or written.
    pub statistics_text: Option<String>,
    /// `None` until the archive has confirmed the statistics.
    pub players_sent: Option<Vec<StoredEntry>>,
    /// The entries of the store that the archive has seen.
    pub sent: HashSet<Key>,
    /// A round has failed. The next waits until there is something new to keep.
    pub is_halted: bool,
    pub histories: Vec<FetchedHistory>,
}

/// The beginning of a history's listing.
pub struct FetchedHistory {
    pub player: Id,
    pub game: Game,
    /// Newest first.
    pub results: Vec<Rc<Record>>,
    pub is_whole: bool,
    /// The archive has changed since. The results serve until they are fetched again.
    pub is_stale: bool,
}

impl ArchiveState {
    /// Has the next round send everything again.
    pub fn start_over(&mut self) {
        self.players_sent = None;
        self.sent.clear();
        self.is_halted = false;
    }

    pub fn halt(&mut self) {
        self.players_sent = None;
        self.is_halted = true;
    }
}
