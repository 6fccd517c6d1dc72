//! The coach's help, in two steps.

use crate::coach::numbers::{Advice, Hint};
use crate::rules::numbers::{Notes, Variant};
use crate::text::numbers;
use crate::ui::games::numbers::tiles::{Tiles, colours_class, tiles_of};
use crate::ui::games::numbers::words;
use crate::ui::play::{CoachCard, CoachWait};
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn HintCard(
    hint: &Option<Hint>,
    has_failed: bool,
    wants_advice: bool,
    variant: &Variant,
    turns_left: usize,
    on_ask_again: &Callback<()>,
    on_close: &Callback<()>,
) -> Html {
    let wait = html! { <CoachWait {has_failed} {on_ask_again} /> };
    html! {
        <CoachCard {on_close}>
            if let Some(Hint { survey, advice, .. }) = hint {
                <p><b>{numbers::still_possible(survey.count)}</b></p>
                if !wants_advice {
                    <p>{numbers::press_again()}</p>
                } else if let Some(advice) = advice {
                    <p>{advice_sentence(advice, survey.count, turns_left)}</p>
                    if colours_class(*variant).is_some() {
                        <div class="row" aria-hidden="true">
                            <Tiles tiles={tiles_of(advice.guess, Notes::default())} />
                        </div>
                    }
                } else {
                    {wait}
                }
                <ol class="places">
                    for (place, &possible) in (1..).zip(&survey.digits_by_place) {
                        <Place {place} {possible} symbols={variant.symbols()} />
                    }
                </ol>
                if !survey.short_list.is_empty() {
                    <p class="candidates">{spaced(&survey.short_list)}</p>
                }
            } else {
                {wait}
            }
        </CoachCard>
    }
}

fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn advice_sentence(advice: &Advice, secrets: u32, turns_left: usize) -> String {
    let (guess, certainty) = (advice.guess.to_string(), words::certainty(advice.proven));
    let mean = f64::from(advice.total) / f64::from(secrets);
    if secrets == 1 {
        numbers::only_number(guess)
    } else if advice.plays_for_the_win {
        numbers::best_chance(guess, format::chance(mean), turns_left, certainty)
    } else {
        numbers::best_guess(guess, format::decimal(mean, 3), certainty)
    }
}

/// The digits that can still stand in one place.
#[autoprops]
#[component]
fn Place(
    place: u32,
    /// A bit for each digit.
    possible: u32,
    symbols: u8,
) -> Html {
    let is_possible = |digit: &u8| possible >> digit & 1 == 1;
    let (left, ruled_out): (Vec<u8>, Vec<u8>) = (0..symbols).partition(is_possible);
    let sentence = match left[..] {
        [digit] => numbers::place_certain(place, digit),
        _ if ruled_out.is_empty() => numbers::place_open(place),
        _ => numbers::place_ruled_out(place, spaced(&ruled_out)),
    };
    html! {
        <li title={sentence.clone()}>
            <span class={(left.len() == 1).then_some("certain")} aria-hidden="true">
                for digit in 0..symbols {
                    <@{if is_possible(&digit) { "b" } else { "s" }} data-digit={digit.to_string()}>
                        <span>{digit}</span>
                    </@>
                }
            </span>
            <span class="unseen">{sentence}</span>
        </li>
    }
}
