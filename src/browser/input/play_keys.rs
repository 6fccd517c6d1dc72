//! The keyboard in a real-time game.

use super::key::{Focus, Key};

/// They pause unless they are bound to a control.
pub const PAUSE_KEYS: [&str; 2] = ["Escape", "KeyP"];
const MODIFIERS: [&str; 3] = ["Control", "Alt", "Meta"];
/// A game key this soon after the last is still play, although the game has stopped.
const HAMMERING_MILLIS: f64 = 1500.0;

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
    last_played_at: Option<f64>,
}

impl PlayKeys {
    pub fn press(&mut self, key: &Key, is_bound: bool, is_running: bool) -> KeyMeaning {
        if is_bound && MODIFIERS.iter().any(|name| key.code.starts_with(name)) && !key.is_repeat {
            self.modifiers_down.push(key.code.clone());
        }
        if key.focus == Focus::Dialog || key.has_modifier && self.modifiers_down.is_empty() {
            return KeyMeaning::Pass;
        }
        let is_hammering = self.last_played_at.is_some_and(|at| key.at - at < HAMMERING_MILLIS);
        let is_pause = !is_bound && PAUSE_KEYS.contains(&key.code.as_str());
        self.last_played_at = (is_running || is_hammering && is_bound).then_some(key.at);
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
