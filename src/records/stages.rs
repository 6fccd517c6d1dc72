//! The stages that players have made.

use super::entry::{Entry, Key, SavedStage};
use super::id::Id;
use super::names::NameError;
use super::store::Store;

pub struct Stages<S>(pub(super) S);

impl<'a> Stages<&'a Store> {
    /// In the order of their names.
    pub fn of(self, player: Id) -> Vec<&'a SavedStage> {
        let all = self.0.entries().family(Key::Stage).filter_map(Entry::stage);
        let mut stages = Vec::from_iter(all.filter(|saved| saved.player == player));
        stages.sort_by(|one, other| (self.0.host.compare_names)(&one.name, &other.name));
        stages
    }

    pub fn named(self, player: Id, typed_name: &str) -> Option<&'a SavedStage> {
        let name = self.0.host.read_name(typed_name).ok()?;
        self.of(player).into_iter().find(|saved| saved.name == name)
    }

    /// Whether a stage will outlast the page.
    pub fn is_stored(&self, id: Id) -> bool {
        !self.0.health().denied && !self.0.is_unsaved(&Key::Stage(id))
    }
}

impl Stages<&mut Store> {
    /// Replaces the player's stage of the same name, if there is one.
    pub fn save(self, player: Id, typed_name: &str, map: String) -> Result<SavedStage, NameError> {
        let name = self.0.host.read_name(typed_name)?;
        let old = Stages(&*self.0).named(player, &name).cloned();
        let id = old.as_ref().map_or_else(|| self.0.host.new_id(), |old| old.id);
        if let Some(old) = old.filter(|old| old.map != map) {
            self.0.put(old.replaced_key(), Entry::Text(String::new()));
        }
        let saved = SavedStage { id, player, name, map };
        self.0.put(Key::Stage(id), Entry::Stage(Box::new(saved.clone())));
        Ok(saved)
    }

    pub fn delete(self, id: Id) {
        self.0.remove(&Key::Stage(id));
    }
}
