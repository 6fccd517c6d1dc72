//! Keeps the guess field and the screen's state in step.

use super::{
    state::{Entry, EntryAction, WithEntry},
    typed_guess::TypedGuess,
};
use crate::{
    browser::input::{self, Focus},
    rules::numbers::{Notes, Variant},
    ui::{
        play::ScreenHandle,
        widgets::{focus, use_focus, use_listeners},
    },
};
use gloo_events::EventListener;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// What the field and the keypad show, and where they send their actions.
#[derive(Clone, PartialEq)]
pub struct EntryView {
    pub entry: Entry,
    pub codes: Variant,
    pub notes: Notes,
    /// For a secret that is typed beside the one who must guess it.
    pub is_masked: bool,
    pub field: NodeRef,
    pub on_action: Callback<EntryAction>,
}

impl EntryView {
    /// For a tap on a digit of the board.
    pub fn on_note(&self) -> Option<Callback<(usize, u8)>> {
        self.entry
            .is_noting
            .then(|| self.on_action.reform(|(place, digit)| EntryAction::NoteOnBoard(place, digit)))
    }
}

/// The field takes the focus whenever `occasion` changes.
#[hook]
pub fn use_entry<S: WithEntry, T: PartialEq + 'static>(
    screen: &ScreenHandle<S>,
    codes: Variant,
    notes: Notes,
    occasion: T,
) -> EntryView {
    let field = use_focus(occasion);
    let on_action = Callback::clone(&use_memo((), |_| editor(screen, &field)));
    use_listeners(|| vec![listen(on_action.clone(), field.clone())]);
    EntryView { entry: screen.read().entry().clone(), codes, notes, is_masked: false, field, on_action }
}

pub fn typed_in(field: &HtmlInputElement) -> TypedGuess {
    let [start, end] =
        [field.selection_start(), field.selection_end()].map(|end| end.ok().flatten().unwrap_or(0));
    TypedGuess::new(field.value(), start..end)
}

/// Sends actions that edit the guess. The field shows the result at once rather than at the next
/// render, so that text which the browser puts in meanwhile lands in the right place.
fn editor<S: WithEntry>(screen: &ScreenHandle<S>, field: &NodeRef) -> Callback<EntryAction> {
    let (screen, field) = (screen.clone(), field.clone());
    Callback::from(move |action| {
        let typed = || screen.read().entry().typed.clone();
        let send = |action| {
            if action != EntryAction::Edited(typed()) {
                screen.dispatch(S::action(action));
            }
        };
        let field = field.cast::<HtmlInputElement>().filter(|_| !matches!(action, EntryAction::Edited(_)));
        let Some(field) = field else { return send(action) };
        // A selection made with the mouse has raised no event that the state follows.
        if field.value() == typed().text() {
            send(EntryAction::Edited(typed_in(&field)));
        }
        send(action);
        let typed = typed();
        if typed != typed_in(&field) {
            field.set_value(typed.text());
            let _ = field.set_selection_range(typed.selection().start, typed.selection().end);
        }
    })
}

/// Typing works wherever the focus is.
fn listen(on_action: Callback<EntryAction>, field: NodeRef) -> EventListener {
    input::listen_to_keys(move |key, _| {
        let typed = field.cast::<HtmlInputElement>().map(|field| typed_in(&field));
        let action = match (key.name.as_str(), key.digit(), typed) {
            ("Enter", ..) if key.focus == Focus::Page => EntryAction::Submit,
            ("Backspace", ..) => EntryAction::Erase,
            // The caret alone cannot go on past the text.
            ("ArrowRight", _, Some(typed)) if key.focus == Focus::Field && typed.is_caret_at_end() => {
                EntryAction::ChooseBox(typed.caret_place() + 1)
            }
            (_, Some(digit), _) => EntryAction::Digit(digit),
            _ => return false,
        };
        focus(&field);
        on_action.emit(action);
        true
    })
}
