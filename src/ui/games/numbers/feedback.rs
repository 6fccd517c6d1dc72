use crate::{
    rules::numbers::{Clue, Feedback as Answer},
    text::numbers,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FeedbackProps {
    pub clue: Clue,
}

/// An answer, as pegs and as xAyB. The pegs differ in shape as well as colour.
#[component]
pub fn Feedback(FeedbackProps { clue }: &FeedbackProps) -> Html {
    let (a, b) = (usize::from(clue.feedback.a), usize::from(clue.feedback.b));
    let class_of = |peg| if peg < a { Some("a") } else { (peg < a + b).then_some("b") };
    html! {
        <span class="feedback">
            <span class="pegs">
                for peg in 0..clue.guess.digits().len() {
                    <i class={class_of(peg)} />
                }
            </span>
            <b><span class="a">{format!("{a}A")}</span><span class="b">{format!("{b}B")}</span></b>
        </span>
    }
}

/// An answer in words, for a player's first.
pub fn explain(Answer { a, b }: Answer) -> Html {
    if a + b == 0 {
        return html! { <p class="lesson"><span><b>{"0A0B: "}</b>{numbers::lesson_none()}</span></p> };
    }
    html! {
        <p class="lesson">
            <span><b class="a">{format!("{a}A:")}</b>{" "}{numbers::lesson_a(a)}</span>
            <span><b class="b">{format!("{b}B:")}</b>{" "}{numbers::lesson_b(b)}</span>
        </p>
    }
}
