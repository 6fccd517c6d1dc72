//! The display's frames.

use super::page::window;
use std::cell::Cell;
use wasm_bindgen::{JsCast, closure::Closure};

/// Asks for frames one at a time, so that a game at rest costs nothing.
pub struct Frames {
    on_frame: Closure<dyn Fn(f64)>,
    request: Cell<i32>,
}

impl Frames {
    pub fn new(on_frame: impl Fn(f64) + 'static) -> Frames {
        Frames { on_frame: Closure::new(on_frame), request: Cell::new(0) }
    }

    pub fn request(&self) {
        self.cancel();
        self.request
            .set(window().request_animation_frame(self.on_frame.as_ref().unchecked_ref()).unwrap_or(0));
    }

    pub fn cancel(&self) {
        let _ = window().cancel_animation_frame(self.request.get());
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        self.cancel();
    }
}
