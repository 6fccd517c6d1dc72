//! Taking turns at changing the archive: within this tab always, and among tabs where there are Web
//! Locks. Plain HTTP has none, so the steps are safe without.

use super::page::{self, window};
use crate::records::Failure;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Promise, Reflect};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

const LOCK: &str = "bullpen.archive";

/// A tab that is frozen or stuck can keep the lock for good.
const PATIENCE_MILLIS: u32 = 3000;

#[wasm_bindgen]
extern "C" {
    type LockManager;
    #[wasm_bindgen(method)]
    fn request(this: &LockManager, name: &str, while_held: &JsValue) -> Promise;
}

thread_local!(static END_OF_LAST_TURN: RefCell<Option<Promise>> = const { RefCell::new(None) });

/// It lasts until it is dropped.
pub struct Turn {
    end: Function,
}

pub async fn take_turn() -> Result<Turn, Failure> {
    let (ended, end) = page::pending();
    let turn = Turn { end };
    if let Some(last) = END_OF_LAST_TURN.replace(Some(ended.clone())) {
        let _ = JsFuture::from(last).await;
    }
    let Some(locks) = Reflect::get(&window().navigator(), &"locks".into()).ok().filter(JsValue::is_truthy)
    else {
        return Ok(turn);
    };
    let (answered, answer) = page::pending();
    let give_up = answer.clone();
    let _patience =
        Timeout::new(PATIENCE_MILLIS, move || drop(give_up.call1(&JsValue::NULL, &JsValue::FALSE)));
    // A lock that comes too late is let go at once, since the turn has ended.
    let while_held = Closure::once_into_js(move || {
        let _ = answer.call1(&JsValue::NULL, &JsValue::TRUE);
        ended
    });
    // The request is refused where storage is denied.
    let request = locks.unchecked_into::<LockManager>().request(LOCK, &while_held);
    let has_lock = JsFuture::from(Promise::race(&Array::of2(&answered, &request))).await;
    if has_lock == Ok(JsValue::FALSE) { Err(Failure::Busy) } else { Ok(turn) }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let _ = self.end.call0(&JsValue::NULL);
    }
}
