//! The rules of the game that is on screen, with an example that fits it.

use super::board::ClueRow;
use super::tiles::{Tiles, colours_class, tiles_of};
use crate::rules::numbers::{Clue, Code, GAME, Notes, Variant};
use crate::text::numbers;
use crate::ui::play::{Help, HelpStep, lessons_hash};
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

/// A secret, a guess and its answer.
fn example_step(variant: Variant) -> HelpStep {
    let (secret, clue) = example(variant);
    let picture = html! {
        <div class={classes!("example", colours_class(variant))}>
            <span class="soft">{numbers::secret()}</span>
            <div class="row secret"><Tiles tiles={tiles_of(secret, Notes::default())} /></div>
            <span class="soft">{numbers::your_guess()}</span>
            <ClueRow {clue} />
        </div>
    };
    HelpStep::picture_only(picture)
}

/// Why the example has its answer.
fn example_in_words(variant: Variant) -> String {
    let (secret, clue) = example(variant);
    let misplaced = clue.guess.digits()[1..].iter().filter(|digit| secret.digits().contains(digit));
    match clue.feedback.b {
        _ if variant.repeats => numbers::help_repeats().into(),
        0 => numbers::help_placed().into(),
        b => format!("{} {}", numbers::help_placed(), numbers::help_misplaced(format::list(misplaced), b)),
    }
}

/// The goal, and what the answers mean.
fn basics(goal: String, variant: Variant) -> Vec<HelpStep> {
    let (a, b) = match colours_class(variant) {
        Some(_) => (numbers::help_a_shape(), numbers::help_b_shape()),
        None => (numbers::help_a(), numbers::help_b()),
    };
    vec![
        HelpStep::with_art("bull", goal),
        example_step(variant),
        HelpStep::new(html! { <span class="pegs"><i class="a" /></span> }, a),
        HelpStep::new(html! { <span class="pegs"><i class="b" /></span> }, b),
    ]
}

/// For a game in which the player guesses. `further` is what else there is to say of this way to play.
pub fn guessing(goal: String, variant: Variant, further: &str) -> Help {
    let mut steps = basics(goal, variant);
    if variant.strict {
        steps.push(HelpStep::with_icon("tick", numbers::help_strict()));
    }
    steps.push(HelpStep::by_touch(numbers::help_by_touch()));
    steps.push(HelpStep::at_desk("keyboard", numbers::help_by_keys()));
    let more = html! {
        <>
            <p>{example_in_words(variant)}{" "}{numbers::help_answers()}</p>
            <p>{further}</p>
            <p>{numbers::help_typing()}</p>
            <p>{numbers::help_notes()}</p>
        </>
    };
    Help { steps, more, lessons: Some(lessons_hash(GAME)) }
}

pub fn solo(variant: Variant) -> Help {
    let (places, highest, tries) = (variant.places(), variant.symbols() - 1, variant.limit());
    let goal = match variant.repeats {
        _ if colours_class(variant).is_some() => numbers::help_goal_shapes(tries),
        true => numbers::help_goal_repeats(places, highest, tries),
        false => numbers::help_goal(places, highest, tries),
    };
    guessing(goal, variant, numbers::help_hint())
}

pub fn puzzle(codes: Variant) -> Help {
    guessing(numbers::help_puzzle(codes.places()), codes, numbers::help_puzzle_more())
}

pub fn think(variant: Variant) -> Help {
    let more = html! { <><p>{example_in_words(variant)}</p><p>{numbers::help_think_more()}</p></> };
    Help { steps: basics(numbers::help_think().into(), variant), more, lessons: None }
}
