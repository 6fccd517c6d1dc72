use super::target::around;
use crate::browser::page;
use gloo_events::EventListener;
use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, KeyboardEvent};

/// The `keyCode` of a press that an input method has taken. Its text arrives by itself.
const TAKEN_BY_INPUT_METHOD: u32 = 229;

/// What has the keyboard's focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Page,
    /// A link or a button, whose own keys Enter and Space are.
    Control,
    Field,
    Dialog,
}

impl Focus {
    fn of(event: &Event) -> Focus {
        // An open dialog has the keys even while the focus is nowhere.
        if let Ok(Some(_)) = page::document().query_selector("dialog[open]") {
            Focus::Dialog
        } else if around(event, "input").is_some() {
            Focus::Field
        } else if around(event, "a, button, select, textarea").is_some() {
            Focus::Control
        } else {
            Focus::Page
        }
    }
}

/// A key going down or up. The fields are those of its event.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Key {
    /// What it types or does in the player's layout.
    pub name: String,
    /// Where it is on the keyboard.
    pub code: String,
    pub key_code: u32,
    pub is_composing: bool,
    pub is_repeat: bool,
    /// Control, Alt or Meta.
    pub has_modifier: bool,
    pub focus: Focus,
    pub at: f64,
}

impl Key {
    /// `None` for the bare events that autofill sends.
    pub fn of(event: &Event) -> Option<Key> {
        let key = event.dyn_ref::<KeyboardEvent>()?;
        Some(Key {
            name: key.key(),
            code: key.code(),
            key_code: key.key_code(),
            is_composing: key.is_composing(),
            is_repeat: key.repeat(),
            has_modifier: key.ctrl_key() || key.alt_key() || key.meta_key(),
            focus: Focus::of(event),
            at: event.time_stamp(),
        })
    }

    /// Whether it is the screen's to take: not a shortcut, an input method's, or meant for a dialog.
    pub fn is_for_screen(&self) -> bool {
        !(self.has_modifier
            || self.is_composing
            || self.key_code == TAKEN_BY_INPUT_METHOD
            || self.focus == Focus::Dialog)
    }

    /// The digit on it, whatever the layout: an AZERTY number row types none without Shift.
    pub fn digit(&self) -> Option<u8> {
        let printed = self.code.strip_prefix("Digit").or(self.code.strip_prefix("Numpad"));
        self.name.parse().ok().or_else(|| printed?.parse().ok())
    }

    /// The character that is printed on it, unless its place alone says which key it is.
    pub fn label(&self) -> Option<String> {
        let mut characters = self.name.chars();
        let typed =
            characters.next().filter(|typed| characters.next().is_none() && !typed.is_whitespace())?;
        (!self.code.starts_with("Numpad")).then(|| typed.to_ascii_uppercase().into())
    }
}

/// Hands over the presses that are the screen's. `take` says whether it used one.
pub fn listen_to_keys(take: impl Fn(&Key, &Event) -> bool + 'static) -> EventListener {
    page::listen("keydown", move |event| {
        if Key::of(event).is_some_and(|key| key.is_for_screen() && take(&key, event)) {
            event.prevent_default();
        }
    })
}

#[wasm_bindgen]
extern "C" {
    type Keyboard;
    #[wasm_bindgen(method, catch, js_name = getLayoutMap)]
    fn layout_map(this: &Keyboard) -> Result<Promise, JsValue>;
}

/// The keys in these places, as they would be if pressed. Only Chromium tells.
pub async fn keyboard_layout(codes: &[String]) -> Option<Vec<Key>> {
    let keyboard: Keyboard =
        Reflect::get(&page::window().navigator(), &"keyboard".into()).ok()?.unchecked_into();
    let layout: js_sys::Map = JsFuture::from(keyboard.layout_map().ok()?).await.ok()?.unchecked_into();
    let key = |code: &String| {
        Some(Key { name: layout.get(&code.into()).as_string()?, code: code.clone(), ..Key::default() })
    };
    Some(codes.iter().filter_map(key).collect())
}
