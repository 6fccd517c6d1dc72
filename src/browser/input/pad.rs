//! Fingers on a touch pad: its buttons are the elements with a `data-control`. A stick also has a `data-
//! pushed`.

use super::direction::direction;
use super::flings::prevent_flings;
use super::pointer::{Phase, Pointer};
use super::target::target_of;
use crate::browser::page;
use gloo_events::EventListener;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Element;

const DEAD_ZONE: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadPart {
    Button(u8),
    /// With the control for up, which those for right, down and left follow, and the finger's place,
    /// from -1 to 1 between the stick's edges.
    Stick {
        up: u8,
        x: f64,
        y: f64,
    },
}

/// The pointers that came down on the pad and are still down.
#[derive(Default)]
pub struct PadFingers(Vec<i32>);

impl PadFingers {
    /// What a pointer now holds; `None` for one that is not on the pad. A touch's events go to where
    /// it `began`, which suits the stick. Among buttons it slides to the one that is `under` it.
    pub fn follow(
        &mut self,
        pointer: &Pointer,
        began: Option<PadPart>,
        under: impl FnOnce() -> Option<PadPart>,
    ) -> Option<Option<u8>> {
        let was_down = self.0.contains(&pointer.id);
        self.0.retain(|&id| id != pointer.id);
        let is_down = pointer.is_main_press() && began.is_some() || pointer.phase == Phase::Move && was_down;
        if !is_down {
            return was_down.then_some(None);
        }
        self.0.push(pointer.id);
        Some(match began {
            Some(PadPart::Stick { up, x, y }) => direction(x, y, DEAD_ZONE).map(|turns| up + turns),
            Some(PadPart::Button(control)) if pointer.phase == Phase::Down => Some(control),
            _ => match under() {
                Some(PadPart::Button(control)) => Some(control),
                _ => None,
            },
        })
    }
}

fn part_of(element: &Element, pointer: &Pointer) -> Option<PadPart> {
    let control = element.get_attribute("data-control")?.parse().ok()?;
    if !element.has_attribute("data-pushed") {
        return Some(PadPart::Button(control));
    }
    let bounds = element.get_bounding_client_rect();
    let offset = |place: i32, start: f64| (f64::from(place) - start) / bounds.width() * 2.0 - 1.0;
    Some(PadPart::Stick {
        up: control,
        x: offset(pointer.x, bounds.left()),
        y: offset(pointer.y, bounds.top()),
    })
}

/// Tells `on_hold` what each pointer holds, by its id. It also moves the stick's knob.
pub fn listen(on_hold: impl Fn(i32, Option<u8>) + 'static) -> Vec<EventListener> {
    let (fingers, on_hold) = (Rc::new(RefCell::new(PadFingers::default())), Rc::new(on_hold));
    let mut listeners = vec![
        prevent_flings("[data-control]"),
        page::listen("contextmenu", |event| {
            if target_of(event).is_some_and(|target| target.has_attribute("data-control")) {
                event.prevent_default();
            }
        }),
    ];
    for (name, phase) in Phase::EVENTS.into_iter().filter(|(_, phase)| phase.is_of_pointer()) {
        let (fingers, on_hold) = (fingers.clone(), on_hold.clone());
        listeners.push(page::listen(name, move |event| {
            let (pointer, target) = (Pointer::of(phase, event), target_of(event));
            let began = target.as_ref().and_then(|target| part_of(target, &pointer));
            let under = || {
                part_of(&page::document().element_from_point(pointer.x as f32, pointer.y as f32)?, &pointer)
            };
            let Some(control) = fingers.borrow_mut().follow(&pointer, began, under) else { return };
            event.prevent_default();
            if let (Some(PadPart::Stick { up, .. }), Some(stick)) = (began, target) {
                let _ = stick.set_attribute(
                    "data-pushed",
                    &control.map(|control| (control - up).to_string()).unwrap_or_default(),
                );
            }
            on_hold(pointer.id, control);
        }));
    }
    listeners
}
