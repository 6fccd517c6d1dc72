//! The map that a player is working on, with its name and its undo. All of it is in the store, so a test
//! play, a reload or another tab finds it as it was left.

use crate::records::{Id, Library, Merge, MergeRule, PlayerSetting, SettingValue, stored_as_text};
use crate::rules::tanks::Stage;
use serde::{Deserialize, Serialize};

const MAP: PlayerSetting<Stage> = PlayerSetting::new("draft", Stage::EMPTY, Merge::KeepsBoth);
const NAME: PlayerSetting<String> = PlayerSetting::new("draft-name", String::new(), Merge::FillsGap);
/// On another device the map may be another, so these two stay here.
const ORIGIN: PlayerSetting<Option<Id>> = PlayerSetting::new("draft-origin", None, Merge::Never);
const CHANGES: PlayerSetting<Option<Changes>> = PlayerSetting::new("draft-changes", None, Merge::Never);

/// About 20 kB of the store.
const UNDO_DEPTH: usize = 100;

stored_as_text!(Stage);

pub fn merge_rules() -> Vec<MergeRule> {
    vec![MAP.merge_rule(), ORIGIN.merge_rule(), CHANGES.merge_rule()]
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub name: String,
    /// The saved stage that it came from, which saving may replace without asking.
    pub origin: Option<Id>,
}

/// What was there before each change, and after each that has been undone.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Changes {
    earlier: Vec<Version>,
    later: Vec<Version>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Version {
    map: String,
    /// Only where another stage took its place. A stroke that is undone leaves the name as it is.
    label: Option<Label>,
}

impl SettingValue for Changes {
    fn read(text: &str) -> Option<Changes> {
        serde_json::from_str(text).ok()
    }

    fn write(&self) -> String {
        serde_json::to_string(self).expect("plain data")
    }
}

pub fn map_of(library: &Library, player: Id) -> Stage {
    library.settings().get(MAP.of(player))
}

pub struct Draft {
    player: Id,
    pub stage: Stage,
    pub label: Label,
    changes: Changes,
}

impl Draft {
    /// Whichever tab changed it last.
    pub fn latest(library: &mut Library, player: Id) -> Draft {
        let name = library.settings_mut().latest(NAME.of(player));
        let origin = library.settings_mut().latest(ORIGIN.of(player));
        let changes = library.settings_mut().latest(CHANGES.of(player)).unwrap_or_default();
        Draft {
            player,
            stage: library.settings_mut().latest(MAP.of(player)),
            label: Label { name, origin },
            changes,
        }
    }

    /// With a label, it is another stage. A run of changes to the enemies is undone at once, since a slider
    /// passes many values.
    pub fn change(&mut self, library: &mut Library, stage: Stage, label: Option<Label>) {
        let is_same_ground = |other: Stage| other.with_lineup(stage.lineup()) == stage;
        let last = self.changes.earlier.last().filter(|last| last.label.is_none());
        let goes_on = label.is_none()
            && is_same_ground(self.stage)
            && last.is_some_and(|last| last.map.parse().is_ok_and(is_same_ground));
        let before = self.exchange(Version { map: stage.to_string(), label });
        if !goes_on {
            self.changes.earlier.push(before);
        }
        if self.changes.earlier.len() > UNDO_DEPTH {
            self.changes.earlier.remove(0);
        }
        self.changes.later.clear();
        self.store(library);
    }

    pub fn relabel(&mut self, library: &mut Library, label: Label) {
        self.label = label;
        self.store(library);
    }

    pub fn undo(&mut self, library: &mut Library) {
        if let Some(version) = self.changes.earlier.pop() {
            let undone = self.exchange(version);
            self.changes.later.push(undone);
            self.store(library);
        }
    }

    pub fn redo(&mut self, library: &mut Library) {
        if let Some(version) = self.changes.later.pop() {
            let before = self.exchange(version);
            self.changes.earlier.push(before);
            self.store(library);
        }
    }

    /// Returns the version that has made way.
    fn exchange(&mut self, version: Version) -> Version {
        let map = self.stage.to_string();
        self.stage = version.map.parse().unwrap_or(self.stage);
        Version { map, label: version.label.map(|label| std::mem::replace(&mut self.label, label)) }
    }

    /// The map goes first, in case the store is nearly full. An empty one leaves a gap for an import.
    fn store(&self, library: &mut Library) {
        if self.stage == Stage::EMPTY {
            library.settings_mut().remove(MAP.of(self.player));
        } else {
            library.settings_mut().set(MAP.of(self.player), self.stage);
        }
        if self.label.name.is_empty() {
            library.settings_mut().remove(NAME.of(self.player));
        } else {
            library.settings_mut().set(NAME.of(self.player), self.label.name.clone());
        }
        library.settings_mut().set(ORIGIN.of(self.player), self.label.origin);
        library.settings_mut().set(CHANGES.of(self.player), Some(self.changes.clone()));
    }
}
