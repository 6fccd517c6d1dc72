use super::target::around;
use crate::browser::page;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::TouchEvent;

/// Chromium takes a quick stroke for a fling even where nothing can scroll, and then makes no click of the
/// next tap. This prevents that within the elements that match `selector`, and leaves pinching alone.
pub fn prevent_flings(selector: &'static str) -> EventListener {
    page::listen("touchmove", move |event| {
        let is_one_finger = event.unchecked_ref::<TouchEvent>().touches().length() == 1;
        if is_one_finger && event.cancelable() && around(event, selector).is_some() {
            event.prevent_default();
        }
    })
}
