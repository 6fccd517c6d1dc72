//! The second half of a double tap or click, where the first has taken its own control away. It was
//! meant for that control, and not for the egg or the button that has come to lie under it.

use super::pointer::{Phase, Pointer};
use super::target::around;
use crate::browser::page;
use gloo_events::EventListener;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Element;

const LONGEST_GAP_MILLIS: f64 = 500.0;
const FURTHEST_PIXELS: i32 = 40;

#[derive(Default)]
pub struct DoubleTaps {
    /// The end of the last press that was let through.
    first: Option<Pointer>,
    /// Whether the latest press is a second half. Its click and its mouse events are so too.
    is_stray: bool,
}

impl DoubleTaps {
    /// Says whether the event is to be dropped. `is_control_gone` is about the last one that was pressed.
    pub fn is_stray(&mut self, pointer: &Pointer, is_control_gone: bool) -> bool {
        match pointer.phase {
            Phase::Down => self.is_stray = is_control_gone && pointer.is_touch && self.follows_first(pointer),
            // The system itself counts a mouse's clicks.
            Phase::MouseDown => self.is_stray |= is_control_gone && pointer.detail > 1,
            Phase::Up if !self.is_stray => self.first = Some(*pointer),
            // A key or assistive software has made it.
            Phase::Click if pointer.detail == 0 => return false,
            _ => {}
        }
        self.is_stray
    }

    fn follows_first(&self, second: &Pointer) -> bool {
        self.first.is_some_and(|first| {
            first.is_touch
                && second.at - first.at < LONGEST_GAP_MILLIS
                && second.distance_from(&first) <= FURTHEST_PIXELS
        })
    }
}

/// These must be the window's first listeners, since they keep events from the others.
pub fn listen() -> Vec<EventListener> {
    let shared = Rc::new(RefCell::new((DoubleTaps::default(), None::<Element>)));
    let mut listeners = Vec::new();
    for (name, phase) in Phase::EVENTS {
        if matches!(phase, Phase::Move | Phase::MouseOver | Phase::Cancel) {
            continue;
        }
        let shared = shared.clone();
        listeners.push(page::listen(name, move |event| {
            let (taps, control) = &mut *shared.borrow_mut();
            let is_control_gone = control.as_ref().is_some_and(|control| !control.is_connected());
            if taps.is_stray(&Pointer::of(phase, event), is_control_gone) {
                event.stop_immediate_propagation();
                event.prevent_default();
            } else if phase == Phase::Up {
                *control = around(event, "a, button");
            }
        }));
    }
    listeners
}
