//! The page's side of exporting and importing, and the room that the records take.

use super::{
    library::Library,
    requests::{Failure, Imported, Merged, Request, Sheet, StoredEntry},
    settings::{LAST_EXPORT, PERSISTENCE_ASKED},
};

/// In bytes, over both stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub all: u64,
    pub replays: u64,
}

impl Library {
    /// The store's entries, with those that are in memory only and those that cannot be read.
    fn snapshot(&self) -> Vec<StoredEntry> {
        let entries = self.store.entries().iter().map(|(key, entry)| StoredEntry::of(key, entry));
        entries
            .chain(self.store.unreadable().map(|(name, text)| StoredEntry(name.clone(), text.clone())))
            .collect()
    }

    /// Whether there are games that only the archive has.
    pub fn needs_archive(&self) -> bool {
        self.store.entries().archived().played() > 0
    }

    pub fn export_request(&self) -> Request {
        Request::Export { entries: self.snapshot() }
    }

    pub fn spreadsheet_request(&self, sheet: Sheet) -> Request {
        Request::Spreadsheet { entries: self.snapshot(), sheet, needs_archive: self.needs_archive() }
    }

    pub fn note_export(&mut self) {
        self.set_setting(LAST_EXPORT, &(self.host.now)().to_string());
    }

    pub fn last_export(&self) -> Option<u64> {
        self.setting(LAST_EXPORT).parse().ok()
    }

    /// A draft of the file's that must become a stage is called `draft_name`.
    pub fn import_request(&self, draft_name: &str) -> Request {
        Request::Import {
            entries: self.snapshot(),
            needs_archive: self.needs_archive(),
            draft_name: draft_name.into(),
        }
    }

    pub fn finish_import(&mut self, merged: Merged) -> Result<Imported, Failure> {
        let entries: Vec<_> = merged.entries.iter().filter_map(StoredEntry::decode).collect();
        if merged.is_archived {
            self.store.put_each(entries);
        } else {
            self.store.put_all(entries).map_err(|_| Failure::NoRoom)?;
        }
        self.archive.start_over();
        Ok(merged.imported)
    }

    /// True once on a device: Firefox puts the question to the player.
    pub fn is_time_to_ask_for_persistence(&mut self) -> bool {
        let is_first_time = self.setting(PERSISTENCE_ASKED).is_empty();
        if is_first_time {
            self.set_setting(PERSISTENCE_ASKED, "yes");
        }
        is_first_time
    }

    pub fn room_used(&self) -> Room {
        let archived = self.store.entries().archived();
        let mut room =
            Room { all: archived.result_bytes + archived.replay_bytes, replays: archived.replay_bytes };
        for StoredEntry(name, json) in self.snapshot() {
            let bytes = (name.len() + json.len()) as u64;
            room.all += bytes;
            room.replays += if name.starts_with("replay.") { bytes } else { 0 };
        }
        room
    }
}
