//! The mouse and fingers on a grid of cells.

use super::pointer::{Phase, Pointer};
use crate::browser::page;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Event;

/// A touch that lasts between this share of a hold and the whole does nothing, so that a hold cut
/// short is never a tap.
const LONGEST_TAP: f64 = 0.66;
/// A touch this soon after scrolling only stops the scroll.
const SCROLL_SETTLES_MILLIS: f64 = 120.0;
/// Mouse events and clicks this soon after a press are the browser's echo of it.
const ECHO_MILLIS: f64 = 700.0;

const LEFT: i16 = 0;
const MIDDLE: i16 = 1;
const RIGHT: i16 = 2;
const LEFT_AND_RIGHT: u16 = 0b11;
const BARREL: u16 = 0b10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A tap or a click.
    Use(usize),
    /// A right click, or a pen with its barrel button held.
    Flag(usize),
    /// The end of a right click that did not become a chord.
    RightRelease(usize),
    /// A finger that has stayed. It flags too.
    Hold(usize),
    /// The middle button, or left and right together.
    Chord(usize),
    /// What is held down, if anything.
    Press(Option<usize>),
}

impl Gesture {
    /// The one that it acts on.
    pub fn cell(self) -> Option<usize> {
        match self {
            Gesture::Use(cell)
            | Gesture::Flag(cell)
            | Gesture::RightRelease(cell)
            | Gesture::Hold(cell)
            | Gesture::Chord(cell) => Some(cell),
            Gesture::Press(_) => None,
        }
    }
}

#[derive(Default)]
pub struct CellPointers {
    pub hold_millis: u32,
    /// What the release of the mouse's button would do.
    held: Option<Gesture>,
    /// Where and how the finger came down.
    touch: Option<(usize, Pointer)>,
    scrolled_at: Option<f64>,
    touched_at: Option<f64>,
    released_at: Option<f64>,
}

impl CellPointers {
    /// `cell` is the one that the event happened on.
    pub fn follow(&mut self, pointer: &Pointer, cell: Option<usize>) -> Option<Gesture> {
        let is_echo_of = |at: Option<f64>| at.is_some_and(|at| pointer.at - at < ECHO_MILLIS);
        match pointer.phase {
            _ if pointer.is_touch => self.follow_touch(pointer, cell),
            // No touch is followed by a mouse's own pointer event, so what comes next is real.
            Phase::Down => {
                self.touched_at = None;
                None
            }
            _ if is_echo_of(self.touched_at) => None,
            // Assistive software clicks without pressing.
            Phase::Click if pointer.detail == 0 && !is_echo_of(self.released_at) => cell.map(Gesture::Use),
            Phase::MouseDown => self.press_button(pointer, cell?),
            Phase::MouseOver => match self.held? {
                Gesture::RightRelease(_) => None,
                held => Some(Gesture::Press(cell.filter(|&cell| held.cell() == Some(cell)))),
            },
            Phase::MouseUp if pointer.button <= RIGHT => self.release_button(pointer, cell),
            _ => None,
        }
    }

    pub fn scroll(&mut self, at: f64) {
        self.scrolled_at = Some(at);
    }

    /// The finger that last came down has been there for the time of a hold.
    pub fn hold(&mut self) -> Option<Gesture> {
        self.touch.take().map(|(cell, _)| Gesture::Hold(cell))
    }

    fn press_button(&mut self, mouse: &Pointer, cell: usize) -> Option<Gesture> {
        let (now, on_release) = match mouse.button {
            MIDDLE => (Gesture::Press(Some(cell)), Gesture::Chord(cell)),
            LEFT | RIGHT if mouse.buttons & LEFT_AND_RIGHT == LEFT_AND_RIGHT => {
                (Gesture::Press(Some(cell)), Gesture::Chord(cell))
            }
            LEFT if !mouse.has_ctrl => (Gesture::Press(Some(cell)), Gesture::Use(cell)),
            LEFT | RIGHT => (Gesture::Flag(cell), Gesture::RightRelease(cell)),
            _ => return None,
        };
        self.held = Some(on_release);
        Some(now)
    }

    fn release_button(&mut self, mouse: &Pointer, cell: Option<usize>) -> Option<Gesture> {
        self.released_at = Some(mouse.at);
        let held = self.held.take()?;
        Some(if held.cell() == cell { held } else { Gesture::Press(None) })
    }

    fn follow_touch(&mut self, finger: &Pointer, cell: Option<usize>) -> Option<Gesture> {
        self.touched_at = Some(finger.at);
        let is_settled = self.scrolled_at.is_none_or(|at| finger.at - at > SCROLL_SETTLES_MILLIS);
        if let Some(cell) = cell
            && finger.phase == Phase::Down
            && finger.is_primary
            && is_settled
        {
            if finger.button == RIGHT || finger.buttons & BARREL != 0 {
                return Some(Gesture::Flag(cell));
            }
            self.touch = Some((cell, *finger));
            return Some(Gesture::Press(Some(cell)));
        }
        let (cell, start) =
            self.touch.take_if(|(_, start)| finger.phase != Phase::Move || finger.has_slid_from(start))?;
        let is_tap =
            finger.phase == Phase::Up && finger.at - start.at <= LONGEST_TAP * f64::from(self.hold_millis);
        Some(if is_tap { Gesture::Use(cell) } else { Gesture::Press(None) })
    }
}

pub fn listen(
    cell_of: fn(&Event) -> Option<usize>,
    hold_millis: impl Fn() -> u32 + Clone + 'static,
    on_gesture: impl Fn(Gesture) + 'static,
) -> Vec<EventListener> {
    let (pointers, on_gesture) = (Rc::new(RefCell::new(CellPointers::default())), Rc::new(on_gesture));
    let mut listeners = Vec::new();
    for (name, phase) in Phase::EVENTS {
        let (pointers, on_gesture, hold_timer) = (pointers.clone(), on_gesture.clone(), RefCell::new(None));
        let hold_millis = hold_millis.clone();
        listeners.push(page::listen(name, move |event| {
            let (pointer, cell) = (Pointer::of(phase, event), cell_of(event));
            // A touch would also send mouse events, the middle button scroll, and a side button choose a
            // cell.
            if cell.is_some()
                && (pointer.is_touch && phase == Phase::Down
                    || phase == Phase::MouseDown && !matches!(pointer.button, LEFT | RIGHT))
            {
                event.prevent_default();
            }
            pointers.borrow_mut().hold_millis = hold_millis();
            let Some(gesture) = pointers.borrow_mut().follow(&pointer, cell) else { return };
            if phase == Phase::Down {
                let (pointers, on_gesture) = (pointers.clone(), on_gesture.clone());
                hold_timer.replace(Some(Timeout::new(hold_millis(), move || {
                    let Some(gesture) = pointers.borrow_mut().hold() else { return };
                    on_gesture(gesture);
                })));
            }
            on_gesture(gesture);
        }));
    }
    listeners.push(page::listen("scroll", move |event| pointers.borrow_mut().scroll(event.time_stamp())));
    // Android sends this for a long press and iOS does not, so it means nothing here.
    listeners.push(page::listen("contextmenu", move |event| {
        if cell_of(event).is_some() {
            event.prevent_default();
        }
    }));
    listeners
}
