//! A file's settings.

use super::union::Union;
use crate::records::entry::{Entry, Key};
use crate::records::settings::{Merge, MergeRule};

impl Union<'_> {
    pub fn add_settings(&mut self, rules: &[MergeRule], stage_name: &str) {
        for (key, entry) in self.file.iter() {
            let (Key::Setting(name) | Key::Personal(_, name), Entry::Text(text)) = (key, entry) else {
                continue;
            };
            let merge =
                rules.iter().find(|(ruled, _)| ruled == name).map_or(Merge::FillsGap, |&(_, merge)| merge);
            match *key {
                _ if merge == Merge::Never => {}
                Key::Personal(player, _) if self.local_ids.contains_key(&player) => {
                    let key = Key::Personal(self.local_id(player), name.clone());
                    self.add_if_new(key.clone(), entry.clone());
                    if merge == Merge::KeepsBoth && self.here.get(&key) != Some(entry) {
                        self.keep_as_stage(player, text, stage_name);
                    }
                }
                Key::Setting(_) if self.here.get(key) != Some(entry) => {
                    let is_taken = !self.had_players && self.add_if_new(key.clone(), entry.clone());
                    self.imported.settings_taken |= is_taken;
                    self.imported.settings_left_out |= !is_taken;
                }
                _ => {}
            }
        }
    }
}
