use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

pub fn target_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// The nearest element around an event's target that matches a selector.
pub(super) fn around(event: &Event, selector: &str) -> Option<Element> {
    target_of(event)?.closest(selector).ok()?
}
