//! The players of this device.

use super::entries::Entries;
use super::entry::{Entry, EntryError, Key, Player};
use super::id::Id;
use super::names::NameError;
use super::record::OtherPlayer;
use super::store::Store;

/// Begins a personal setting, whose name ends with another id that the player has had.
const ALIAS: &str = "alias-";

pub(super) fn alias(player: Id, other_id: Id) -> (Key, Entry) {
    (Key::Personal(player, format!("{ALIAS}{other_id}")), Entry::Text(String::new()))
}

/// The ids that a player has on other devices, or had here before their entry was lost.
pub(super) fn aliases_of(player: Id, entries: &Entries) -> impl Iterator<Item = Id> {
    entries.personal(player, ALIAS).filter_map(|(id, _)| id.parse().ok())
}

#[derive(Clone, Copy)]
pub struct Players<S>(pub(super) S);

impl<'a> Players<&'a Store> {
    /// In the order of their names.
    pub fn all(self) -> Vec<&'a Player> {
        let mut players = Vec::from_iter(self.0.entries().family(Key::Player).filter_map(Entry::player));
        players.sort_by(|one, other| (self.0.host.compare_names)(&one.name, &other.name));
        players
    }

    pub fn get(self, id: Id) -> Option<&'a Player> {
        self.0.get(&Key::Player(id))?.player()
    }

    /// Empty for a player who has been deleted.
    pub fn name_of(self, player: Id) -> &'a str {
        self.get(player).map_or("", |player| &player.name)
    }

    /// Their name as it is now or, if they have been deleted, as it was.
    pub fn name_of_other(self, other: &'a OtherPlayer) -> &'a str {
        self.get(other.id).map_or(&other.name, |player| &player.name)
    }

    pub(super) fn is_called(self, player: Id, name: &str) -> bool {
        self.named(name) == Some(player)
    }

    /// One of `names` that nobody here has, with a number after it if all are taken.
    pub fn unused_name(self, names: &[String]) -> String {
        let mut free = Vec::from_iter(names.iter().filter(|name| self.named(name).is_none()).cloned());
        if free.is_empty() {
            let numbered = (2..).map(|number| format!("{} {number}", names[0]));
            free.extend(numbered.filter(|name| self.named(name).is_none()).take(1));
        }
        free.swap_remove(self.0.host.dice().below(free.len()))
    }

    /// Each alias that is no player's own id here, with its player.
    pub(super) fn former_ids(self) -> Vec<(Id, Id)> {
        let entries = self.0.entries();
        let mut ids = Vec::new();
        for player in self.all() {
            let unused =
                aliases_of(player.id, entries).filter(|&alias| entries.get(&Key::Player(alias)).is_none());
            ids.extend(unused.map(|alias| (alias, player.id)));
        }
        ids
    }

    fn named(self, name: &str) -> Option<Id> {
        let fold = self.0.host.fold_name;
        self.all().iter().find(|player| fold(&player.name) == fold(name)).map(|player| player.id)
    }
}

impl Players<&mut Store> {
    /// The player of that name, who is added if new.
    pub fn enrol(self, typed: &str) -> Result<Id, NameError> {
        let name = self.0.host.read_name(typed)?;
        if let Some(known) = Players(&*self.0).named(&name) {
            return Ok(known);
        }
        let id = self.0.host.new_id();
        self.0.put(Key::Player(id), Entry::Player(Player { id, name }));
        Ok(id)
    }

    /// The same for the second seat of a game, which the player in the first cannot take.
    pub fn enrol_other(self, first: Id, typed: &str) -> Result<Id, NameError> {
        let other = self.enrol(typed)?;
        if other == first { Err(NameError::Own) } else { Ok(other) }
    }

    pub fn rename(self, id: Id, typed: &str) -> Result<(), NameError> {
        let name = self.0.host.read_name(typed)?;
        if Players(&*self.0).named(&name).is_some_and(|other| other != id) {
            return Err(NameError::Taken);
        }
        self.0.put(Key::Player(id), Entry::Player(Player { id, name }));
        Ok(())
    }

    /// Brings back a player whose entry is lost or damaged. One who has signed in again meanwhile is
    /// the same player, under a new id.
    pub(super) fn restore(self, player: Player) {
        let key = Key::Player(player.id);
        let is_deleted = !self.0.is_absent(&Key::Deleted(player.id));
        self.0.reread(&key);
        let is_newer = self.0.why_unreadable(&key) == Some(EntryError::OtherVersion);
        let has_new_id = Players(&*self.0).former_ids().iter().any(|&(former, _)| former == player.id);
        if is_deleted || is_newer || has_new_id || self.0.get(&key).is_some() {
            return;
        }
        let (key, entry) = match Players(&*self.0).named(&player.name) {
            Some(namesake) => alias(namesake, player.id),
            None => (key, Entry::Player(player)),
        };
        self.0.put(key, entry);
    }

    /// Gives each player what is stored under an id that they had before.
    pub(super) fn take_over_former_ids(self) {
        for (former, player) in Players(&*self.0).former_ids() {
            let owned = self.0.entries().iter().filter(|(key, entry)| entry.owner(key) == Some(former));
            for (old_key, (key, entry)) in
                Vec::from_iter(owned.map(|(key, entry)| (key.clone(), entry.given_to(key, player))))
            {
                self.0.put(key.clone(), entry);
                if key != old_key && !self.0.is_unsaved(&key) {
                    self.0.remove(&old_key);
                }
            }
        }
    }

    /// The note comes first: without it, the archive would bring the player back.
    pub(super) fn delete(self, id: Id) {
        self.0.put(Key::Deleted(id), Entry::Text(String::new()));
        let mut keys = Vec::new();
        for (key, entry) in self.0.entries().iter().filter(|(key, entry)| entry.owner(key) == Some(id)) {
            if let Some(record) = entry.game() {
                keys.extend([Key::Replay(record.id), Key::Rating(record.id)]);
            }
            keys.push(key.clone());
        }
        for key in keys {
            self.0.remove(&key);
        }
        self.0.forget_recalled();
    }
}
