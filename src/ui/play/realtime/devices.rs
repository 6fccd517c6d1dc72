//! Turns the events of the keyboard and of fingers into a session's actions. They go around Yew,
//! whose queue can wait for a timer: by then a key would have scrolled the page or missed its frame.

use super::command::Command;
use super::held::Source;
use super::session::{Action, Session};
use super::traits::RealtimeUi;
use crate::browser::input::{self, Key, KeyMeaning, PlayKeys, gestures, pad};
use crate::browser::page;
use crate::ui::play::screen::ScreenHandle;
use gloo_events::EventListener;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Event;

pub fn listen<G: RealtimeUi>(screen: &ScreenHandle<Session<G>>) -> Vec<EventListener> {
    let keys = Rc::new(RefCell::new(PlayKeys::default()));
    let on = |name, interpret: fn(&Session<G>, &mut PlayKeys, &Event) -> Option<Action<G>>| {
        let (screen, keys) = (screen.clone(), keys.clone());
        page::listen(name, move |event| {
            let action = interpret(&screen.read(), &mut keys.borrow_mut(), event);
            if let Some(action) = action {
                screen.dispatch(action);
            }
        })
    };
    let mut listeners = vec![
        on("keydown", key_down),
        on("keyup", |_, keys, event| {
            let key = Key::of(event)?;
            keys.release(&key);
            Some(Action::Hold(Source::Key(key.code), None))
        }),
        // Elements lose the focus too, which is no reason to pause.
        on("blur", |_, _, event| {
            input::target_of(event).is_none().then_some(Action::Command(Command::Pause))
        }),
        on("visibilitychange", |_, _, _| Some(Action::Command(Command::Pause))),
    ];
    listeners.extend(gestures::listen(G::WIDTH, {
        let screen = screen.clone();
        move |gesture| screen.dispatch(Action::Gesture(gesture))
    }));
    let screen = screen.clone();
    listeners
        .extend(pad::listen(move |id, control| screen.dispatch(Action::Hold(Source::Finger(id), control))));
    listeners
}

fn key_down<G: RealtimeUi>(session: &Session<G>, keys: &mut PlayKeys, event: &Event) -> Option<Action<G>> {
    if session.has_dialog() {
        return None;
    }
    let key = Key::of(event)?;
    let control = session.bindings.control(&key.code);
    let meaning = keys.press(&key, control.is_some(), session.is_running);
    if matches!(meaning, KeyMeaning::Hold | KeyMeaning::Swallow) {
        event.prevent_default();
    }
    match meaning {
        KeyMeaning::Hold => Some(Action::Hold(Source::Key(key.code), control)),
        KeyMeaning::TogglePause => Some(Action::Command(Command::TogglePause)),
        KeyMeaning::Swallow | KeyMeaning::Pass => {
            let is_fresh_press = key.is_for_screen() && !key.is_repeat && !session.is_running;
            if is_fresh_press { control.map(Action::PressAtRest) } else { None }
        }
    }
}
