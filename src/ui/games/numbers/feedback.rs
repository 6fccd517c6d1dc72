use crate::rules::numbers::{Clue, Feedback as Answer};
use crate::text::numbers;
use crate::ui::prelude::*;

/// An answer, as pegs and as xAyB. The pegs differ in shape as well as colour. They lie in two
/// heaps and never in a row, with none for a miss, so that no peg seems to belong to a place.
#[autoprops]
#[component]
pub fn Feedback(clue: &Clue) -> Html {
    let (a, b) = (usize::from(clue.feedback.a), usize::from(clue.feedback.b));
    html! {
        <span class="feedback">
            <span class="pegs">
                for (class, count) in [("a", a), ("b", b)] {
                    <span>for _ in 0..count { <i {class} /> }</span>
                }
            </span>
            <b>
                <span class={if a > 0 { "a" } else { "soft" }}>{format!("{a}A")}</span>
                <span class={if b > 0 { "b" } else { "soft" }}>{format!("{b}B")}</span>
            </b>
        </span>
    }
}

/// An answer in words, for a player's first.
pub fn explain(Answer { a, b }: Answer) -> Html {
    if a + b == 0 {
        return html! { <p class="tip"><span><b>{"0A0B: "}</b>{numbers::lesson_none()}</span></p> };
    }
    html! {
        <p class="tip">
            <span><b class="a">{format!("{a}A:")}</b>{" "}{numbers::lesson_a(a)}</span>
            <span><b class="b">{format!("{b}B:")}</b>{" "}{numbers::lesson_b(b)}</span>
        </p>
    }
}
