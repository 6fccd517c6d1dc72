//! Turns mouse buttons and touches on the field into what the player meant.

use super::{grid::cell_of, state::Gesture};
use crate::browser::page;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};
use yew::Callback;

/// A touch that lasts between these two does nothing, so that a hold cut short never cracks.
const LONGEST_TAP_MILLIS: f64 = 250.0;
const HOLD_MILLIS: u32 = 380;
const SLIDE_PIXELS: i32 = 10;
/// A touch this soon after scrolling only stops the scroll.
const SCROLL_SETTLES_MILLIS: f64 = 120.0;
/// Mouse events and clicks this soon after a press are the browser's echo of it.
const ECHO_MILLIS: f64 = 500.0;

/// What the mouse and the fingers are doing.
#[derive(Default)]
struct Pointers {
    /// The cell that a release would act on, and whether as a chord.
    held: Option<(usize, bool)>,
    touch: Option<Touch>,
    scrolled_at: f64,
    touched_at: f64,
    released_at: f64,
}

struct Touch {
    cell: usize,
    x: i32,
    y: i32,
    at: f64,
    _hold: Timeout,
}

pub fn listen(on_gesture: Callback<Gesture>) -> Vec<EventListener> {
    let pointers = Rc::new(RefCell::new(Pointers::default()));
    let names = [
        "mousedown",
        "mouseup",
        "mouseover",
        "pointerdown",
        "pointermove",
        "pointerup",
        "pointercancel",
        "click",
        "contextmenu",
        "scroll",
    ];
    let listen = |name| {
        let (pointers, on_gesture) = (pointers.clone(), on_gesture.clone());
        page::listen(name, move |event| {
            let gesture = pointers.borrow_mut().interpret(name, event, &on_gesture);
            if let Some(gesture) = gesture {
                on_gesture.emit(gesture);
            }
        })
    };
    names.into_iter().map(listen).collect()
}

impl Pointers {
    fn interpret(&mut self, name: &str, event: &Event, on_gesture: &Callback<Gesture>) -> Option<Gesture> {
        let (pointer, cell, now) =
            (event.unchecked_ref::<PointerEvent>(), cell_of(event), event.time_stamp());
        match name {
            "scroll" => self.scrolled_at = now,
            // Android sends this for a long press and iOS does not, so it never flags.
            "contextmenu" if cell.is_some() => event.prevent_default(),
            // Assistive software clicks without pressing.
            "click" if pointer.detail() == 0 && now - self.released_at.max(self.touched_at) > ECHO_MILLIS => {
                return cell.map(Gesture::Use);
            }
            "mousedown" | "mouseup" | "mouseover" => return self.follow_mouse(name, pointer, cell),
            "pointerdown" | "pointermove" | "pointerup" | "pointercancel"
                if pointer.pointer_type() != "mouse" =>
            {
                self.touched_at = now;
                return self.follow_touch(name, pointer, cell, on_gesture);
            }
            _ => {}
        }
        None
    }

    fn follow_mouse(&mut self, name: &str, mouse: &PointerEvent, cell: Option<usize>) -> Option<Gesture> {
        const BOTH_BUTTONS: u16 = 0b11;
        match name {
            "mousedown" => {
                let cell = cell?;
                let is_chord = mouse.button() == 1 || mouse.buttons() & BOTH_BUTTONS == BOTH_BUTTONS;
                if is_chord {
                    // The middle button would start scrolling.
                    mouse.prevent_default();
                } else if mouse.button() == 2 || mouse.ctrl_key() {
                    return Some(Gesture::Flag(cell));
                }
                self.held = Some((cell, is_chord));
                Some(Gesture::Press(Some(cell)))
            }
            "mouseover" => self.held.map(|(held, _)| Gesture::Press(cell.filter(|&cell| cell == held))),
            _ => {
                self.released_at = mouse.time_stamp();
                Some(match self.held.take()? {
                    (held, _) if cell != Some(held) => Gesture::Press(None),
                    (held, true) => Gesture::Chord(held),
                    (held, false) => Gesture::Use(held),
                })
            }
        }
    }

    fn follow_touch(
        &mut self,
        name: &str,
        finger: &PointerEvent,
        cell: Option<usize>,
        on_gesture: &Callback<Gesture>,
    ) -> Option<Gesture> {
        let (x, y, at) = (finger.client_x(), finger.client_y(), finger.time_stamp());
        if name == "pointerdown"
            && let Some(cell) = cell
        {
            // No mouse events for this touch.
            finger.prevent_default();
            if finger.is_primary() && at - self.scrolled_at > SCROLL_SETTLES_MILLIS {
                let on_gesture = on_gesture.clone();
                let _hold = Timeout::new(HOLD_MILLIS, move || on_gesture.emit(Gesture::Flag(cell)));
                self.touch = Some(Touch { cell, x, y, at, _hold });
                return Some(Gesture::Press(Some(cell)));
            }
        }
        let touch = self.touch.take_if(|touch| {
            name != "pointermove" || (x - touch.x).abs().max((y - touch.y).abs()) > SLIDE_PIXELS
        })?;
        let is_tap = name == "pointerup" && at - touch.at <= LONGEST_TAP_MILLIS;
        Some(if is_tap { Gesture::Use(touch.cell) } else { Gesture::Press(None) })
    }
}
