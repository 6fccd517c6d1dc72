//! What keys, fingers and gamepads say.

use super::page::{self, window};
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, Gamepad, GamepadButton, KeyboardEvent, PointerEvent};

/// In the standard gamepad layout.
pub const PAD_START: u32 = 9;
/// Up, right, down, left.
pub const PAD_CROSS: [u32; 4] = [12, 15, 13, 14];

/// Key presses that are the screen's to take: not shortcuts, composition, or meant for a dialog.
pub fn listen_to_keys(handler: impl Fn(&KeyboardEvent) + 'static) -> EventListener {
    page::listen("keydown", move |event| {
        if let Some(key) = event.dyn_ref::<KeyboardEvent>()
            && !(has_modifier(key) || key.is_composing() || happened_in(event, "dialog"))
        {
            handler(key);
        }
    })
}

pub fn has_modifier(key: &KeyboardEvent) -> bool {
    key.ctrl_key() || key.alt_key() || key.meta_key()
}

/// The digit on a key, whatever the layout: an AZERTY number row types none without Shift.
pub fn digit_of(key: &KeyboardEvent) -> Option<u8> {
    let code = key.code();
    let printed = code.strip_prefix("Digit").or(code.strip_prefix("Numpad"));
    key.key().parse().ok().or_else(|| printed?.parse().ok())
}

/// Whether a key was pressed on a link, button or field, whose own keys Enter and Space are.
pub fn is_on_control(key: &KeyboardEvent) -> bool {
    happened_in(key, "a, button, input, select, textarea")
}

pub fn is_in_field(key: &KeyboardEvent) -> bool {
    happened_in(key, "input")
}

pub fn target_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn happened_in(event: &Event, tags: &str) -> bool {
    target_of(event).is_some_and(|target| matches!(target.closest(tags), Ok(Some(_))))
}

/// The part of a touch pad that a finger is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touched {
    /// With its `data-control`.
    Button(u8),
    /// With the direction it is pushed in, unless it is at rest.
    Stick(Option<u8>),
}

pub fn touched(finger: &PointerEvent) -> Option<Touched> {
    let target = target_of(finger)?;
    let control = target.get_attribute("data-control")?;
    if control != "stick" {
        return control.parse().ok().map(Touched::Button);
    }
    let bounds = target.get_bounding_client_rect();
    let offset = |place: i32, start: f64| (f64::from(place) - start) / bounds.width() * 2.0 - 1.0;
    let (x, y) = (offset(finger.client_x(), bounds.left()), offset(finger.client_y(), bounds.top()));
    Some(Touched::Stick(direction(x, y, 0.2)))
}

/// Up is 0, then clockwise.
fn direction(x: f64, y: f64, dead_zone: f64) -> Option<u8> {
    let pushed = if x.abs() > y.abs() { if x > 0.0 { 1 } else { 3 } } else { 2 * u8::from(y > 0.0) };
    (x.abs().max(y.abs()) > dead_zone).then_some(pushed)
}

/// For each connected gamepad, a bit for each button that is down. The stick counts as the cross.
pub fn gamepads() -> Vec<u32> {
    let Ok(pads) = window().navigator().get_gamepads() else { return Vec::new() };
    pads.iter().filter(|pad| pad.is_truthy()).map(|pad| buttons_down(&pad.unchecked_into())).collect()
}

fn buttons_down(pad: &Gamepad) -> u32 {
    let axis = |index| pad.axes().get(index).as_f64().unwrap_or(0.0);
    let mut bits = direction(axis(0), axis(1), 0.6).map_or(0, |pushed| 1 << PAD_CROSS[usize::from(pushed)]);
    for (button, index) in pad.buttons().iter().zip(0..16) {
        bits |= u32::from(button.unchecked_into::<GamepadButton>().pressed()) << index;
    }
    bits
}
