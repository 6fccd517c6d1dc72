//! A file's stages.

use super::importer::{Importer, free_name};
use crate::records::entry::{Entry, Key, SavedStage};
use crate::records::id::Id;
use crate::records::names::clean_name;

impl Importer<'_> {
    fn stages_of(&self, player: Id) -> impl Iterator<Item = &SavedStage> {
        self.union
            .here
            .family(Key::Stage)
            .filter_map(Entry::stage)
            .filter(move |stage| stage.player == player)
    }

    /// A version of a stage that was saved over another takes its place. Where nothing says which is
    /// the later, both are kept.
    pub fn add_stages(&mut self) {
        let stages_before: Vec<SavedStage> =
            self.union.here.family(Key::Stage).filter_map(Entry::stage).cloned().collect();
        let file = self.file;
        for stage in file.family(Key::Stage).filter_map(Entry::stage) {
            let (theirs, stage) =
                (stage.player, SavedStage { player: self.local_id(stage.player), ..stage.clone() });
            let ours = stages_before.iter().find(|here| here.id == stage.id && here.player == stage.player);
            let is_earlier = ours.is_some() && self.union.here.get(&stage.replaced_key()).is_some();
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
    }

    /// For a map of a setting's that differs from the one here.
    pub fn keep_as_stage(&mut self, owner_in_file: Id, map: &str, name: &str) {
        let player = self.local_id(owner_in_file);
        if let Ok(name) = clean_name(name)
            && !self.stages_of(player).any(|stage| stage.map == map)
        {
            let stage = SavedStage { id: owner_in_file, player, name, map: map.into() };
            self.add_stage(SavedStage { id: stage.version(), ..stage });
        }
    }

    /// A copy's id is the same on every device.
    fn add_stage(&mut self, mut stage: SavedStage) {
        while self.union.here.get(&Key::Stage(stage.id)).is_some() {
            stage.id = stage.version();
        }
        stage.name =
            free_name(&stage.name, |name| self.stages_of(stage.player).any(|other| other.name == name));
        self.put_stage(stage);
    }

    fn put_stage(&mut self, stage: SavedStage) {
        self.union.add(Key::Stage(stage.id), Entry::Stage(Box::new(stage)));
        self.imported.stages += 1;
    }
}
