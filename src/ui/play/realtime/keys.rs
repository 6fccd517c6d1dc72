//! The keys of a game: the card that lists them, and the dialog that changes them.

use super::bindings::{Binding, Bindings, Clash};
use super::key_names::{key_caps, key_name, signal_caps};
use crate::browser::input::{self, Key, gamepads};
use crate::browser::page;
use crate::ui::play::preferences::sound_choice;
use crate::ui::play::records::use_records;
use crate::ui::prelude::*;
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

/// Has the keys that nobody bound labelled as on this keyboard, where the browser tells.
#[hook]
pub fn use_layout_labels(bindings: &Bindings) {
    let (records, mut bindings) = (use_records(), bindings.clone());
    use_effect_with((), move |()| {
        spawn_local(async move {
            for key in input::keyboard_layout(&bindings.unlabelled_keys()).await.unwrap_or_default() {
                records.change(|library| bindings.note_label(library, &key));
            }
        });
    });
}

/// A control that does something in the game on screen.
#[derive(Clone, PartialEq)]
pub struct KeyLine {
    pub name: String,
    /// Those whose keys work it: itself, and any that has no other use in this game.
    pub worked_by: Vec<u8>,
}

impl KeyLine {
    fn caps(&self, bindings: &Bindings) -> Html {
        let keys = self.worked_by.iter().rev().flat_map(|&control| bindings.keys(control));
        key_caps(bindings, &Vec::from_iter(keys.cloned()))
    }
}

#[autoprops]
#[component]
pub fn KeyList(bindings: &Bindings, lines: &Vec<KeyLine>) -> Html {
    html! {
        <div class="wide-only">
            <Card title={common::keys()}>
                <ul class="keys">
                    for line in lines {
                        <li class="binding"><span>{&line.name}</span>{line.caps(bindings)}</li>
                    }
                    <li class="binding">
                        <span>{common::pause()}</span>{key_caps(bindings, &bindings.pause_keys())}
                    </li>
                </ul>
            </Card>
        </div>
    }
}

#[autoprops]
#[component]
pub fn ControlsDialog(
    bindings: &Bindings,
    on_close: &Callback<()>,
    /// Settings of the game's own.
    children: &Html,
) -> Html {
    let records = use_records();
    // The control whose new key is about to be pressed.
    let waiting = use_state(|| None::<u8>);
    // What the last key for a control clashed with.
    let clash = use_state(|| None::<(u8, String)>);
    let explanation = use_reveal();
    let bind = {
        let (bindings, waiting, clash) = (bindings.clone(), waiting.clone(), clash.clone());
        records.changes(move |library, (control, key): (u8, Key)| {
            let mut bindings = bindings.clone();
            let cancels = matches!(key.code.as_str(), "Escape" | "Tab" | "");
            let found = if cancels { None } else { bindings.bind(library, control, &key) };
            clash.set(found.map(|found| (control, explain(found, &key, &bindings))));
            waiting.set(None);
        })
    };
    let bind_signal = {
        let (bindings, waiting) = (bindings.clone(), waiting.clone());
        records.changes(move |library, (control, bit)| {
            if bindings.takes_gamepad(control) {
                bindings.clone().bind_signal(library, control, bit);
                waiting.set(None);
            }
        })
    };
    use_memo(*waiting, |waiting| {
        waiting.map(|control| {
            (
                take_next_key(bind.reform(move |key| (control, key))),
                take_next_signal(bind_signal.reform(move |bit| (control, bit))),
            )
        })
    });
    let ask = {
        let clash = clash.clone();
        setter(&waiting).reform(move |control| {
            clash.set(None);
            Some(control)
        })
    };
    let reset = {
        let (bindings, clash) = (bindings.clone(), clash.clone());
        records.changes(move |library, _| {
            bindings.reset(library);
            clash.set(None);
        })
    };
    html! {
        <Dialog title={common::controls()} {on_close}>
            {sound_choice(&records)}
            {children.clone()}
            <div class="bindings">
                for binding @ &Binding { control, .. } in bindings.all() {
                    <button
                        type="button"
                        aria-pressed={(*waiting == Some(control)).to_string()}
                        onclick={ask.reform(move |_| control)}
                    >
                        <span class="binding">
                            <span>{binding.full_name()}</span>
                            if *waiting == Some(control) {
                                <span>{common::press_a_key()}</span>
                            } else {
                                if bindings.has_own_signals(control) {
                                    {signal_caps(bindings.signals(control))}
                                }
                                {key_caps(bindings, bindings.keys(control))}
                            }
                        </span>
                    </button>
                    if let Some((_, message)) = (*clash).clone().filter(|&(clashed, _)| clashed == control) {
                        <div ref={&explanation}><Alert {message} /></div>
                    }
                }
            </div>
            <button type="button" onclick={reset}>{common::default_keys()}</button>
        </Dialog>
    }
}

fn explain(clash: Clash, key: &Key, bindings: &Bindings) -> String {
    let name = key_name(bindings, &key.code);
    let name_of = |other| {
        let binding = bindings.all().iter().find(|binding| binding.control == other);
        binding.map(Binding::full_name).unwrap_or_default()
    };
    match clash {
        Clash::Control(other) => {
            let keys: Vec<String> =
                bindings.keys(other).iter().map(|code| key_name(bindings, code)).collect();
            let control = name_of(other);
            if keys.is_empty() {
                common::key_taken_only(name, control)
            } else {
                common::key_taken(name, control, keys.join(common::list_separator()))
            }
        }
        Clash::Pause => common::key_paused(name),
        Clash::Shortcut(other) => common::key_shortcut(name, name_of(other)),
        Clash::System => common::key_reserved().into(),
    }
}

/// Reports a key on its release, or Space would go on to press the button that asked for it.
fn take_next_key(on_key: Callback<Key>) -> [EventListener; 2] {
    // Enter presses that button on its way down, and its release is then no answer.
    let pressed = Rc::new(Cell::new(None));
    let released = pressed.clone();
    [
        page::listen("keydown", move |event| {
            event.prevent_default();
            pressed.set(pressed.take().or(Key::of(event).filter(|key| !key.is_repeat)));
        }),
        page::listen("keyup", move |event| {
            event.prevent_default();
            if let Some(key) = released.take() {
                on_key.emit(key);
            }
        }),
    ]
}

/// Reports the first signal of any gamepad that was not on before.
fn take_next_signal(on_signal: Callback<u32>) -> Interval {
    const POLL_MILLIS: u32 = 20;
    let read = || gamepads::read().iter().fold(0, |signals, pad| signals | pad.buttons);
    let mut before = read();
    Interval::new(POLL_MILLIS, move || {
        let now = read();
        let fresh = now & !std::mem::replace(&mut before, now);
        if fresh != 0 {
            on_signal.emit(fresh.trailing_zeros());
        }
    })
}
