use super::fields::TextField;
use super::hooks::setter;
use crate::rules::typing;
use crate::text::common;
use std::ops::RangeInclusive;
use yew::prelude::*;

/// The number typed into a field, or the message that says what is wrong with it.
pub fn read_number(typed: &str, label: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let number = typing::typed_number(typed).filter(|number| range.contains(number));
    number.ok_or_else(|| common::out_of_range(label, *range.start(), *range.end()))
}

pub fn number_field(id: &'static str, label: &'static str, typed: &UseStateHandle<String>) -> Html {
    html! { <TextField {id} {label} value={(**typed).clone()} on_change={setter(typed)} is_numeric=true /> }
}
