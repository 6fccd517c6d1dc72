//! The coach as a module of its own, which assets/site/coach-worker.js runs.

use wasm_bindgen::prelude::*;

/// Says whether the question could be answered.
#[wasm_bindgen]
pub fn answer(message: &str, reply: &js_sys::Function) -> bool {
    let clock = || js_sys::Date::now() as u64;
    bullpen::coach::answer(message, &clock, &mut |json| drop(reply.call1(&JsValue::NULL, &json.into())))
        .is_ok()
}

fn main() {}
