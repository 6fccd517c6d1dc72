use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent};

/// A press that strays further than this is a slide.
const SLIDE_PIXELS: i32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    Down,
    #[default]
    Move,
    Up,
    Cancel,
    /// Pointer events tell of a mouse's first button only, so its own events are needed too.
    MouseDown,
    MouseOver,
    MouseUp,
    Click,
}

impl Phase {
    pub const EVENTS: [(&str, Phase); 8] = [
        ("pointerdown", Phase::Down),
        ("pointermove", Phase::Move),
        ("pointerup", Phase::Up),
        ("pointercancel", Phase::Cancel),
        ("mousedown", Phase::MouseDown),
        ("mouseover", Phase::MouseOver),
        ("mouseup", Phase::MouseUp),
        ("click", Phase::Click),
    ];

    pub fn is_of_pointer(self) -> bool {
        matches!(self, Phase::Down | Phase::Move | Phase::Up | Phase::Cancel)
    }
}

/// A pointer or mouse event. The fields are the event's own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub phase: Phase,
    pub id: i32,
    /// A finger or a pen, in a pointer event. The mouse events that follow a touch do not say so.
    pub is_touch: bool,
    pub is_primary: bool,
    pub button: i16,
    pub buttons: u16,
    pub has_ctrl: bool,
    /// How many presses made a click.
    pub detail: i32,
    pub x: i32,
    pub y: i32,
    pub at: f64,
}

impl Pointer {
    pub fn of(phase: Phase, event: &Event) -> Pointer {
        let mouse = event.unchecked_ref::<MouseEvent>();
        let pointer = if phase.is_of_pointer() { event.dyn_ref::<PointerEvent>() } else { None };
        Pointer {
            phase,
            id: pointer.map_or(0, PointerEvent::pointer_id),
            is_touch: pointer.is_some_and(|pointer| pointer.pointer_type() != "mouse"),
            is_primary: pointer.is_none_or(PointerEvent::is_primary),
            button: mouse.button(),
            buttons: mouse.buttons(),
            has_ctrl: mouse.ctrl_key(),
            detail: mouse.detail(),
            x: mouse.client_x(),
            y: mouse.client_y(),
            at: event.time_stamp(),
        }
    }

    /// Across or down, whichever is further.
    pub(super) fn distance_from(&self, other: &Pointer) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    pub(super) fn has_slid_from(&self, start: &Pointer) -> bool {
        self.distance_from(start) > SLIDE_PIXELS
    }

    /// Whether it is the press of a finger, or of the mouse's main button.
    pub fn is_main_press(&self) -> bool {
        self.phase == Phase::Down && self.button == 0
    }
}
