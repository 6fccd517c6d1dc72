//! Forms and their fields. A field shows the value that it is given, and reports each change.

use std::ops::RangeInclusive;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;
use yew_autoprops::autoprops;

fn input_of(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

#[autoprops]
#[component]
pub fn Form(#[prop_or("stack")] class: &'static str, on_submit: &Callback<()>, children: &Html) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form {class} {onsubmit} novalidate=true>{children.clone()}</form> }
}

#[autoprops]
#[component]
pub fn TextField(
    id: &AttrValue,
    label: &AttrValue,
    value: &AttrValue,
    on_change: &Callback<String>,
    /// Asks a phone for its keyboard of digits.
    #[prop_or_default]
    is_numeric: bool,
    #[prop_or_default] node: &NodeRef,
) -> Html {
    html! {
        <label class="field">
            <span>{label}</span>
            <input
                {id}
                ref={node}
                {value}
                inputmode={if is_numeric { "numeric" } else { "text" }}
                autocomplete="off"
                spellcheck="false"
                oninput={on_change.reform(|event: InputEvent| input_of(&event).value())}
            />
        </label>
    }
}

#[autoprops]
#[component]
pub fn Checkbox(label: &AttrValue, checked: bool, on_change: &Callback<bool>) -> Html {
    let onchange = on_change.reform(|event: Event| input_of(&event).checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{label}</label> }
}

#[autoprops]
#[component]
pub fn Select(
    id: &AttrValue,
    label: &AttrValue,
    options: &Vec<String>,
    selected: usize,
    /// With the index of the option.
    on_change: &Callback<usize>,
) -> Html {
    let onchange = on_change.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    html! {
        <label class="field">
            <span>{label}</span>
            <select {id} {onchange}>
                for (index, name) in options.iter().enumerate() {
                    <option value={index.to_string()} selected={index == selected}>{name}</option>
                }
            </select>
        </label>
    }
}

#[autoprops]
#[component]
pub fn Slider(
    label: &AttrValue,
    range: &RangeInclusive<u32>,
    value: u32,
    /// The value as a screen reader should say it.
    #[prop_or_default]
    spoken: &Option<AttrValue>,
    on_change: &Callback<u32>,
) -> Html {
    html! {
        <input
            type="range"
            aria-label={label}
            aria-valuetext={spoken.clone()}
            min={range.start().to_string()}
            max={range.end().to_string()}
            value={value.to_string()}
            oninput={on_change.reform(|event: InputEvent| input_of(&event).value_as_number() as u32)}
        />
    }
}
