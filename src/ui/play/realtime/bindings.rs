//! Which keys work which controls.

use crate::browser::input::{Key, PAUSE_KEYS};
use crate::records::{Id, Library, Merge, PlayerSetting, Setting};
use crate::rules::Game;

/// What is printed on the keys of all games: `KeyQ=A KeyW=Z`.
const LABELS: Setting<String> = Setting::new("key-labels", String::new(), Merge::FillsGap);
/// About a game. Empty for the usual keys.
const KEYS: PlayerSetting<Option<String>> = PlayerSetting::new("keys", None, Merge::FillsGap);
/// From format 1, for players without their own.
const DEVICE_KEYS: Setting<String> = Setting::new("keys", String::new(), Merge::FillsGap);

/// A control's name, and what works it unless the player says otherwise.
pub struct Binding {
    /// A game's controls are numbered from 0 without a gap, and keep their numbers for good.
    pub control: u8,
    pub name: fn() -> &'static str,
    /// `KeyboardEvent.code`s.
    pub keys: &'static [&'static str],
    /// A bit for each gamepad button.
    pub buttons: u32,

    /// Whether it stays down through a restart, to be charged when the new game begins.
    pub charges: bool,
}

impl Binding {
    pub const fn new(
        control: u8,
        name: fn() -> &'static str,
        keys: &'static [&'static str],
        buttons: u32,
    ) -> Binding {
        Binding { control, name, keys, buttons, charges: false }
    }

    pub const fn charging(self) -> Binding {
        Binding { charges: true, ..self }
    }
}

/// A player's keys for each control. Stored with commas between controls and spaces between keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    game: Game,
    player: Id,
    keys: Vec<Vec<String>>,
    labels: String,
}

/// What else a key was for, when it was to be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// It was taken from this control.
    Control(u8),
    /// It no longer pauses.
    Pause,
    /// It was not bound: while Meta is down, a Mac tells of no other key's release.
    System,
}

impl Bindings {
    /// A control that is newer than the stored keys gets those of its own that are free.
    pub fn load(library: &Library, player: Id, game: Game, defaults: &[Binding]) -> Bindings {
        let own = library.settings().get(KEYS.of(player).about(game.name));
        let stored = own.unwrap_or_else(|| library.settings().get(DEVICE_KEYS.about(game.name)));
        let keys = stored.split(',').map(|keys| keys.split_whitespace().map(String::from).collect());
        let mut bindings =
            Bindings { game, player, keys: keys.collect(), labels: library.settings().get(LABELS) };
        let known = if stored.is_empty() { 0 } else { bindings.keys.len() };
        bindings.keys.resize(defaults.len(), Vec::new());
        for binding in defaults.iter().filter(|binding| usize::from(binding.control) >= known) {
            let free = binding.keys.iter().filter(|key| bindings.control(key).is_none());
            bindings.keys[usize::from(binding.control)] = free.map(|&key| key.into()).collect();
        }
        bindings
    }

    pub fn reset(&self, library: &mut Library) {
        self.save(library, String::new());
    }

    fn save(&self, library: &mut Library, stored: String) {
        library.settings_mut().set(KEYS.of(self.player).about(self.game.name), Some(stored));
    }

    /// Gives a control one key. Another control left without any gets the old ones in exchange.
    pub fn bind(&mut self, library: &mut Library, control: u8, key: &Key) -> Option<Clash> {
        let code = key.code.as_str();
        if key.name == "Meta" {
            return Some(Clash::System);
        }
        let (other, paused) =
            (self.control(code).filter(|&other| other != control), self.pause_keys().contains(&key.code));
        self.note_label(library, key);
        let old_keys = std::mem::replace(&mut self.keys[usize::from(control)], vec![code.into()]);
        if let Some(other) = other {
            let others_keys = &mut self.keys[usize::from(other)];
            others_keys.retain(|key| key != code);
            if others_keys.is_empty() {
                *others_keys = old_keys;
            }
        }
        let stored: Vec<String> = self.keys.iter().map(|keys| keys.join(" ")).collect();
        self.save(library, stored.join(","));
        other.map(Clash::Control).or(paused.then_some(Clash::Pause))
    }

    /// Keeps what is printed on a key, which depends on the keyboard's layout.
    pub fn note_label(&mut self, library: &mut Library, key: &Key) {
        let (code, label) = (&key.code, key.label());
        let printed = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
        let others = self
            .labels
            .split(' ')
            .filter(|pair| pair.split_once('=').is_some_and(|(other, _)| other != code));
        let own =
            label.filter(|label| Some(label.as_str()) != printed).map(|label| format!("{code}={label}"));
        let labels = others.chain(own.as_deref()).collect::<Vec<_>>().join(" ");
        if labels != self.labels {
            library.settings_mut().set(LABELS, labels.clone());
            self.labels = labels;
        }
    }

    pub fn label(&self, code: &str) -> Option<&str> {
        self.labels.split(' ').find_map(|pair| pair.strip_prefix(code)?.strip_prefix('='))
    }

    /// Those that are not bound to a control.
    pub fn pause_keys(&self) -> Vec<String> {
        PAUSE_KEYS.iter().filter(|code| self.control(code).is_none()).map(|&code| code.into()).collect()
    }

    pub fn unlabelled_keys(&self) -> Vec<String> {
        self.keys
            .iter()
            .flatten()
            .cloned()
            .chain(self.pause_keys())
            .filter(|code| self.label(code).is_none())
            .collect()
    }

    pub fn control(&self, code: &str) -> Option<u8> {
        (0..).zip(&self.keys).find(|(_, keys)| keys.iter().any(|key| key == code)).map(|(control, _)| control)
    }

    pub fn keys(&self, control: u8) -> &[String] {
        &self.keys[usize::from(control)]
    }
}
