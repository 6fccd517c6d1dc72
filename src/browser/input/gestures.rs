//! A finger on the board of a real-time game: it drags, taps and flicks.

use super::flings::prevent_flings;
use super::pointer::{Phase, Pointer};
use super::target::around;
use crate::browser::page;
use gloo_events::EventListener;
use std::cell::RefCell;
use std::rc::Rc;

const LONGEST_TAP_MILLIS: f64 = 500.0;
/// A flick is told from the last stretch before the finger lifts, so a drag that ends at rest is none.
const FLICK_MILLIS: f64 = 150.0;
const FLICK_PIXELS: f64 = 40.0;
const FLICK_PIXELS_A_MILLI: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A finger has come down. What follows is its doing.
    Touch,
    /// A drag, by one cell.
    Left,
    Right,
    Down,
    Tap,
    FlickDown,
    FlickUp,
}

/// Follows one finger: the latest to come down.
#[derive(Default)]
pub struct Gestures(Option<Finger>);

struct Finger {
    /// From where it came down.
    trail: Vec<Pointer>,
    /// Where the next cell of a drag is measured from.
    anchor: [f64; 2],
    cell: f64,
}

impl Gestures {
    /// `cell` gives the pixels to a cell, if the pointer is on the board.
    pub fn follow(&mut self, pointer: &Pointer, cell: impl FnOnce() -> Option<f64>) -> Vec<Gesture> {
        if pointer.phase == Phase::Down {
            let Some(cell) = pointer.is_touch.then(cell).flatten() else { return Vec::new() };
            self.0 = Some(Finger { trail: vec![*pointer], anchor: place(pointer), cell: cell.max(1.0) });
            return vec![Gesture::Touch];
        }
        let Some(mut finger) = self.0.take_if(|finger| finger.trail[0].id == pointer.id) else {
            return Vec::new();
        };
        finger.trail.push(*pointer);
        match pointer.phase {
            Phase::Move => self.0.insert(finger).drag_to(place(pointer)),
            Phase::Up => Vec::from_iter(finger.lift(pointer)),
            _ => Vec::new(),
        }
    }
}

fn place(pointer: &Pointer) -> [f64; 2] {
    [pointer.x.into(), pointer.y.into()]
}

impl Finger {
    /// A drag goes one way at a time, so that a thumb's arc neither drops a piece nor shifts a drop.
    fn drag_to(&mut self, [x, y]: [f64; 2]) -> Vec<Gesture> {
        let (right, down) = (x - self.anchor[0], y - self.anchor[1]);
        let cells = (right.abs().max(down.abs()) / self.cell).floor();
        if cells == 0.0 {
            return Vec::new();
        }
        let (anchor, step) = if right.abs() > down.abs() {
            let step = if right > 0.0 { Gesture::Right } else { Gesture::Left };
            ([self.anchor[0] + (cells * self.cell).copysign(right), y], Some(step))
        } else {
            ([x, self.anchor[1] + (cells * self.cell).copysign(down)], (down > 0.0).then_some(Gesture::Down))
        };
        self.anchor = anchor;
        step.map_or(Vec::new(), |step| vec![step; cells as usize])
    }

    fn lift(&self, end: &Pointer) -> Option<Gesture> {
        let start = &self.trail[0];
        if !self.trail.iter().any(|pointer| pointer.has_slid_from(start)) {
            return (end.at - start.at < LONGEST_TAP_MILLIS).then_some(Gesture::Tap);
        }
        let flick_from = |from: &Pointer| {
            let (right, down) = (f64::from(end.x - from.x), f64::from(end.y - from.y));
            let least = FLICK_PIXELS.max(FLICK_PIXELS_A_MILLI * (end.at - from.at)).max(2.0 * right.abs());
            (down.abs() >= least).then_some(if down > 0.0 { Gesture::FlickDown } else { Gesture::FlickUp })
        };
        self.trail.iter().filter(|pointer| end.at - pointer.at <= FLICK_MILLIS).find_map(flick_from)
    }
}

/// The board's canvas is `cells_across` wide.
pub fn listen(cells_across: f32, on_gesture: impl Fn(Gesture) + 'static) -> Vec<EventListener> {
    let (gestures, on_gesture) = (Rc::new(RefCell::new(Gestures::default())), Rc::new(on_gesture));
    let listen = |(name, phase)| {
        let (gestures, on_gesture) = (gestures.clone(), on_gesture.clone());
        page::listen(name, move |event| {
            let cell = || {
                let canvas = around(event, ".board")?.query_selector("canvas").ok()??;
                Some(f64::from(canvas.client_width()) / f64::from(cells_across))
            };
            let made = gestures.borrow_mut().follow(&Pointer::of(phase, event), cell);
            made.into_iter().for_each(&*on_gesture);
        })
    };
    let listeners = Phase::EVENTS.into_iter().filter(|(_, phase)| phase.is_of_pointer()).map(listen);
    listeners.chain([prevent_flings(".running .board")]).collect()
}
