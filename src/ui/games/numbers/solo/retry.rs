//! Says whether a move that was tried again is better.

use crate::coach::numbers::CompareQuestion;
use crate::text::numbers;
use crate::ui::games::numbers::tiles::with_shapes;
use crate::ui::games::numbers::words;
use crate::ui::play::{CoachWait, use_answer};
use crate::ui::prelude::*;

/// Guesses whose costs differ by less are as good as each other.
const NOTICEABLE_COST: f64 = 0.005;

#[derive(Clone, PartialEq, Properties)]
pub struct ComparisonProps {
    /// The old try, and then the new.
    pub question: CompareQuestion,
}

#[component]
pub fn Comparison(ComparisonProps { question }: &ComparisonProps) -> Html {
    let asked = use_answer(question.clone());
    let Some([(old, old_split), (new, new_split)]) = asked.answer else {
        return html! { <CoachWait has_failed={asked.has_failed} on_ask_again={asked.ask_again} /> };
    };
    let [old_guess, new_guess] = question.tries.map(|clue| words::code(question.variant, clue.guess));
    let gain = old.cost() - new.cost();
    let (word, agrees) = if gain.abs() < NOTICEABLE_COST {
        (numbers::retry_same(), new_split.most_left() == old_split.most_left())
    } else if gain < 0.0 {
        (numbers::retry_worse(), new_split.most_left() > old_split.most_left())
    } else if new.cost() == 0.0 {
        (numbers::retry_best(), new_split.most_left() < old_split.most_left())
    } else {
        (numbers::retry_better(), new_split.most_left() < old_split.most_left())
    };
    // The worst case is the plainer reason, but it is the mean that decides.
    let reason = if question.tries[1].is_win() {
        numbers::retry_wins().into()
    } else if new.before == 1 {
        numbers::slip_missed(words::code(question.variant, new.best.guess))
    } else if agrees {
        numbers::retry_most_left(new_guess, new_split.most_left(), old_guess, old_split.most_left())
    } else {
        numbers::retry_on_average().into()
    };
    html! { <p role="status"><b>{word}</b>{" "}{with_shapes(&reason)}</p> }
}
