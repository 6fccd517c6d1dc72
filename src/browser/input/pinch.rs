//! Zooming by two fingers, on a screen or a trackpad.

use super::target::around;
use crate::browser::page;
use gloo_events::EventListener;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{TouchEvent, WheelEvent};

/// The factor of one step.
pub const STEP: f64 = 1.2;
/// A trackpad's pinch arrives as a wheel with Control down, in small turns. A mouse's notch is one large one.
const WHEEL_PIXELS_A_STEP: f64 = 20.0;

/// Its steps are inward where they are above zero.
#[derive(Default)]
pub struct Pinch {
    /// The fingers' distance at the last step.
    spread: Option<f64>,
    wheel_pixels: f64,
}

impl Pinch {
    /// `spread` is the distance between the fingers, if there are just two.
    pub fn follow(&mut self, spread: Option<f64>) -> i32 {
        let (Some(before), Some(now)) = (self.spread, spread) else {
            self.spread = spread;
            return 0;
        };
        let steps = (now.max(1.0) / before.max(1.0)).log(STEP) as i32;
        self.spread = Some(before.max(1.0) * STEP.powi(steps));
        steps
    }

    pub fn turn_wheel(&mut self, pixels: f64) -> i32 {
        self.wheel_pixels -= pixels;
        if self.wheel_pixels.abs() < WHEEL_PIXELS_A_STEP {
            return 0;
        }
        std::mem::take(&mut self.wheel_pixels).signum() as i32
    }
}

/// The distance between the fingers and the point between them, if there are just two.
fn fingers(event: &TouchEvent) -> Option<(f64, [f64; 2])> {
    let touches = event.touches();
    if touches.length() != 2 {
        return None;
    }
    let [[x, y], [other_x, other_y]] = [touches.get(0)?, touches.get(1)?]
        .map(|touch| [f64::from(touch.client_x()), f64::from(touch.client_y())]);
    Some(((x - other_x).hypot(y - other_y), [(x + other_x) / 2.0, (y + other_y) / 2.0]))
}

/// Within the elements that match `selector`. `on_steps` also gets the point of the window that is pinched.
/// Pointer events would end as soon as the fingers scroll.
pub fn listen(selector: &'static str, on_steps: impl Fn(i32, [f64; 2]) + 'static) -> [EventListener; 4] {
    let (pinch, on_steps) = (Rc::new(RefCell::new(Pinch::default())), Rc::new(on_steps));
    ["touchstart", "touchmove", "touchend", "wheel"].map(|name| {
        let (pinch, on_steps) = (pinch.clone(), on_steps.clone());
        page::listen(name, move |event| {
            let (steps, point) = match event.dyn_ref::<WheelEvent>() {
                _ if around(event, selector).is_none() => return,
                Some(wheel) if wheel.ctrl_key() => {
                    wheel.prevent_default();
                    let steps = pinch.borrow_mut().turn_wheel(wheel.delta_y());
                    (steps, [wheel.client_x().into(), wheel.client_y().into()])
                }
                Some(_) => return,
                None => {
                    let (spread, point) = fingers(event.unchecked_ref()).unzip();
                    (pinch.borrow_mut().follow(spread), point.unwrap_or_default())
                }
            };
            if steps != 0 {
                on_steps(steps, point);
            }
        })
    })
}
