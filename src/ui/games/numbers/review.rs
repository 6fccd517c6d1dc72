//! A finished game, guess by guess, beside the best play.

use super::{feedback::Feedback, words};
use crate::{
    coach::numbers::Verdict,
    rules::numbers::Clue,
    text::{format, numbers},
    ui::{play::CoachWait, widgets::Bar},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ReviewProps {
    pub clues: Vec<Clue>,
    /// How many secrets there were at the start.
    pub secrets: u32,
    pub verdicts: Option<Vec<Verdict>>,
    pub has_failed: bool,
    pub on_ask_again: Callback<()>,
}

#[component]
pub fn Review(ReviewProps { clues, secrets, verdicts, has_failed, on_ask_again }: &ReviewProps) -> Html {
    let Some(verdicts) = verdicts else {
        return html! { <CoachWait has_failed={*has_failed} {on_ask_again} /> };
    };
    html! {
        <div class="review">
            <p class="soft">{numbers::review_intro()}</p>
            <ol aria-label={numbers::review()}>
                for (turn, (&clue, verdict)) in clues.iter().zip(verdicts).enumerate() {
                    <li class="card">
                        <div class="heading"><b>{clue.guess.to_string()}</b><Feedback {clue} /></div>
                        <div class="left">
                            <Bar part={bar_length(verdict.left)} whole={bar_length(*secrets)} />
                            <span>{if clue.is_win() { numbers::found().into() } else { numbers::left(verdict.left) }}</span>
                        </div>
                        <p>{format!("{} {}", quality(verdict), luck(clue, verdict))}</p>
                        if let Some(sentence) = contradiction(&clues[..turn], clue) {
                            <p class="soft">{sentence}</p>
                        }
                    </li>
                }
            </ol>
        </div>
    }
}

/// Digits rather than amounts, or every bar after the second would be too short to see.
fn bar_length(count: u32) -> u32 {
    u64::from(count).max(1).pow(3).ilog2() + 1
}

fn quality(verdict: &Verdict) -> String {
    let certainty = words::certainty(verdict.proven);
    if verdict.extra_guesses == 0 {
        return numbers::as_good_as_best(certainty);
    }
    let extra = f64::from(verdict.extra_guesses) / f64::from(verdict.before);
    numbers::cost(format::decimal(extra, 3), verdict.best.to_string(), certainty)
}

fn luck(clue: Clue, verdict: &Verdict) -> String {
    match verdict.luck {
        _ if verdict.before == 1 => String::new(),
        1.. if clue.is_win() => numbers::lucky_win(verdict.before),
        _ if clue.is_win() => numbers::fair_win(verdict.before),
        1.. => numbers::lucky(verdict.usually_left),
        0 => numbers::usual_luck(verdict.usually_left),
        ..0 => numbers::unlucky(verdict.usually_left),
    }
}

/// Why a guess could not have been the secret.
fn contradiction(earlier: &[Clue], clue: Clue) -> Option<String> {
    let (turn, broken) = (1_usize..).zip(earlier).find(|(_, earlier)| !earlier.allows(clue.guess))?;
    let instead = clue.guess.answer(broken.guess);
    Some(numbers::contradiction(
        turn,
        broken.guess.to_string(),
        broken.feedback.to_string(),
        instead.to_string(),
    ))
}
