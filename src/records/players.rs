//! The players of this device.

use super::entry::{Entry, Key, Player};
use super::id::Id;
use super::names::NameError;
use super::record::OtherPlayer;
use super::store::Store;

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

    pub(super) fn delete(self, id: Id) {
        let mut keys = Vec::new();
        for (key, entry) in self.0.entries().iter() {
            match (key, entry) {
                (_, Entry::Game(record)) if record.belongs_to(id) => {
                    keys.extend([Key::Replay(record.id), Key::Rating(record.id), key.clone()])
                }
                (_, Entry::Stage(saved)) if saved.player == id => keys.push(key.clone()),
                (Key::Personal(player, _), _) if *player == id => keys.push(key.clone()),
                _ => {}
            }
        }
        keys.push(Key::Player(id));
        for key in keys {
            self.0.remove(&key);
        }
        self.0.forget_recalled();
    }
}
