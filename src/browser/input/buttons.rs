//! Presses on the page's ordinary buttons, where the browser's own clicks are too few or too many.

use super::pointer::{Phase, Pointer};
use super::target::around;
use crate::browser::page;
use gloo_events::EventListener;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Presses with shorter gaps than these are one run: a double click, or quick play.
const MOUSE_RUN_MILLIS: f64 = 350.0;
const TOUCH_RUN_MILLIS: f64 = 600.0;
/// Whoever still taps this long after the end has seen it.
const LONGEST_GUARD_MILLIS: f64 = 3000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    /// The browser makes no click of a tap while another finger is down.
    AddClick,
    /// Unless it does after all.
    DropClick,
}

#[derive(Default)]
pub struct Presses {
    /// Each finger that is down: how it came down, and whether it has had company.
    fingers: Vec<(Pointer, bool)>,
    last: Option<Pointer>,
    has_added_click: bool,
}

impl Presses {
    pub fn follow(&mut self, pointer: &Pointer) -> Option<Correction> {
        if pointer.phase == Phase::Click {
            let is_echo = pointer.detail > 0 && std::mem::take(&mut self.has_added_click);
            return is_echo.then_some(Correction::DropClick);
        }
        self.last = Some(*pointer);
        self.has_added_click = false;
        let place = self.fingers.iter().position(|(finger, _)| finger.id == pointer.id);
        let lifted = place.map(|place| self.fingers.remove(place));
        if pointer.phase == Phase::Down && pointer.is_touch {
            // A primary finger is alone, even if the end of an earlier one was never told.
            if pointer.is_primary {
                self.fingers.clear();
            }
            for (_, has_company) in &mut self.fingers {
                *has_company = true;
            }
            self.fingers.push((*pointer, !pointer.is_primary));
        }
        self.has_added_click = pointer.phase == Phase::Up
            && lifted.is_some_and(|(start, had_company)| had_company && !pointer.has_slid_from(&start));
        self.has_added_click.then_some(Correction::AddClick)
    }

    /// The player has gone over to the keyboard.
    pub fn end_run(&mut self) {
        self.last = None;
    }

    /// For how long the presses may still be meant for a game that has ended, and not for whatever
    /// has appeared under them.
    pub fn millis_to_guard(&self, ended_at: f64, now: f64) -> Option<u32> {
        let last = self.last?;
        let end_of_run = last.at + if last.is_touch { TOUCH_RUN_MILLIS } else { MOUSE_RUN_MILLIS };
        let left = end_of_run.min(ended_at + LONGEST_GUARD_MILLIS) - now;
        (left > 0.0).then(|| left.ceil() as u32)
    }
}

thread_local!(static PRESSES: RefCell<Presses> = RefCell::default());

/// Follows the page's presses, and corrects its clicks, until the returned value is dropped.
pub fn listen() -> Vec<EventListener> {
    let is_followed =
        |(_, phase): &(&str, Phase)| matches!(phase, Phase::Down | Phase::Up | Phase::Cancel | Phase::Click);
    let listen = |(name, phase)| {
        page::listen(name, move |event| {
            match PRESSES.with_borrow_mut(|presses| presses.follow(&Pointer::of(phase, event))) {
                Some(Correction::AddClick) => {
                    if let Some(button) = around(event, "button:not([data-control]), a") {
                        button.unchecked_into::<HtmlElement>().click();
                    }
                }
                Some(Correction::DropClick) => {
                    event.stop_propagation();
                    event.prevent_default();
                }
                None => {}
            }
        })
    };
    let on_key = page::listen("keydown", |_| PRESSES.with_borrow_mut(Presses::end_run));
    Phase::EVENTS.into_iter().filter(is_followed).map(listen).chain([on_key]).collect()
}

/// See [`Presses::millis_to_guard`].
pub fn millis_to_guard(ended_at: f64, now: f64) -> Option<u32> {
    PRESSES.with_borrow(|presses| presses.millis_to_guard(ended_at, now))
}
