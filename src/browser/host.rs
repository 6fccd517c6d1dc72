//! What the records need from the browser.

use super::clock;
use crate::{records::Host, text::Phrasebook};
use js_sys::JsString;
use wasm_bindgen::UnwrapThrowExt;

pub const HOST: Host = Host {
    now: clock::now,
    steady_millis: clock::steady,
    today: clock::today,
    random: || getrandom::u64().unwrap_throw(),
    compose_name: |name| JsString::from(name).normalize("NFC").into(),
    // Through upper case, so that "ß" meets "SS" and "ς" meets "σ".
    fold_name: |name| JsString::from(name).normalize("NFKC").to_upper_case().to_lower_case().into(),
    compare_names: |a, b| Phrasebook::in_use().locale.compare(a, b),
};
