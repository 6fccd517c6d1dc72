//! The plain page that shows until the game runs, with its name form. See index.html.

use super::page::{self, document};
use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlInputElement;

/// What the player has done in the plain form.
pub struct EarlyName {
    pub text: String,
    pub selection: [u32; 2],
    pub submission: Option<Submission>,
}

pub enum Submission {
    Named(String),
    /// By "Just play".
    Nameless,
}

fn field() -> Option<HtmlInputElement> {
    document().get_element_by_id("early-name")?.dyn_into().ok()
}

/// A word that an input method is composing would be cut short with its field.
pub async fn wait_for_input_method() {
    let Some(field) = field().filter(|field| field.has_attribute("data-composing")) else { return };
    let (ended, end) = page::pending();
    let _listener = EventListener::new(&field, "compositionend", move |_| drop(end.call0(&JsValue::NULL)));
    let _ = JsFuture::from(ended).await;
}

/// Shows the game in its place. Only the first call finds the form.
pub fn hand_over() -> Option<EarlyName> {
    let _ = document().get_element_by_id("splash")?.set_attribute("hidden", "");
    let field = field()?;
    let early = EarlyName {
        text: field.value(),
        selection: [field.selection_start(), field.selection_end()]
            .map(|end| end.ok().flatten().unwrap_or(0)),
        submission: match field.get_attribute("data-submitted").as_deref() {
            Some("nameless") => Some(Submission::Nameless),
            Some(_) => Some(Submission::Named(field.value())),
            None => None,
        },
    };
    field.closest("form").ok()??.remove();
    Some(early)
}
