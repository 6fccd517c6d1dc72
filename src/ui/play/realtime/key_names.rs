//! What to call a key, or a gamepad's signal.

use super::bindings::Bindings;
use crate::browser::input::pad_signals::{Signal, Signals};
use crate::ui::prelude::*;

/// As on a US keyboard, for keys that were bound without a label.
const SIGNS: [(&str, &str); 17] = [
    ("ArrowLeft", "←"),
    ("ArrowRight", "→"),
    ("ArrowUp", "↑"),
    ("ArrowDown", "↓"),
    ("Escape", "Esc"),
    ("Backquote", "`"),
    ("Minus", "-"),
    ("Equal", "="),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("IntlBackslash", "<"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
];
const NUMBER_PAD_SIGNS: [(&str, &str); 5] =
    [("Add", "+"), ("Subtract", "-"), ("Multiply", "*"), ("Divide", "/"), ("Decimal", ".")];

fn sign<'a>(signs: &[(&str, &'a str)], code: &str) -> Option<&'a str> {
    signs.iter().find(|&&(known, _)| known == code).map(|&(_, sign)| sign)
}

/// `code` is a `KeyboardEvent.code`.
pub fn key_name(bindings: &Bindings, code: &str) -> String {
    let letter = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
    let modifier = |side| code.strip_suffix(side).map(|name| if name == "Control" { "Ctrl" } else { name });
    if let Some(label) = bindings.label(code).or(sign(&SIGNS, code)).or(letter) {
        label.into()
    } else if let Some(name) = code.strip_prefix("Numpad") {
        common::number_pad_key(sign(&NUMBER_PAD_SIGNS, name).unwrap_or(name))
    } else if let Some(name) = modifier("Left") {
        common::left_key(name)
    } else if let Some(name) = modifier("Right") {
        common::right_key(name)
    } else if code == "Space" {
        common::space().into()
    } else {
        code.into()
    }
}

pub fn key_caps(bindings: &Bindings, codes: &[String]) -> Html {
    html! {
        <span>
            for code in codes {
                <kbd>{key_name(bindings, code)}</kbd>
            }
        </span>
    }
}

/// One key for each of some controls.
pub fn first_keys(bindings: &Bindings, controls: impl IntoIterator<Item = u8>) -> Html {
    let keys = controls.into_iter().filter_map(|control| bindings.keys(control).first());
    key_caps(bindings, &Vec::from_iter(keys.cloned()))
}

/// The same for a sentence, where they stay on one line: `W A S D`.
pub fn first_key_names(bindings: &Bindings, controls: &[u8]) -> String {
    let keys = controls.iter().filter_map(|&control| bindings.keys(control).first());
    Vec::from_iter(keys.map(|code| key_name(bindings, code))).join("\u{a0}")
}

pub fn signal_caps(signals: Signals) -> Html {
    let name = |bit| match Signal::of(bit) {
        Signal::Cross(way) => common::pad_cross(["↑", "→", "↓", "←"][way]),
        Signal::Button(button) => common::pad_button(button),
        Signal::Axis(axis, is_positive) => common::pad_axis(axis, if is_positive { "+" } else { "−" }),
    };
    html! {
        <span>
            for bit in (0..Signals::BITS).filter(|bit| signals >> bit & 1 == 1) {
                <kbd>{name(bit)}</kbd>
            }
        </span>
    }
}
