//! The page's side of exporting and importing, and the room that the records take.

use super::requests::{Request, Sheet, Snapshot, StoredEntry};
use super::settings::{MergeRule, Settings};
use super::stats::Statistics;
use super::store::Store;
use super::upkeep::{ARCHIVE_LOST, HAS_ARCHIVE};
use super::visit::LAST_VISIT;

/// In bytes, over both stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub all: u64,
    pub replays: u64,
}

#[derive(Clone, Copy)]
pub struct Transfer<'a>(pub(super) &'a Store);

impl Transfer<'_> {
    /// The store's entries, with those that are in memory only and those that cannot be read.
    fn snapshot(self) -> Snapshot {
        let mut entries =
            Vec::from_iter(self.0.entries().iter().map(|(key, entry)| StoredEntry::of(key, entry)));
        entries.extend(self.0.unreadable().map(|(name, text)| StoredEntry(name.clone(), text.clone())));
        Snapshot { entries, needs_archive: self.needs_archive() }
    }

    /// Whether the archive may have games that the store lacks.
    pub fn needs_archive(self) -> bool {
        let is_damaged =
            self.0.read_statistics().is_some_and(|text| Statistics::decode_copy(&text).is_none());
        self.0.entries().archived().played() > 0 || Settings(self.0).get(HAS_ARCHIVE) || is_damaged
    }

    pub fn export_request(self) -> Request {
        Request::Export(self.snapshot())
    }

    pub fn spreadsheet_request(self, sheet: Sheet) -> Request {
        Request::Spreadsheet { snapshot: self.snapshot(), sheet }
    }

    /// `rules` are those of the page's settings. A map that must become a stage is called `stage_name`.
    pub fn import_request(self, mut rules: Vec<MergeRule>, stage_name: &str) -> Request {
        rules.extend([LAST_VISIT.merge_rule(), ARCHIVE_LOST.merge_rule(), HAS_ARCHIVE.merge_rule()]);
        Request::Import { snapshot: self.snapshot(), rules, stage_name: stage_name.into() }
    }

    pub fn room_used(self) -> Room {
        let archived = self.0.entries().archived();
        let mut room =
            Room { all: archived.result_bytes + archived.replay_bytes, replays: archived.replay_bytes };
        for StoredEntry(name, json) in self.snapshot().entries {
            let bytes = (name.len() + json.len()) as u64;
            room.all += bytes;
            room.replays += if name.starts_with("replay.") { bytes } else { 0 };
        }
        room
    }
}
