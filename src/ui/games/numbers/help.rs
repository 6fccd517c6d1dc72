//! The rules of the game that is on screen, with an example that fits it.

use super::board::ClueRow;
use super::tiles::colours_class;
use crate::rules::numbers::{Clue, Code, Variant};
use crate::text::numbers;
use crate::ui::prelude::*;

/// A secret and a guess of six places, which still make the point when they are cut short.
fn example_digits(variant: Variant) -> [[u8; 6]; 2] {
    match variant {
        Variant { repeats: true, .. } => [[1, 2, 3, 4, 5, 0], [1, 1, 2, 2, 2, 2]],
        _ if variant.symbols() == 10 => [[0, 3, 5, 9, 1, 7], [0, 2, 4, 5, 6, 8]],
        _ => [[0, 3, 5, 1, 4, 2], [0, 5, 4, 2, 1, 3]],
    }
}

pub fn example(variant: Variant) -> (Code, Clue) {
    let [secret, guess] = example_digits(variant)
        .map(|digits| variant.code(&digits[..variant.places()]).expect("a legal code"));
    (secret, Clue { guess, feedback: secret.answer(guess) })
}

/// What the answers mean.
pub fn scoring(variant: Variant) -> Html {
    let (secret, clue) = example(variant);
    let misplaced = clue.guess.digits()[1..].iter().filter(|digit| secret.digits().contains(digit));
    let explanation = match clue.feedback.b {
        _ if variant.repeats => numbers::help_repeats().into(),
        0 => numbers::help_placed().into(),
        b => format!("{} {}", numbers::help_placed(), numbers::help_misplaced(format::list(misplaced), b)),
    };
    html! {
        <div class={classes!("stack", colours_class(variant))}>
            <p>{numbers::help_answers()}</p>
            <p>{numbers::help_example(secret.to_string(), clue.guess.to_string())}</p>
            <ClueRow {clue} />
            <p>{explanation}</p>
        </div>
    }
}

/// For a game in which the player guesses.
pub fn with_goal(goal: String, variant: Variant) -> Html {
    html! {
        <div class="stack">
            <p>{goal}</p>
            {scoring(variant)}
            <p>{numbers::help_typing()}</p>
            <p>{numbers::help_notes()}</p>
        </div>
    }
}

pub fn solo(variant: Variant) -> Html {
    let (places, highest, tries) = (variant.places(), variant.symbols() - 1, variant.limit());
    let sentences = [
        Some(match variant.repeats {
            _ if colours_class(variant).is_some() => numbers::help_goal_shapes(tries),
            true => numbers::help_goal_repeats(places, highest, tries),
            false => numbers::help_goal(places, highest, tries),
        }),
        variant.strict.then(|| numbers::help_strict().into()),
        Some(numbers::help_hint().into()),
    ];
    with_goal(Vec::from_iter(sentences.into_iter().flatten()).join(" "), variant)
}

pub fn puzzle() -> Html {
    with_goal(numbers::help_puzzle().into(), Variant::CLASSIC)
}
