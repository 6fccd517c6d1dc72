//! Typed settings. Each is declared once, beside the code that uses it.

use super::entries::Entries;
use super::entry::{Entry, Key};
use super::id::Id;
use super::store::Store;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::fmt::Display;

/// What an import does with a file's value of a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merge {
    /// It is taken if there is none here. A device's setting also needs a device without players.
    FillsGap,
    /// It is about one browser alone.
    Never,
    /// The same as `FillsGap`, but it is a map: one that differs is kept as a saved stage.
    KeepsBoth,
}

/// How the setting of that name merges. An import is told of those that do not simply fill a gap.
pub type MergeRule = (String, Merge);

/// Of the device, or of one player.
#[derive(Clone)]
pub struct Setting<T> {
    name: Cow<'static, str>,
    player: Option<Id>,
    default: T,
    merge: Merge,
}

/// One that each player has, and that goes wherever they go.
pub struct PlayerSetting<T>(Setting<T>);

impl<T> Setting<T> {
    pub const fn new(name: &'static str, default: T, merge: Merge) -> Self {
        Setting { name: Cow::Borrowed(name), player: None, default, merge }
    }

    /// One of many like it, such as the zoom of one size of field.
    pub fn about(self, subject: impl Display) -> Self {
        Setting { name: format!("{}-{subject}", self.name).into(), ..self }
    }

    pub fn merge_rule(self) -> MergeRule {
        (self.name.into(), self.merge)
    }

    pub(super) fn key(&self) -> Key {
        match self.player {
            Some(player) => Key::Personal(player, self.name.to_string()),
            None => Key::Setting(self.name.to_string()),
        }
    }
}

impl<T> PlayerSetting<T> {
    pub const fn new(name: &'static str, default: T, merge: Merge) -> Self {
        PlayerSetting(Setting::new(name, default, merge))
    }

    pub fn of(self, player: Id) -> Setting<T> {
        Setting { player: Some(player), ..self.0 }
    }

    pub fn merge_rule(self) -> MergeRule {
        self.0.merge_rule()
    }
}

pub struct Settings<S>(pub(super) S);

impl Settings<&Store> {
    /// The default also stands in for a value that cannot be read.
    pub fn get<T: SettingValue>(self, setting: Setting<T>) -> T {
        self.0.text(&setting.key()).and_then(T::read).unwrap_or(setting.default)
    }

    /// The values of a player's setting, whatever each is [`about`](Setting::about).
    pub(super) fn all<T: SettingValue>(self, setting: Setting<Option<T>>) -> Vec<T> {
        values_in(self.0.entries(), setting)
    }

    /// The same of those that are in the archive, and at hand.
    pub(super) fn all_recalled<T: SettingValue>(self, setting: Setting<Option<T>>) -> Vec<T> {
        values_in(self.0.recalled_notes(), setting)
    }
}

fn values_in<T: SettingValue>(entries: &Entries, setting: Setting<Option<T>>) -> Vec<T> {
    let Key::Personal(player, beginning) = setting.about("").key() else { return Vec::new() };
    entries.personal(player, &beginning).filter_map(|(_, entry)| T::read(entry.text()?)).collect()
}

impl Settings<&mut Store> {
    pub fn set<T: SettingValue>(self, setting: Setting<T>, value: T) {
        self.0.put(setting.key(), Entry::Text(value.write()));
    }

    pub fn remove<T>(self, setting: Setting<T>) {
        self.0.remove(&setting.key());
    }

    /// Its value, whichever tab set it last.
    pub fn latest<T: SettingValue>(self, setting: Setting<T>) -> T {
        self.0.reread(&setting.key());
        Settings(&*self.0).get(setting)
    }
}

pub trait SettingValue: Sized {
    fn read(text: &str) -> Option<Self>;
    fn write(&self) -> String;
}

/// A choice between a few values, each stored as a word.
pub trait Worded: Copy + PartialEq + 'static {
    const WORDS: &[(Self, &str)];
}

impl<T: Worded> SettingValue for T {
    fn read(text: &str) -> Option<T> {
        T::WORDS.iter().find(|(_, word)| *word == text).map(|&(value, _)| value)
    }

    fn write(&self) -> String {
        T::WORDS.iter().find(|(value, _)| value == self).map_or("", |(_, word)| word).into()
    }
}

impl Worded for bool {
    const WORDS: &[(bool, &str)] = &[(false, ""), (true, "yes")];
}

impl<T: SettingValue> SettingValue for Option<T> {
    fn read(text: &str) -> Option<Option<T>> {
        Some(T::read(text))
    }

    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }
}

/// With a space between.
impl<A: SettingValue, B: SettingValue> SettingValue for (A, B) {
    fn read(text: &str) -> Option<(A, B)> {
        let (first, last) = text.rsplit_once(' ')?;
        Some((A::read(first)?, B::read(last)?))
    }

    fn write(&self) -> String {
        format!("{} {}", self.0.write(), self.1.write())
    }
}

/// Has settings of these types stored by their `Display` and `FromStr`.
macro_rules! stored_as_text {
    ($($type:ty),*) => {$(
        impl $crate::records::SettingValue for $type {
            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    )*};
}
pub(crate) use stored_as_text;

stored_as_text!(String, Id, i32, u32, u64, usize);
