//! The archive as a module of its own, which assets/site/archive-worker.js runs.

#[path = "../../browser/calendar.rs"]
mod calendar;
mod indexed_db;
#[path = "../../browser/letters.rs"]
mod letters;

use bullpen::records::Report;
use bullpen::records::archive::{self, RequestContext};
use bullpen::rules;
use std::cell::Cell;
use wasm_bindgen::prelude::*;

/// Replies in JSON.
#[wasm_bindgen]
pub async fn answer(
    request: String,
    file: String,
    use_database: bool,
    on_report: js_sys::Function,
) -> Result<String, JsError> {
    let request = serde_json::from_str(&request)?;
    let report = |report| {
        let value = match report {
            Report::Progress(share) => share.into(),
            Report::Text(text) => text.into(),
            Report::EndOfFile => JsValue::NULL,
        };
        let _ = on_report.call1(&JsValue::NULL, &value);
    };
    let random = (js_sys::Math::random() * u64::MAX as f64) as u64;
    let context = RequestContext {
        file: &file,
        random,
        calendar: calendar::LOCAL_CALENDAR,
        fold_name: letters::fold_name,
        report: &report,
    };
    let on_read = sign_of_life(on_report.clone());
    let transaction = if use_database { indexed_db::begin(on_read).await.ok() } else { None };
    Ok(archive::answer(&request, transaction, &context).await)
}

/// Reports a progress that is no number, at most once a second.
fn sign_of_life(on_report: js_sys::Function) -> Box<dyn Fn()> {
    let last = Cell::new(js_sys::Date::now());
    Box::new(move || {
        if js_sys::Date::now() - last.get() > 1000.0 {
            last.set(js_sys::Date::now());
            let _ = on_report.call1(&JsValue::NULL, &f64::NAN.into());
        }
    })
}

fn main() {}
