//! The players of this device, and who of them is playing.

use super::{
    entry::{Entry, Key, Player},
    id::Id,
    library::Library,
    names::{NameError, clean_new_name},
    settings::LAST_VISIT,
    visit::Visit,
};

/// A new tab joins the last visit unless nothing has happened in it for this long.
const VISIT_GAP_MILLIS: u64 = 2 * 60 * 60 * 1000;

impl Library {
    /// In the order of their names.
    pub fn players(&self) -> Vec<&Player> {
        let players = self.store.entries().family(Key::Player).filter_map(Entry::player);
        let named = players.map(|player| (player.name.as_str(), player.id));
        self.in_order_of_names(named.collect()).filter_map(|id| self.player(id)).collect()
    }

    pub(super) fn in_order_of_names(&self, mut named: Vec<(&str, Id)>) -> impl Iterator<Item = Id> {
        named.sort_unstable_by(|a, b| (self.host.compare_names)(a.0, b.0).then(a.1.cmp(&b.1)));
        named.into_iter().map(|(_, id)| id)
    }

    pub fn player(&self, id: Id) -> Option<&Player> {
        self.store.get(&Key::Player(id))?.player()
    }

    /// Empty for a player who has been deleted.
    pub fn name_of(&self, player: Id) -> &str {
        self.player(player).map_or("", |player| &player.name)
    }

    pub(super) fn read_name(&self, typed: &str) -> Result<String, NameError> {
        clean_new_name(&(self.host.compose_name)(typed))
    }

    fn player_named(&self, name: &str) -> Option<Id> {
        let fold = self.host.fold_name;
        self.players().iter().find(|player| fold(&player.name) == fold(name)).map(|player| player.id)
    }

    /// The player of that name, who is added if new.
    pub fn enrol(&mut self, typed: &str) -> Result<Id, NameError> {
        let name = self.read_name(typed)?;
        Ok(self.player_named(&name).unwrap_or_else(|| {
            let id = self.host.new_id();
            self.store.put(Key::Player(id), Entry::Player(Player { id, name }));
            id
        }))
    }

    pub fn rename(&mut self, id: Id, typed: &str) -> Result<(), NameError> {
        let name = self.read_name(typed)?;
        if self.player_named(&name).is_some_and(|other| other != id) {
            return Err(NameError::Taken);
        }
        self.store.put(Key::Player(id), Entry::Player(Player { id, name }));
        Ok(())
    }

    /// Removes a player with everything they played and made. The next upkeep does so in the archive.
    pub fn delete_player(&mut self, id: Id) {
        let mut keys = Vec::new();
        for (key, entry) in self.store.entries().iter() {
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
            self.store.remove(&key);
        }
        self.visit.player.take_if(|playing| *playing == id);
        self.store.forget_recalled();
        self.archive.start_over();
    }

    /// This tab's visit. It loses its player if another tab deletes them.
    pub fn visit(&self) -> Visit {
        Visit { player: self.visit.player.filter(|&player| self.player(player).is_some()), ..self.visit }
    }

    /// Hands the device to another player, or with `None` to whoever gives a name next.
    pub fn switch_to(&mut self, player: Option<Id>) {
        self.visit.player = player;
        self.note_activity();
    }

    pub fn end_visit(&mut self) {
        self.visit = Visit { id: self.host.new_id(), player: None };
        self.remove_setting(LAST_VISIT);
    }

    /// As a page loads: takes up this tab's own visit, or else lets whoever played last go on.
    pub fn resume_visit(&mut self, of_this_tab: Option<&str>) {
        if let Some(text) = of_this_tab {
            self.visit = text.parse().unwrap_or(self.visit);
        } else if let Some((last, active_at)) = self.last_visit() {
            if (self.host.now)().abs_diff(active_at) < VISIT_GAP_MILLIS {
                self.visit = last;
            } else {
                self.switch_to(last.player);
            }
        }
    }

    fn last_visit(&self) -> Option<(Visit, u64)> {
        let (visit, active_at) = self.setting(LAST_VISIT).rsplit_once(' ')?;
        Some((visit.parse().ok()?, active_at.parse().ok()?))
    }

    pub(super) fn note_activity(&mut self) {
        self.set_setting(LAST_VISIT, &format!("{} {}", self.visit, (self.host.now)()));
    }
}
