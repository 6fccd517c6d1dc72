use super::{
    entry::{Entry, Key},
    host::Host,
    id::Id,
    record::{Kind, Record},
    store::{CachedStore, Health, PREFIX, Store},
    visit::Visit,
};
use std::rc::Rc;

/// Everything kept on this device, as one tab sees it.
pub struct Library {
    pub(super) store: CachedStore,
    pub(super) visit: Visit,
    /// Practice leaves no result, so its end reaches another tab only as its entry's last value.
    pub(super) last_removed_practice: Option<Rc<Record>>,
    pub host: Host,
}

impl Library {
    /// Without a store, everything lasts as long as the library does.
    pub fn open(store: Option<Box<dyn Store>>, host: Host) -> Library {
        let visit = Visit { id: host.new_id(), player: None };
        Library { store: CachedStore::open(store), visit, last_removed_practice: None, host }
    }

    /// Takes in what another tab did to a stored key. `removed` is its value, if that is gone.
    pub fn notice_change(&mut self, stored_key: &str, removed: Option<&str>) {
        let Some(name) = stored_key.strip_prefix(PREFIX) else { return };
        self.store.reread_named(name);
        if let (Ok(key @ Key::Open(_)), Some(json)) = (name.parse(), removed)
            && let Ok(Entry::Game(record)) = Entry::decode(&key, json)
            && record.kind == Kind::Practice
        {
            self.last_removed_practice = Some(record);
        }
    }

    /// Takes in all that other tabs did, after a time in which this one could not listen.
    pub fn notice_all_changes(&mut self) {
        self.store.reread_all();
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
