//! Which keys work which controls.

use crate::browser::input::pad_signals::{CROSS, STRAIGHT_UP, Signals};
use crate::browser::input::{Key, PAUSE_KEYS};
use crate::records::{Id, Library, Merge, PlayerSetting, Setting};
use crate::text::common;

/// What is printed on the keys of all games: `KeyQ=A KeyW=Z`.
const LABELS: Setting<String> = Setting::new("key-labels", String::new(), Merge::FillsGap);
/// About a key set. Empty for the usual keys.
const KEYS: PlayerSetting<Option<String>> = PlayerSetting::new("keys", None, Merge::FillsGap);
/// About a key set: the signals of each control, with commas between. Empty for the usual ones.
const BUTTONS: PlayerSetting<String> = PlayerSetting::new("buttons", String::new(), Merge::FillsGap);
/// From format 1, for players without their own.
const DEVICE_KEYS: Setting<String> = Setting::new("keys", String::new(), Merge::FillsGap);

/// With Control, these close the tab, or open a tab or a window.
const SHORTCUTS: [&str; 3] = ["W", "T", "N"];

/// The controls of one way to play, such as that for two on one keyboard.
pub struct KeySet {
    /// The player's changes are stored under it.
    pub name: &'static str,
    /// In the order in which they are listed, and in which a gamepad's presses within one frame apply.
    pub bindings: &'static [Binding],
}

impl KeySet {
    fn usual_signals(&self, control: u8) -> Signals {
        self.bindings.iter().find(|binding| binding.control == control).map_or(0, |binding| binding.buttons)
    }
}

impl PartialEq for KeySet {
    fn eq(&self, other: &KeySet) -> bool {
        self.name == other.name
    }
}

/// A control's name, and what works it unless the player says otherwise.
#[derive(Clone, Copy)]
pub struct Binding {
    /// A game's controls keep their numbers for good.
    pub control: u8,
    pub name: fn() -> &'static str,
    /// From 1, where its name has to say whose it is.
    pub player: Option<u8>,
    /// `KeyboardEvent.code`s.
    pub keys: &'static [&'static str],
    /// None for a control that another one works by its gamepad's seat.
    pub buttons: Signals,
    /// Whether it stays down through a restart, to be charged when the new game begins.
    pub charges: bool,
    /// It chooses what the others act on, so it goes first among a gamepad's presses within one frame.
    pub chooses: bool,
}

impl Binding {
    pub const fn new(
        control: u8,
        name: fn() -> &'static str,
        keys: &'static [&'static str],
        buttons: Signals,
    ) -> Binding {
        Binding { control, name, player: None, keys, buttons, charges: false, chooses: false }
    }

    pub fn full_name(&self) -> String {
        match self.player {
            Some(player) => common::control_of(u32::from(player), (self.name)()),
            None => (self.name)().into(),
        }
    }

    pub const fn of_player(self, player: u8) -> Binding {
        Binding { player: Some(player), ..self }
    }

    pub const fn choosing(self) -> Binding {
        Binding { chooses: true, ..self }
    }

    pub const fn charging(self) -> Binding {
        Binding { charges: true, ..self }
    }
}

/// A player's keys for each control. Stored with commas between controls and spaces between keys.
#[derive(Clone, PartialEq)]
pub struct Bindings {
    set: &'static KeySet,
    player: Id,
    keys: Vec<Vec<String>>,
    buttons: Vec<Signals>,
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
    /// It was not bound: with a key of this control it makes a shortcut that no page can stop.
    Shortcut(u8),
}

impl Bindings {
    /// A control that is newer than the stored keys gets those of its own that are free.
    pub fn load(library: &Library, player: Id, set: &'static KeySet) -> Bindings {
        let defaults = set.bindings;
        let count = defaults.iter().map(|binding| usize::from(binding.control) + 1).max().unwrap_or(0);
        let own = library.settings().get(KEYS.of(player).about(set.name));
        let stored = own.unwrap_or_else(|| library.settings().get(DEVICE_KEYS.about(set.name)));
        let keys = stored.split(',').map(|keys| keys.split_whitespace().map(String::from).collect());
        let mut buttons = Vec::from_iter((0..count as u8).map(|control| set.usual_signals(control)));
        for (signals, text) in
            buttons.iter_mut().zip(library.settings().get(BUTTONS.of(player).about(set.name)).split(','))
        {
            *signals = text.parse().unwrap_or(*signals);
        }
        let mut bindings =
            Bindings { set, player, keys: keys.collect(), buttons, labels: library.settings().get(LABELS) };
        let known = if stored.is_empty() { 0 } else { bindings.keys.len() };
        bindings.keys.resize(count, Vec::new());
        for binding in defaults.iter().filter(|binding| usize::from(binding.control) >= known) {
            let free = binding.keys.iter().filter(|key| bindings.control(key).is_none());
            bindings.keys[usize::from(binding.control)] = free.map(|&key| key.into()).collect();
        }
        bindings
    }

    pub fn all(&self) -> &'static [Binding] {
        self.set.bindings
    }

    pub fn reset(&self, library: &mut Library) {
        self.save(library, String::new());
        library.settings_mut().remove(BUTTONS.of(self.player).about(self.set.name));
    }

    fn save(&self, library: &mut Library, stored: String) {
        library.settings_mut().set(KEYS.of(self.player).about(self.set.name), Some(stored));
    }

    /// Gives a control one key. Another control left without any gets the old ones in exchange.
    pub fn bind(&mut self, library: &mut Library, control: u8, key: &Key) -> Option<Clash> {
        let code = key.code.as_str();
        if key.name == "Meta" {
            return Some(Clash::System);
        }
        if let Some(other) = self.shortcut_with(key, control) {
            return Some(Clash::Shortcut(other));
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

    /// Gives a control one of a gamepad's signals, which no other then has. One left without any gets the
    /// old ones in exchange.
    pub fn bind_signal(&mut self, library: &mut Library, control: u8, bit: u32) {
        const UP: Signals = 1 << CROSS[0] | 1 << STRAIGHT_UP;
        let own = usize::from(control);
        // Up stays as strict or as lenient as the control usually has it.
        let (taken, given) = match 1 << bit {
            signal if signal & UP == 0 => (signal, signal),
            _ if self.set.usual_signals(control) >> STRAIGHT_UP & 1 == 1 => (UP, 1 << STRAIGHT_UP),
            _ => (UP, 1 << CROSS[0]),
        };
        let old = std::mem::take(&mut self.buttons[own]);
        for signals in self.buttons.iter_mut().filter(|signals| **signals & taken != 0) {
            *signals &= !taken;
            if *signals == 0 {
                *signals = old;
            }
        }
        self.buttons[own] = given;
        let stored = Vec::from_iter(self.buttons.iter().map(Signals::to_string)).join(",");
        library.settings_mut().set(BUTTONS.of(self.player).about(self.set.name), stored);
    }

    pub fn signals(&self, control: u8) -> Signals {
        self.buttons[usize::from(control)]
    }

    pub fn takes_gamepad(&self, control: u8) -> bool {
        self.set.usual_signals(control) != 0
    }

    /// Whether the player has changed a control's signals.
    pub fn has_own_signals(&self, control: u8) -> bool {
        self.signals(control) != self.set.usual_signals(control)
    }

    /// Another control with a key that would close or leave the tab together with this one.
    fn shortcut_with(&self, key: &Key, control: u8) -> Option<u8> {
        let is_control = |code: &str| code.starts_with("Control");
        let is_shortcut = |label: Option<&str>| label.is_some_and(|label| SHORTCUTS.contains(&label));
        let clashes = |code: &String| {
            is_control(&key.code) && is_shortcut(self.label(code).or(code.strip_prefix("Key")))
                || is_control(code) && is_shortcut(key.label().as_deref())
        };
        (0..)
            .zip(&self.keys)
            .find(|&(other, keys)| other != control && keys.iter().any(clashes))
            .map(|(other, _)| other)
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
