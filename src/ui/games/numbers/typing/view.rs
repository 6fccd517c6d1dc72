//! Keeps the guess field and the screen's state in step.

use super::state::{Typing, TypingAction, WithTyping};
use super::typed_guess::TypedGuess;
use crate::browser::input::{self, Focus};
use crate::rules::numbers::{Notes, Variant};
use crate::ui::play::ScreenHandle;
use crate::ui::prelude::*;
use gloo_events::EventListener;
use web_sys::HtmlInputElement;

/// What the field and the keypad show, and where they send their actions.
#[derive(Clone, PartialEq)]
pub struct TypingView {
    pub typing: Typing,
    pub codes: Variant,
    pub notes: Notes,
    /// For a secret that is typed beside the one who must guess it.
    pub is_masked: bool,
    pub field: NodeRef,
    pub on_action: Callback<TypingAction>,
}

impl TypingView {
    /// For a tap on a digit of the board.
    pub fn on_note(&self) -> Option<Callback<(usize, u8)>> {
        self.typing
            .is_noting
            .then(|| self.on_action.reform(|(place, digit)| TypingAction::NoteOnBoard(place, digit)))
    }
}

/// The field takes the focus whenever `occasion` changes.
#[hook]
pub fn use_typing<S: WithTyping, T: PartialEq + 'static>(
    screen: &ScreenHandle<S>,
    codes: Variant,
    occasion: T,
) -> TypingView {
    let field = use_focus(occasion);
    let on_action = Callback::clone(&use_memo((), |_| editor(screen, &field)));
    use_listeners(|| vec![listen(on_action.clone(), field.clone())]);
    let state = screen.read();
    TypingView {
        typing: state.typing().clone(),
        codes,
        notes: state.shown_notes(),
        is_masked: false,
        field,
        on_action,
    }
}

pub fn typed_in(field: &HtmlInputElement) -> TypedGuess {
    let [start, end] =
        [field.selection_start(), field.selection_end()].map(|end| end.ok().flatten().unwrap_or(0));
    TypedGuess::new(field.value(), start..end)
}

/// Sends actions that edit the guess. The field shows the result at once rather than at the next
/// render, so that text which the browser puts in meanwhile lands in the right place.
fn editor<S: WithTyping>(screen: &ScreenHandle<S>, field: &NodeRef) -> Callback<TypingAction> {
    let (screen, field) = (screen.clone(), field.clone());
    Callback::from(move |action| {
        let typed = || screen.read().typing().typed.clone();
        let send = |action| {
            if action != TypingAction::Edited(typed()) {
                screen.dispatch(S::action(action));
            }
        };
        if let TypingAction::Edited(_) = action {
            return send(action);
        }
        let Some(field) = field.cast::<HtmlInputElement>() else { return send(action) };
        // A selection made with the mouse has raised no event that the state follows.
        if field.value() == typed().text() {
            send(TypingAction::Edited(typed_in(&field)));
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
fn listen(on_action: Callback<TypingAction>, field: NodeRef) -> EventListener {
    input::listen_to_keys(move |key, _| {
        let typed = field.cast::<HtmlInputElement>().map(|field| typed_in(&field));
        let action = match (key.name.as_str(), key.digit(), typed) {
            ("Enter", ..) if key.focus == Focus::Page => TypingAction::Submit,
            ("Backspace", ..) => TypingAction::Erase,
            // The caret alone cannot go on past the text.
            ("ArrowRight", _, Some(typed)) if key.focus == Focus::Field && typed.is_caret_at_end() => {
                TypingAction::ChooseBox(typed.caret_place() + 1)
            }
            (_, Some(digit), _) => TypingAction::Digit(digit),
            _ => return false,
        };
        focus(&field);
        on_action.emit(action);
        true
    })
}
