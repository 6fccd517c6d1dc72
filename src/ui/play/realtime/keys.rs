//! The keys of a game: the card that lists them, and the dialog that changes them.

use super::bindings::Bindings;
use crate::{
    browser::page,
    text::common,
    ui::{
        play::{preferences::SoundChoice, records::use_records},
        widgets::{Card, Dialog, setter},
    },
};
use gloo_events::EventListener;
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// What is printed on the key with a `KeyboardEvent.code`.
fn key_name(code: &str) -> &str {
    match code {
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        "Escape" => "Esc",
        "Space" => common::space(),
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
    }
}

fn key_caps(codes: &[impl AsRef<str>]) -> Html {
    html! {
        <span>
            for code in codes {
                <kbd>{key_name(code.as_ref())}</kbd>
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct KeyListProps {
    pub bindings: Bindings,
    /// Those that do something in this game, with their names.
    pub controls: Vec<(u8, &'static str)>,
}

#[component]
pub fn KeyList(KeyListProps { bindings, controls }: &KeyListProps) -> Html {
    html! {
        <div class="wide-only">
            <Card title={common::keys()}>
                <ul class="keys">
                    for &(control, name) in controls {
                        <li class="binding"><span>{name}</span>{key_caps(bindings.keys(control))}</li>
                    }
                    <li class="binding"><span>{common::pause()}</span>{key_caps(&["Escape", "KeyP"])}</li>
                </ul>
            </Card>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ControlsDialogProps {
    pub bindings: Bindings,
    pub controls: Vec<(u8, &'static str)>,
    pub on_close: Callback<()>,
    /// Settings of the game's own.
    pub children: Html,
}

#[component]
pub fn ControlsDialog(
    ControlsDialogProps { bindings, controls, on_close, children }: &ControlsDialogProps,
) -> Html {
    let records = use_records();
    // The control whose new key is about to be pressed.
    let waiting = use_state(|| None::<u8>);
    let bind = {
        let (bindings, waiting) = (bindings.clone(), waiting.clone());
        records.changes(move |library, (control, code): (u8, String)| {
            if !matches!(code.as_str(), "Escape" | "Tab" | "") {
                bindings.clone().bind(library, control, &code);
            }
            waiting.set(None);
        })
    };
    use_memo(*waiting, |waiting| {
        waiting.map(|control| take_next_key(bind.reform(move |code| (control, code))))
    });
    let reset = {
        let bindings = bindings.clone();
        records.changes(move |library, _| bindings.reset(library))
    };
    html! {
        <Dialog title={common::controls()} {on_close}>
            <SoundChoice />
            {children.clone()}
            <div class="bindings">
                for &(control, name) in controls {
                    <button
                        type="button"
                        aria-pressed={(*waiting == Some(control)).to_string()}
                        onclick={setter(&waiting).reform(move |_| Some(control))}
                    >
                        <span class="binding">
                            <span>{name}</span>
                            if *waiting == Some(control) {
                                <span>{common::press_a_key()}</span>
                            } else {
                                {key_caps(bindings.keys(control))}
                            }
                        </span>
                    </button>
                }
            </div>
            <button type="button" onclick={reset}>{common::default_keys()}</button>
        </Dialog>
    }
}

/// Reports a key on its release, or Space would go on to press the button that asked for it.
fn take_next_key(on_key: Callback<String>) -> [EventListener; 2] {
    // Enter presses that button on its way down, and its release is then no answer.
    let pressed = Rc::new(Cell::new(None));
    let released = pressed.clone();
    [
        page::listen("keydown", move |event| {
            event.prevent_default();
            pressed.set(event.dyn_ref::<KeyboardEvent>().map(KeyboardEvent::code));
        }),
        page::listen("keyup", move |event| {
            event.prevent_default();
            if let Some(code) = released.take() {
                on_key.emit(code);
            }
        }),
    ]
}
