//! Taking turns at changing the archive: within this tab always, and among tabs where there are Web
//! Locks. Plain HTTP has none, so the steps are safe without.

use super::page::{self, window};
use js_sys::{Array, Function, Promise, Reflect};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

const LOCK: &str = "bullpen.archive";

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

pub async fn take_turn() -> Turn {
    let (ended, end) = page::pending();
    let turn = Turn { end };
    if let Some(last) = END_OF_LAST_TURN.replace(Some(ended.clone())) {
        let _ = JsFuture::from(last).await;
    }
    if let Some(locks) = Reflect::get(&window().navigator(), &"locks".into()).ok().filter(JsValue::is_truthy)
    {
        let (granted, grant) = page::pending();
        let while_held = Closure::once_into_js(move || {
            let _ = grant.call0(&JsValue::NULL);
            ended
        });
        // The request is refused where storage is denied.
        let request = locks.unchecked_into::<LockManager>().request(LOCK, &while_held);
        let _ = JsFuture::from(Promise::race(&Array::of2(&granted, &request))).await;
    }
    turn
}

impl Drop for Turn {
    fn drop(&mut self) {
        let _ = self.end.call0(&JsValue::NULL);
    }
}
