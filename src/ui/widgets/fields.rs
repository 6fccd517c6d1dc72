//! Forms and their fields. A field shows the value that it is given, and reports each change.

use std::ops::RangeInclusive;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

fn input_of(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

#[derive(PartialEq, Properties)]
pub struct FormProps {
    #[prop_or("stack")]
    pub class: &'static str,
    pub on_submit: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Form(FormProps { class, on_submit, children }: &FormProps) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form class={*class} {onsubmit} novalidate=true>{children.clone()}</form> }
}

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub id: AttrValue,
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_change: Callback<String>,
    /// Asks a phone for its keyboard of digits.
    #[prop_or_default]
    pub is_numeric: bool,
    #[prop_or_default]
    pub node: NodeRef,
}

#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    html! {
        <label class="field">
            <span>{&props.label}</span>
            <input
                id={&props.id}
                ref={&props.node}
                value={&props.value}
                inputmode={if props.is_numeric { "numeric" } else { "text" }}
                autocomplete="off"
                spellcheck="false"
                oninput={props.on_change.reform(|event: InputEvent| input_of(&event).value())}
            />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Checkbox(CheckboxProps { label, checked, on_change }: &CheckboxProps) -> Html {
    let onchange = on_change.reform(|event: Event| input_of(&event).checked());
    html! { <label class="check"><input type="checkbox" checked={*checked} {onchange} />{label}</label> }
}

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub id: AttrValue,
    pub label: AttrValue,
    pub options: Vec<String>,
    pub selected: usize,
    /// With the index of the option.
    pub on_change: Callback<usize>,
}

#[component]
pub fn Select(SelectProps { id, label, options, selected, on_change }: &SelectProps) -> Html {
    let onchange = on_change.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    html! {
        <label class="field">
            <span>{label}</span>
            <select {id} {onchange}>
                for (index, name) in options.iter().enumerate() {
                    <option value={index.to_string()} selected={index == *selected}>{name}</option>
                }
            </select>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct SliderProps {
    pub label: AttrValue,
    pub range: RangeInclusive<u32>,
    pub value: u32,
    /// The value as a screen reader should say it.
    #[prop_or_default]
    pub spoken: Option<AttrValue>,
    pub on_change: Callback<u32>,
}

#[component]
pub fn Slider(SliderProps { label, range, value, spoken, on_change }: &SliderProps) -> Html {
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
