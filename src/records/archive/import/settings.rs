//! A file's settings.

use super::importer::Importer;
use crate::records::entry::{Entry, Key};
use crate::records::settings::{Merge, MergeRule};

impl Importer<'_> {
    pub fn add_settings(&mut self, rules: &[MergeRule], stage_name: &str, had_players: bool) {
        for (key, entry) in self.file.iter() {
            let (Key::Setting(name) | Key::Personal(_, name), Entry::Text(text)) = (key, entry) else {
                continue;
            };
            let merge =
                rules.iter().find(|(ruled, _)| ruled == name).map_or(Merge::FillsGap, |&(_, merge)| merge);
            let local_key = match *key {
                Key::Personal(player, _) if !self.local_ids.contains_key(&player) => continue,
                Key::Personal(player, _) => Key::Personal(self.local_id(player), name.clone()),
                _ => key.clone(),
            };
            if merge == Merge::Never || self.union.here.get(&local_key) == Some(entry) {
                continue;
            }
            let is_devices = matches!(key, Key::Setting(_));
            let is_taken = !(is_devices && had_players) && self.union.add_if_new(local_key, entry.clone());
            match *key {
                _ if is_taken => self.imported.settings_taken |= is_devices,
                Key::Personal(player, _) if merge == Merge::KeepsBoth => {
                    self.keep_as_stage(player, text, stage_name)
                }
                _ if key.is_note() => {}
                _ => self.imported.settings_left_out.push(name.clone()),
            }
        }
    }
}
