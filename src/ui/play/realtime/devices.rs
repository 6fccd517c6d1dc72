//! Turns the events of the keyboard and the touch pad into a session's actions. They go around Yew,
//! whose queue can wait for a timer: by then a key would have scrolled the page or missed its frame.

use super::{
    held::Source,
    session::{Action, Command, Session},
    traits::RealtimeUi,
};
use crate::{
    browser::{
        input::{self, Touched},
        page,
    },
    ui::play::screen::ScreenHandle,
};
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

const MODIFIER_KEYS: [&str; 4] = ["ControlLeft", "ControlRight", "AltLeft", "AltRight"];

pub fn listen<G: RealtimeUi>(screen: &ScreenHandle<Session<G>>) -> Vec<EventListener> {
    let on = |name, interpret: fn(&Session<G>, &Event) -> Option<Action<G>>| {
        let screen = screen.clone();
        page::listen(name, move |event| {
            let action = interpret(&screen.read(), event);
            if let Some(action) = action {
                screen.dispatch(action);
            }
        })
    };
    let mut listeners = vec![
        on("keydown", |session, event| key_down(session, event.dyn_ref()?)),
        on("keyup", |_, event| {
            Some(Action::Hold(Source::Key(event.dyn_ref::<KeyboardEvent>()?.code()), None))
        }),
        // Elements lose the focus too, which is no reason to pause.
        on("blur", |_, event| input::target_of(event).is_none().then_some(Action::Command(Command::Pause))),
        on("visibilitychange", |_, _| Some(Action::Command(Command::Pause))),
        page::listen("contextmenu", |event| {
            if input::touched(event.unchecked_ref()).is_some() {
                event.prevent_default();
            }
        }),
    ];
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        listeners.push(on(name, |session, event| {
            let (source, control) = finger(event.unchecked_ref());
            session.is_running.then_some(Action::Hold(source, control))
        }));
    }
    listeners
}

fn key_down<G: RealtimeUi>(session: &Session<G>, key: &KeyboardEvent) -> Option<Action<G>> {
    let code = key.code();
    // A bound Control or Alt key is held along with other game keys.
    let is_modifier_bound =
        MODIFIER_KEYS.contains(&code.as_str()) || MODIFIER_KEYS.iter().any(|code| session.held.has_key(code));
    if session.has_dialog() || input::has_modifier(key) && !is_modifier_bound {
        return None;
    }
    let control = session.bindings.control(&code);
    if control.is_some() && (session.is_running || !input::is_on_control(key)) {
        key.prevent_default();
    }
    match control {
        _ if key.repeat() => None,
        Some(_) => Some(Action::Hold(Source::Key(code), control)),
        None => matches!(code.as_str(), "Escape" | "KeyP").then_some(Action::Command(Command::TogglePause)),
    }
}

/// What a finger now holds down. It also moves the stick's knob.
fn finger(event: &PointerEvent) -> (Source, Option<u8>) {
    let is_down = event.buttons() != 0 && matches!(event.type_().as_str(), "pointerdown" | "pointermove");
    let touched = input::touched(event);
    let control = match touched {
        Some(Touched::Button(control) | Touched::Stick(Some(control))) if is_down => Some(control),
        _ => None,
    };
    if touched.is_some() {
        event.prevent_default();
    }
    if let (Some(Touched::Stick(_)), Some(stick)) = (touched, input::target_of(event)) {
        let _ = stick
            .set_attribute("data-pushed", &control.map(|control| control.to_string()).unwrap_or_default());
    }
    (Source::Finger(event.pointer_id()), control)
}
