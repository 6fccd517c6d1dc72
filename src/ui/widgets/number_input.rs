use crate::rules::typing;
use crate::text::common;
use std::ops::RangeInclusive;

/// The number typed into a field, or the message that says what is wrong with it.
pub fn read_number(typed: &str, label: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let number = typing::typed_number(typed).filter(|number| range.contains(number));
    number.ok_or_else(|| common::out_of_range(label, *range.start(), *range.end()))
}
