//! The stages that players have made.

use super::{
    entry::{Entry, Key, SavedStage},
    id::Id,
    library::Library,
    names::NameError,
    settings::{DRAFT, DRAFT_ORIGIN},
};

impl Library {
    /// In the order of their names.
    pub fn stages(&self, player: Id) -> Vec<&SavedStage> {
        let stages = self.store.entries().family(Key::Stage).filter_map(Entry::stage);
        let named =
            stages.filter(|saved| saved.player == player).map(|saved| (saved.name.as_str(), saved.id));
        self.in_order_of_names(named.collect()).filter_map(|id| self.stage(id)).collect()
    }

    fn stage(&self, id: Id) -> Option<&SavedStage> {
        self.store.get(&Key::Stage(id))?.stage()
    }

    pub fn stage_named(&self, player: Id, typed_name: &str) -> Option<&SavedStage> {
        let name = self.read_name(typed_name).ok()?;
        self.stages(player).into_iter().find(|saved| saved.name == name)
    }

    /// Replaces the player's stage of the same name, if there is one.
    pub fn save_stage(&mut self, player: Id, typed_name: &str, map: String) -> Result<Id, NameError> {
        let name = self.read_name(typed_name)?;
        let old = self.stage_named(player, &name).cloned();
        let id = old.as_ref().map_or_else(|| self.host.new_id(), |old| old.id);
        if let Some(old) = old.filter(|old| old.map != map) {
            self.store.put(old.replaced_key(), Entry::Text(String::new()));
        }
        self.store.put(Key::Stage(id), Entry::Stage(Box::new(SavedStage { id, player, name, map })));
        Ok(id)
    }

    /// Whether a stage will outlast the page.
    pub fn is_stage_stored(&self, id: Id) -> bool {
        !self.health().denied && !self.store.is_unsaved(&Key::Stage(id))
    }

    /// The map that the player is painting, whichever tab painted last.
    pub fn latest_draft(&mut self, player: Id) -> Option<&str> {
        self.store.reread(&Key::Personal(player, DRAFT.into()));
        self.draft(player)
    }

    pub fn draft(&self, player: Id) -> Option<&str> {
        self.personal(player, DRAFT)
    }

    /// `None` for an empty map.
    pub fn set_draft(&mut self, player: Id, map: Option<&str>) {
        match map {
            Some(map) => self.set_personal(player, DRAFT, map),
            None => self.store.remove(&Key::Personal(player, DRAFT.into())),
        }
    }

    /// The saved stage that the draft came from.
    pub fn draft_origin(&self, player: Id) -> Option<Id> {
        self.personal(player, DRAFT_ORIGIN)?.parse().ok()
    }

    pub fn set_draft_origin(&mut self, player: Id, origin: Option<Id>) {
        self.set_personal(player, DRAFT_ORIGIN, &origin.map(|id| id.to_string()).unwrap_or_default());
    }

    pub fn delete_stage(&mut self, id: Id) {
        self.store.remove(&Key::Stage(id));
    }
}
