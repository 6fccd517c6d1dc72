//! What the records need from the browser.

use super::calendar::LOCAL_CALENDAR;
use super::{clock, letters};
use crate::records::Host;
use crate::text::Phrasebook;
use js_sys::JsString;
use wasm_bindgen::UnwrapThrowExt;

pub const HOST: Host = Host {
    now: clock::now,
    steady_millis: clock::steady,
    calendar: LOCAL_CALENDAR,
    random: || getrandom::u64().unwrap_throw(),
    compose_name: |name| JsString::from(name).normalize("NFC").into(),
    fold_name: letters::fold_name,
    compare_names: |a, b| Phrasebook::in_use().locale.compare(a, b),
};
