//! Keeps the guess field and the screen's state in step.

use super::{
    state::{Action, NumbersState},
    typed_guess::TypedGuess,
};
use crate::{
    browser::input::{self, Focus},
    ui::{play::ScreenHandle, widgets::focus},
};
use gloo_events::EventListener;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn typed_in(field: &HtmlInputElement) -> TypedGuess {
    let [start, end] =
        [field.selection_start(), field.selection_end()].map(|end| end.ok().flatten().unwrap_or(0));
    TypedGuess::new(field.value(), start..end)
}

/// Sends actions that edit the guess. The field shows the result at once rather than at the next
/// render, so that text which the browser puts in meanwhile lands in the right place.
pub fn editor(screen: &ScreenHandle<NumbersState>, field: &NodeRef) -> Callback<Action> {
    let (screen, field) = (screen.clone(), field.clone());
    Callback::from(move |action| {
        let Some(field) = field.cast::<HtmlInputElement>() else { return screen.dispatch(action) };
        // A selection made with the mouse has raised no event that the state follows.
        if field.value() == screen.read().typed.text() {
            screen.dispatch(Action::Edited(typed_in(&field)));
        }
        screen.dispatch(action);
        let typed = screen.read().typed.clone();
        if typed != typed_in(&field) {
            field.set_value(typed.text());
            let _ = field.set_selection_range(typed.selection().start, typed.selection().end);
        }
    })
}

/// Typing works wherever the focus is.
pub fn listen(on_edit: Callback<Action>, field: NodeRef) -> EventListener {
    input::listen_to_keys(move |key, _| {
        let action = match (key.name.as_str(), key.digit()) {
            ("Enter", _) if key.focus == Focus::Page => Action::Submit,
            ("Backspace", _) => Action::Erase,
            (_, Some(digit)) => Action::Digit(digit),
            _ => return false,
        };
        focus(&field);
        on_edit.emit(action);
        true
    })
}
