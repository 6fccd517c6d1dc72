use super::state::Action;
use crate::{
    rules::numbers::{Mark, Notes},
    text::{common, numbers},
    ui::widgets::{Button, Icon, Toggle},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct KeypadProps {
    pub symbols: u8,
    pub notes: Notes,
    pub is_noting: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Keypad(KeypadProps { symbols, notes, is_noting, on_action }: &KeypadProps) -> Html {
    let key = |digit: u8| {
        let (class, label) = match notes.mark(digit) {
            Mark::None => (None, None),
            Mark::RuledOut => (Some("ruled-out"), Some(numbers::ruled_out_key(digit))),
            Mark::Certain => (Some("certain"), Some(numbers::certain_key(digit))),
        };
        let onclick = on_action.reform(move |_| Action::Digit(digit));
        html! { <button type="button" class={classes!("digit", class)} aria-label={label} {onclick}>{digit}</button> }
    };
    // A press leaves the focus in the guess field, so that Enter still submits.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <div class={classes!("keypad", is_noting.then_some("noting"))} role="group" aria-label={numbers::keypad()} {onmousedown}>
            <div class="digits">{for (1..*symbols).chain([0]).map(key)}</div>
            <div class="controls">
                <Toggle label={numbers::notes()} is_on={*is_noting} on_press={on_action.reform(|()| Action::ToggleNotes)} />
                <Button label={common::hint()} on_press={on_action.reform(|()| Action::Hint)} />
                <button type="button" aria-label={numbers::erase()} onclick={on_action.reform(|_| Action::Erase)}>
                    <Icon name="erase" />
                </button>
                <Button class="primary" label={numbers::guess()} on_press={on_action.reform(|()| Action::Submit)} />
            </div>
        </div>
    }
}
