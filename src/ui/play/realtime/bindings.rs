//! Which keys work which controls.

use crate::{records::Library, rules::Game};

/// A control's name, and what works it unless the player says otherwise.
pub struct Binding {
    pub name: fn() -> &'static str,
    /// `KeyboardEvent.code`s.
    pub keys: &'static [&'static str],
    /// A bit for each gamepad button.
    pub buttons: u32,
}

/// For each control, its keys. Stored with commas between controls and spaces between keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    game: Game,
    keys: Vec<Vec<String>>,
}

fn setting(game: Game) -> String {
    format!("keys-{}", game.name())
}

impl Bindings {
    pub fn load(library: &Library, game: Game, defaults: &[Binding]) -> Bindings {
        let stored = library.setting(&setting(game)).split(',');
        let mut keys: Vec<Vec<String>> =
            stored.map(|keys| keys.split(' ').map(String::from).collect()).collect();
        if keys.len() != defaults.len() {
            keys =
                defaults.iter().map(|binding| binding.keys.iter().map(|&key| key.into()).collect()).collect();
        }
        Bindings { game, keys }
    }

    pub fn reset(&self, library: &mut Library) {
        library.set_setting(&setting(self.game), "");
    }

    /// Gives a control one key. Another control left without any gets the old ones in exchange.
    pub fn bind(&mut self, library: &mut Library, control: u8, code: &str) {
        let other = self.control(code).filter(|&other| other != control);
        let old_keys = std::mem::replace(&mut self.keys[usize::from(control)], vec![code.into()]);
        if let Some(other) = other {
            let others_keys = &mut self.keys[usize::from(other)];
            others_keys.retain(|key| key != code);
            if others_keys.is_empty() {
                *others_keys = old_keys;
            }
        }
        let stored: Vec<String> = self.keys.iter().map(|keys| keys.join(" ")).collect();
        library.set_setting(&setting(self.game), &stored.join(","));
    }

    pub fn control(&self, code: &str) -> Option<u8> {
        (0..).zip(&self.keys).find(|(_, keys)| keys.iter().any(|key| key == code)).map(|(control, _)| control)
    }

    pub fn keys(&self, control: u8) -> &[String] {
        &self.keys[usize::from(control)]
    }
}
