use super::{state::EntryAction, typed_guess::GAP, typing::EntryView};
use crate::{
    rules::numbers::{Mark, Refusal},
    text::numbers,
    ui::{
        games::numbers::{tiles::mark_class, words},
        widgets::{Alert, Button, Icon, Toggle},
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct KeypadProps {
    pub view: EntryView,
    /// Stands above the keys, unless a refusal or the notes have something to say.
    pub prompt: String,
    /// Has the prompt announced as a warning.
    #[prop_or_default]
    pub is_warning: bool,
    #[prop_or(true)]
    pub has_notes: bool,
    #[prop_or(numbers::guess())]
    pub submit_label: &'static str,
    /// A button of the screen's own, such as Hint.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Keypad(props: &KeypadProps) -> Html {
    let EntryView { entry, codes, notes, on_action, .. } = &props.view;
    let sends = |action: EntryAction| on_action.reform(move |()| action.clone());
    let key = |digit: u8| {
        let mark = notes.shown_mark(digit, entry.note_place);
        let label = match mark {
            Mark::None => None,
            Mark::RuledOut => Some(numbers::ruled_out_key(digit)),
            Mark::Certain => Some(numbers::certain_key(digit)),
        };
        html! {
            <button type="button" class={classes!("digit", mark_class(mark))} data-digit={digit.to_string()} aria-label={label} onclick={sends(EntryAction::Digit(digit)).reform(drop)}>
                <span>{digit}</span>
            </button>
        }
    };
    let (prompt, note_place) = match entry.note_place {
        _ if !entry.is_noting => (props.prompt.clone(), None),
        None => (numbers::notes_on().into(), Some(numbers::any_place().into())),
        Some(place) => (numbers::notes_on_place(place + 1), Some(numbers::place(place + 1))),
    };
    let warning = entry.refusal.map(|refusal| match refusal {
        Refusal::NotADigit(GAP) => numbers::fill_boxes().into(),
        Refusal::Repeated(_) if props.view.is_masked => numbers::repeated_unseen().into(),
        _ => words::refusal(refusal, *codes),
    });
    // A press leaves the focus in the guess field, so that Enter still submits.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <>
            <div class="message">
                if let Some(message) = warning.or((props.is_warning && !entry.is_noting).then(|| prompt.clone())) {
                    <Alert {message} />
                } else {
                    <p class="soft">{prompt}</p>
                }
            </div>
            <div class={classes!("keypad", entry.is_noting.then_some("noting"))} role="group" aria-label={numbers::keypad()} {onmousedown}>
                <div class="digits" data-across={codes.symbols().div_ceil(2).to_string()}>{for (1..codes.symbols()).chain([0]).map(key)}</div>
                <div class="controls">
                    if props.has_notes {
                        <Toggle label={numbers::notes()} is_on={entry.is_noting} on_press={sends(EntryAction::ToggleNotes)} />
                    }
                    {props.children.clone()}
                    if let Some::<String>(label) = note_place {
                        <Button class="note-place" {label} on_press={sends(EntryAction::NextNotePlace)} />
                    } else {
                        <button type="button" aria-label={numbers::erase()} onclick={sends(EntryAction::Erase).reform(drop)}>
                            <Icon name="erase" />
                        </button>
                    }
                    <Button class="primary" label={props.submit_label} on_press={sends(EntryAction::Submit)} />
                </div>
            </div>
        </>
    }
}
