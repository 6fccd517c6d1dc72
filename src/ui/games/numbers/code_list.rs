use super::tiles::with_shapes;
use super::words;
use crate::rules::numbers::{Code, Variant};
use crate::text::numbers;
use crate::ui::prelude::*;

/// The few secrets that are still possible.
pub fn code_list(variant: Variant, codes: &[Code]) -> Html {
    html! {
        if !codes.is_empty() {
            <ul class="candidates" aria-label={numbers::candidates()}>
                for &code in codes {
                    <li>{with_shapes(&words::code(variant, code))}</li>
                }
            </ul>
        }
    }
}
