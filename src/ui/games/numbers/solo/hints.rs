//! The coach's help: first what follows from the clues, and then the numbers left and a guess.

use super::state::Told;
use crate::coach::numbers::puzzle::next_news;
use crate::coach::numbers::{Advice, Hint, HintQuestion};
use crate::rules::numbers::Notes;
use crate::text::numbers;
use crate::ui::games::numbers::code_list::code_list;
use crate::ui::games::numbers::tiles::{colours_class, with_shapes};
use crate::ui::games::numbers::{steps, words};
use crate::ui::play::{CoachWait, use_answer};
use crate::ui::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct HintCardProps {
    pub question: HintQuestion,
    /// The marks on screen. What they said when the card opened is not told again.
    pub notes: Notes,
    /// The search starts with the first press, so the second seldom waits.
    pub presses: u32,
    pub first_reason: usize,
    pub on_what_else: Callback<usize>,
    /// Whenever it shows something new.
    pub on_told: Callback<Told>,
}

#[component]
pub fn HintCard(props: &HintCardProps) -> Html {
    let HintCardProps { question, notes, presses, first_reason, on_what_else, on_told } = props;
    let HintQuestion { variant, ref clues } = *question;
    let asked = use_answer(question.clone());
    let known = *use_memo((), |()| *notes);
    let reasons = asked.answer.as_ref().map_or(&[][..], |hint| &hint.reasons);
    let place = if *presses == 1 { next_news(reasons, *first_reason, known, variant.places()) } else { None };
    let told = match place {
        Some(place) => Some(Told::of(&reasons[place], clues.len())),
        None => asked.answer.as_ref().map(|_| Told::default()),
    };
    let on_told = on_told.clone();
    use_effect_with(told, move |told| {
        if let Some(told) = told {
            on_told.emit(told.clone());
        }
    });
    let (has_failed, ask_again) = (asked.has_failed, asked.ask_again.clone());
    use_effect_with(*presses, move |_| {
        if has_failed {
            ask_again.emit(());
        }
    });

    let wait = html! { <CoachWait {has_failed} on_ask_again={&asked.ask_again} /> };
    let Some(hint) = &asked.answer else { return wait };
    if let Some(place) = place {
        let next = next_news(reasons, place + 1, known, variant.places());
        return html! {
            <>
                <p>{with_shapes(&words::in_own_terms(variant, steps::sentences(&reasons[place], clues, variant).join(" ")))}</p>
                <p class="soft step-count">
                    {numbers::press_again()}
                    if let Some(next) = next {
                        <Button class="quiet" label={numbers::what_else()} on_press={on_what_else.reform(move |()| next)} />
                    }
                </p>
            </>
        };
    }
    let count = hint.survey.count;
    let left = if colours_class(variant).is_some() {
        numbers::secrets_possible(count)
    } else {
        numbers::still_possible(count)
    };
    html! {
        <>
            <p><b>{left}</b></p>
            if *presses == 1 {
                <p>{numbers::press_again()}</p>
            } else if let Some(advice) = hint.advice {
                {best_guess(hint, advice, question)}
            } else {
                {wait}
            }
        </>
    }
}

fn best_guess(hint: &Hint, advice: Advice, HintQuestion { variant, clues }: &HintQuestion) -> Html {
    let (guess, secrets) = (words::code(*variant, advice.guess), hint.survey.count);
    let (mean, turns_left) = (f64::from(advice.total) / f64::from(secrets), variant.limit() - clues.len());
    let most_left = hint.split.as_ref().map_or(secrets, |split| split.most_left());
    let mut sentence = match most_left {
        _ if secrets == 1 => numbers::only_number(guess),
        _ if advice.plays_for_the_win => numbers::best_chance(guess, format::chance(mean), turns_left),
        1 => numbers::tells_apart(guess),
        _ => numbers::best_guess(guess, most_left),
    };
    if secrets > 1 && hint.survey.short_list.contains(&advice.guess) {
        sentence = format!("{sentence} {}", numbers::could_win());
    }
    let certainty = words::certainty(advice.proven);
    let figures = html! {
        <>
            if advice.plays_for_the_win {
                <p>{numbers::plays_for_the_win(certainty)}</p>
            } else {
                <p>{numbers::mean_to_come(format::decimal(mean, 3), certainty)}</p>
            }
            <ol class="places">
                for (place, &possible) in (1..).zip(&hint.survey.digits_by_place) {
                    <Place {place} {possible} symbols={variant.symbols()} />
                }
            </ol>
        </>
    };
    html! {
        <>
            <p>{with_shapes(&sentence)}</p>
            if secrets > 1 {
                {code_list(*variant, &hint.survey.short_list)}
            }
            <SecondTiers tiers={vec![(common::more(), figures)]} />
        </>
    }
}

fn spaced(digits: &[u8]) -> String {
    Vec::from_iter(digits.iter().map(u8::to_string)).join(" ")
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
