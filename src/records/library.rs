use super::{
    archive_state::ArchiveState,
    entry::{Entry, Key},
    host::Host,
    id::Id,
    record::{Kind, Record},
    stats::Statistics,
    store::{CachedStore, Health, PREFIX, STATISTICS_KEY, Store},
    visit::Visit,
};
use std::rc::Rc;

/// Everything kept on this device, as one tab sees it.
pub struct Library {
    pub(super) store: CachedStore,
    pub(super) archive: ArchiveState,
    pub(super) visit: Visit,
    /// Practice leaves no result, so its end reaches another tab only as its entry's last value.
    pub(super) last_removed_practice: Option<Rc<Record>>,
    pub host: Host,
}

impl Library {
    /// Without a store, everything lasts as long as the library does.
    pub fn open(store: Option<Box<dyn Store>>, host: Host) -> Library {
        let visit = Visit { id: host.new_id(), player: None };
        let (store, archive) = (CachedStore::open(store, host.calendar), ArchiveState::default());
        let mut library = Library { store, archive, visit, last_removed_practice: None, host };
        library.reread_statistics();
        library.take_news();
        library
    }

    /// Takes in what another tab did to a stored key. `removed` is its value, if that is gone.
    pub fn notice_change(&mut self, stored_key: &str, removed: Option<&str>) {
        if stored_key == STATISTICS_KEY {
            self.reread_statistics();
        }
        let Some(name) = stored_key.strip_prefix(PREFIX) else { return };
        self.store.reread_named(name);
        match removed.and_then(|json| Entry::read(name, json).ok()) {
            Some((Key::Open(_), Entry::Game(record))) if record.kind == Kind::Practice => {
                self.last_removed_practice = Some(record)
            }
            // It may have come and gone to the archive before this tab could read it.
            Some((key @ Key::Replay(_), replay)) => self.store.recall(key, replay),
            Some((Key::Player(_), _)) => self.store.forget_recalled(),
            Some((key, _)) => drop(self.archive.sent.remove(&key)),
            None => {}
        }
    }

    /// Takes in all that other tabs did, after a time in which this one could not listen.
    pub fn notice_all_changes(&mut self) {
        self.store.reread_all();
        self.take_in_statistics(self.store.read_statistics());
    }

    pub(super) fn reread_statistics(&mut self) {
        let text = self.store.read_statistics();
        if text != self.archive.statistics_text {
            self.take_in_statistics(text);
        }
    }

    fn take_in_statistics(&mut self, text: Option<String>) {
        self.archive.start_over();
        // A cleared store has none, and so deletes nobody from the archive. Damaged ones are
        // replaced by the next round of upkeep.
        if let Some(statistics) = text.as_deref().map_or(Some(Statistics::default()), Statistics::decode) {
            self.set_statistics(statistics);
        }
        self.archive.statistics_text = text;
    }

    pub(super) fn set_statistics(&mut self, statistics: Statistics) {
        if statistics != *self.store.entries().archived() {
            for history in &mut self.archive.histories {
                history.is_stale = true;
            }
            self.store.set_statistics(statistics);
        }
    }

    /// Whether this tab has changed anything since the last call, moves of a game in progress aside.
    pub fn take_news(&mut self) -> bool {
        self.store.take_news()
    }

    pub fn health(&self) -> Health {
        self.store.health()
    }

    /// A preference of this device; empty if never set.
    pub fn setting(&self, name: &str) -> &str {
        self.store.text(&Key::Setting(name.into())).unwrap_or_default()
    }

    pub fn set_setting(&mut self, name: &str, value: &str) {
        self.store.put(Key::Setting(name.into()), Entry::Text(value.into()));
    }

    pub fn remove_setting(&mut self, name: &str) {
        self.store.remove(&Key::Setting(name.into()));
    }

    /// A setting that goes wherever its player goes.
    pub fn personal(&self, player: Id, name: &str) -> Option<&str> {
        self.store.text(&Key::Personal(player, name.into()))
    }

    /// A player's own setting, or until they have one, the device's of that name, as format 1 has it.
    pub fn inherited(&self, player: Id, name: &str) -> &str {
        self.personal(player, name).unwrap_or_else(|| self.setting(name))
    }

    /// Moves a setting of the device, as format 1 has it, to a player who has none of their own.
    pub fn claim_setting(&mut self, player: Id, name: &str) {
        let value = self.setting(name).to_owned();
        if !value.is_empty() && self.personal(player, name).is_none() {
            self.set_personal(player, name, &value);
            self.remove_setting(name);
        }
    }

    pub fn set_personal(&mut self, player: Id, name: &str, value: &str) {
        self.store.put(Key::Personal(player, name.into()), Entry::Text(value.into()));
    }
}
