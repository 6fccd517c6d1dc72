//! The stages that players have made.

use super::{
    entry::{Entry, Key, SavedStage},
    id::Id,
    library::Library,
    names::NameError,
};

impl Library {
    /// In the order of their names.
    pub fn stages(&self, player: Id) -> Vec<&SavedStage> {
        let named = self.store.entries().family(Key::Stage).filter_map(|entry| match entry {
            Entry::Stage(saved) if saved.player == player => Some((saved.name.as_str(), saved.id)),
            _ => None,
        });
        self.in_order_of_names(named.collect()).filter_map(|id| self.stage(id)).collect()
    }

    fn stage(&self, id: Id) -> Option<&SavedStage> {
        match self.store.get(&Key::Stage(id)) {
            Some(Entry::Stage(saved)) => Some(saved),
            _ => None,
        }
    }

    pub fn stage_named(&self, player: Id, typed_name: &str) -> Option<&SavedStage> {
        let name = self.read_name(typed_name).ok()?;
        self.stages(player).into_iter().find(|saved| saved.name == name)
    }

    /// Replaces the player's stage of the same name, if there is one.
    pub fn save_stage(&mut self, player: Id, typed_name: &str, map: String) -> Result<Id, NameError> {
        let name = self.read_name(typed_name)?;
        let id = self.stage_named(player, &name).map_or_else(|| self.host.new_id(), |saved| saved.id);
        self.store.put(Key::Stage(id), Entry::Stage(Box::new(SavedStage { id, player, name, map })));
        Ok(id)
    }

    pub fn delete_stage(&mut self, id: Id) {
        self.store.remove(&Key::Stage(id));
    }
}
