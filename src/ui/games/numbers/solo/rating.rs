//! A finished game's rating: as skill and luck for everyone, and as "From perfect" for the expert.

use crate::rules::Rating;
use crate::text::numbers;
use crate::ui::prelude::*;

/// The luck, in guesses, from which each word but the last applies.
const LUCK_FROM: [f64; 4] = [1.2, 0.4, -0.4, -1.2];

pub fn skill(rating: Rating, luck: Option<f64>) -> Html {
    let word = |luck: f64| &numbers::luck_words()[LUCK_FROM.iter().filter(|&&from| luck < from).count()];
    html! {
        <>
            <span aria-hidden="true">{common::skill()}</span>
            <b role="group" aria-label={common::skill()}>{format::skill(rating)}</b>
            if let Some(luck) = luck {
                <span>{word(luck)}</span>
            }
        </>
    }
}

pub fn from_perfect(rating: Rating, is_given_up: bool) -> Html {
    html! {
        <p class="from-perfect soft">
            <span aria-hidden="true">{common::from_perfect()}</span>
            <b role="group" aria-label={common::from_perfect()}>{format::rating(rating)}</b>
            <span>
                {if is_given_up { numbers::rating_so_far() } else { numbers::rating_means() }}
                {rating.is_estimate.then(|| format!(" ({})", numbers::estimate()))}
            </span>
        </p>
    }
}
