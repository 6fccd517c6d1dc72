//! The keyboard in a real-time game.

use super::key::{Focus, Key};

/// They pause unless they are bound to a control.
pub const PAUSE_KEYS: [&str; 2] = ["Escape", "KeyP"];
const MODIFIERS: [&str; 3] = ["Control", "Alt", "Meta"];
/// A game that stops by itself may go unnoticed for this long after the last game key.
const SURPRISE_MILLIS: f64 = 1500.0;
/// Game keys with shorter gaps than this are still play, although the game has stopped.
const HAMMERING_MILLIS: f64 = 600.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyMeaning {
    /// Its control goes down.
    Hold,
    TogglePause,
    /// It does nothing, and must not scroll the page or press a button either.
    Swallow,
    /// It is the browser's.
    Pass,
}

#[derive(Default)]
pub struct PlayKeys {
    /// Bound ones, which are held along with other game keys and so make no shortcut.
    modifiers_down: Vec<String>,
    /// Until then a game key presses no button.
    guarded_until: f64,
}

impl PlayKeys {
    pub fn press(&mut self, key: &Key, is_bound: bool, is_running: bool) -> KeyMeaning {
        if is_bound && MODIFIERS.iter().any(|name| key.code.starts_with(name)) && !key.is_repeat {
            self.modifiers_down.push(key.code.clone());
        }
        if key.focus == Focus::Dialog || key.has_modifier && self.modifiers_down.is_empty() {
            return KeyMeaning::Pass;
        }
        let is_hammering = key.at < self.guarded_until;
        let is_pause = !is_bound && PAUSE_KEYS.contains(&key.code.as_str());
        self.guarded_until = match (is_running, is_bound) {
            (true, _) if is_pause => self.guarded_until.min(key.at + HAMMERING_MILLIS),
            (true, _) => key.at + SURPRISE_MILLIS,
            (false, true) if is_hammering => self.guarded_until.max(key.at + HAMMERING_MILLIS),
            (false, _) => 0.0,
        };
        match (is_bound, key.is_repeat) {
            (true, false) if is_running => KeyMeaning::Hold,
            (true, _) if is_running || is_hammering || key.focus == Focus::Page => KeyMeaning::Swallow,
            (false, false) if is_pause => KeyMeaning::TogglePause,
            _ => KeyMeaning::Pass,
        }
    }

    pub fn release(&mut self, key: &Key) {
        self.modifiers_down.retain(|code| *code != key.code && key.has_modifier);
    }
}
