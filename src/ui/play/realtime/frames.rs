//! The one loop of everything that moves in real time. At rest it asks for no frames.

use crate::browser::input::gamepads::{self, Reading};
use crate::browser::page;
use crate::ui::prelude::*;
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Interval;
use std::cell::Cell;
use std::rc::Rc;

/// Gamepads send no events, so at rest they are looked at this often.
const GAMEPAD_REST_MILLIS: u32 = 100;

pub trait Animated: 'static {
    fn is_moving(&self) -> bool;
    fn follow_gamepads(&self, gamepads: Vec<Reading>);
    /// Moves on to the display's time, and shows that.
    fn advance(&self, now: f64);
    fn show_at_rest(&self) {}
}

struct Frames {
    animated: Rc<dyn Animated>,
    next: Cell<Option<AnimationFrame>>,
    gamepad_polling: Cell<Option<Interval>>,
}

impl Frames {
    fn request(self: &Rc<Self>) {
        let frames = Rc::downgrade(self);
        self.next.set(Some(request_animation_frame(move |now| {
            let Some(frames) = frames.upgrade() else { return };
            frames.animated.follow_gamepads(gamepads::read());
            frames.animated.advance(now);
            if frames.animated.is_moving() {
                frames.request();
            }
        })));
    }

    /// Starts the frames, or waits for a gamepad.
    fn follow(self: &Rc<Self>) {
        self.gamepad_polling.take();
        if self.animated.is_moving() {
            return self.request();
        }
        self.next.take();
        self.animated.show_at_rest();
        if !gamepads::read().is_empty() {
            let animated = self.animated.clone();
            let poll = move || animated.follow_gamepads(gamepads::read());
            self.gamepad_polling.set(Some(Interval::new(GAMEPAD_REST_MILLIS, poll)));
        }
    }
}

/// The component must render whenever it starts or stops moving.
#[hook]
pub fn use_frames(animated: Rc<dyn Animated>) {
    let frames =
        use_memo((), |()| Frames { animated, next: Cell::default(), gamepad_polling: Cell::default() });
    use_listeners(|| {
        let follow_on = |name| {
            let frames = frames.clone();
            page::listen(name, move |_| frames.follow())
        };
        ["resize", "gamepadconnected", "gamepaddisconnected"].map(follow_on).into()
    });
    use_effect(move || frames.follow());
}
