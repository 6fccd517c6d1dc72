//! Where the keyboard's focus is, and where it goes when its element does.

use super::page::document;
use std::iter::successors;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

pub fn is_within(element: &Element) -> bool {
    element.contains(document().active_element().as_deref())
}

pub fn is_nowhere() -> bool {
    document().active_element() == document().body().map(Element::from)
}

/// The element that has the focus, and those around it on its screen, from the inside out.
pub struct Whereabouts(Vec<Element>);

impl Whereabouts {
    pub fn now() -> Whereabouts {
        let outwards = successors(document().active_element(), |element| element.parent_element());
        Whereabouts(
            outwards
                .take_while(|element| !matches!(element.local_name().as_str(), "main" | "body"))
                .collect(),
        )
    }

    /// Gives a focus that has been lost to the nearest that is left, so that Tab goes on from there.
    pub fn recover(&self) {
        for element in &self.0 {
            let element: &HtmlElement = element.unchecked_ref();
            if is_nowhere() && element.is_connected() {
                element.set_tab_index(element.tab_index());
                let _ = element.focus();
            }
        }
    }
}
