use super::state::TypingAction;
use super::typed_guess::GAP;
use super::view::TypingView;
use crate::rules::numbers::{Mark, Refusal};
use crate::text::numbers;
use crate::ui::games::numbers::tiles::mark_class;
use crate::ui::games::numbers::words;
use crate::ui::play::Speech;
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn Keypad(
    view: &TypingView,
    /// What the bull says above the keys, unless he has something more pressing.
    prompt: &Html,
    #[prop_or_default] warning: &Option<String>,
    /// A hint that the player has asked for.
    #[prop_or_default]
    coach: &Option<Html>,
    #[prop_or(true)] has_notes: bool,
    /// Without them there are only the digits.
    #[prop_or(true)]
    has_controls: bool,
    #[prop_or(numbers::guess())] submit_label: &'static str,
    /// A button of the screen's own, such as Hint.
    #[prop_or_default]
    children: &Html,
) -> Html {
    let TypingView { typing, codes, notes, on_action, .. } = view;
    let sends = |action: TypingAction| on_action.reform(move |()| action.clone());
    let key = |digit: u8| {
        let mark = notes.shown_mark(digit, typing.note_place);
        let label = match mark {
            Mark::None => None,
            Mark::RuledOut => Some(numbers::ruled_out_key(digit)),
            Mark::Certain => Some(numbers::certain_key(digit)),
        };
        html! {
            <button
                type="button"
                class={classes!("digit", mark_class(mark))}
                data-digit={digit.to_string()}
                aria-label={label}
                onclick={sends(TypingAction::Digit(digit)).reform(drop)}
            >
                <span>{digit}</span>
            </button>
        }
    };
    let (prompt, note_place) = match typing.note_place {
        _ if !typing.is_noting => (prompt.clone(), None),
        None => (numbers::notes_on().into(), Some(numbers::any_place().into())),
        Some(place) => (numbers::notes_on_place(place + 1).into(), Some(numbers::place(place + 1))),
    };
    let warning = match typing.refusal {
        Some(Refusal::NotADigit(GAP)) => Some(numbers::fill_boxes().into()),
        Some(Refusal::Repeated(_)) if view.is_masked => Some(numbers::repeated_unseen().into()),
        Some(refusal) => Some(words::refusal(refusal, *codes)),

        None => warning.clone(),
    };
    let speech = match (warning, coach) {
        (Some(message), _) => html! { <Speech><Alert {message} /></Speech> },
        (None, Some(coach)) => coach.clone(),
        (None, None) => html! { <Speech>{prompt}</Speech> },
    };
    // A press leaves the focus in the guess field, so that Enter still submits.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <>
            <div class="strip">{speech}</div>
            <div
                class={classes!("keypad", typing.is_noting.then_some("noting"))}
                role="group"
                aria-label={numbers::keypad()}
                {onmousedown}
            >
                <div class="digits" data-across={codes.symbols().div_ceil(2).to_string()}>
                    {for (1..codes.symbols()).chain([0]).map(key)}
                </div>
                <div class="controls" hidden={!has_controls}>
                    if has_notes {
                        <Toggle
                            label={numbers::notes()}
                            is_on={typing.is_noting}
                            on_press={sends(TypingAction::ToggleNotes)}
                        />
                    }
                    {children.clone()}
                    if let Some::<String>(label) = note_place {
                        <Button class="note-place" {label} on_press={sends(TypingAction::NextNotePlace)} />
                    } else {
                        <button
                            type="button"
                            aria-label={numbers::erase()}
                            onclick={sends(TypingAction::Erase).reform(drop)}
                        >
                            <Icon name="erase" />
                        </button>
                    }
                    <Button class="primary" label={submit_label} on_press={sends(TypingAction::Submit)} />
                </div>
            </div>
        </>
    }
}
