//! A file's stages and settings.

use super::union::{Union, free_name};
use crate::records::{
    entry::{Entry, Key, SavedStage},
    id::Id,
    names::clean_name,
    settings::{DRAFT, DRAFT_ORIGIN, LOCAL_SETTINGS},
};

impl Union<'_> {
    fn stages_of(&self, player: Id) -> impl Iterator<Item = &SavedStage> {
        self.here.family(Key::Stage).filter_map(Entry::stage).filter(move |stage| stage.player == player)
    }

    /// A version of a stage that was saved over another takes its place. Where nothing says which is
    /// the later, both are kept, and a draft that differs from the one here becomes a stage.
    pub fn add_stages(&mut self, draft_name: &str) {
        let stages_before: Vec<SavedStage> =
            self.here.family(Key::Stage).filter_map(Entry::stage).cloned().collect();
        let file = self.file;
        for stage in file.family(Key::Stage).filter_map(Entry::stage) {
            let (theirs, stage) =
                (stage.player, SavedStage { player: self.local_id(stage.player), ..stage.clone() });
            let ours = stages_before.iter().find(|here| here.id == stage.id && here.player == stage.player);
            let is_earlier = ours.is_some() && self.here.get(&stage.replaced_key()).is_some();
            let is_later = ours.is_some_and(|ours| {
                file.get(&SavedStage { player: theirs, ..ours.clone() }.replaced_key()).is_some()
            });
            let is_here =
                stages_before.iter().any(|here| here.player == stage.player && here.map == stage.map);
            match (is_earlier, is_later) {
                _ if is_here => {}
                (true, false) => {}
                (false, true) => self.put_stage(SavedStage {
                    name: ours.map_or(stage.name, |ours| ours.name.clone()),
                    ..stage
                }),
                _ => self.add_stage(stage),
            }
        }
        for player in file.family(Key::Player).filter_map(Entry::player) {
            let (id, player) = (player.id, self.local_id(player.id));
            let [theirs, ours] = [
                file.get(&Key::Personal(id, DRAFT.into())),
                self.here.get(&Key::Personal(player, DRAFT.into())),
            ];
            if let (Some(Entry::Text(map)), Some(Entry::Text(ours)), Ok(name)) =
                (theirs, ours, clean_name(draft_name))
                && map != ours
                && !self.stages_of(player).any(|stage| stage.map == *map)
            {
                let draft = SavedStage { id, player, name, map: map.clone() };
                self.add_stage(SavedStage { id: draft.version(), ..draft });
            }
        }
    }

    /// A copy's id is the same on every device.
    fn add_stage(&mut self, mut stage: SavedStage) {
        while self.here.get(&Key::Stage(stage.id)).is_some() {
            stage.id = stage.version();
        }
        stage.name =
            free_name(&stage.name, |name| self.stages_of(stage.player).any(|other| other.name == name));
        self.put_stage(stage);
    }

    fn put_stage(&mut self, stage: SavedStage) {
        self.add(Key::Stage(stage.id), Entry::Stage(Box::new(stage)));
        self.imported.stages += 1;
    }

    /// A device's settings arrive only on one that has no players yet.
    pub fn add_settings(&mut self) {
        for (key, entry) in self.file.iter() {
            match key {
                Key::Personal(player, name)
                    if self.local_ids.contains_key(player) && name != DRAFT_ORIGIN =>
                {
                    self.add_if_new(Key::Personal(self.local_id(*player), name.clone()), entry.clone());
                }
                Key::Setting(name)
                    if !LOCAL_SETTINGS.contains(&name.as_str()) && self.here.get(key) != Some(entry) =>
                {
                    let is_taken = !self.had_players && self.add_if_new(key.clone(), entry.clone());
                    self.imported.settings_taken |= is_taken;
                    self.imported.settings_left_out |= !is_taken;
                }
                _ => {}
            }
        }
    }
}
