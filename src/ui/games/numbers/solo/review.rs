//! A finished game, guess by guess, beside the best play.

use crate::browser::parts::{Later, in_part};
use crate::coach::numbers::{Quality, Review, Verdict};
use crate::rules::Rating;
use crate::rules::numbers::{Clue, Notes};
use crate::text::numbers;
use crate::ui::games::numbers::feedback::Feedback;
use crate::ui::games::numbers::tiles::{Tiles, tiles_of};
use crate::ui::games::numbers::words;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FromPerfectProps {
    /// `None` while it is being worked out.
    pub rating: Option<Rating>,
    pub is_given_up: bool,
}

#[component]
pub fn FromPerfect(&FromPerfectProps { rating, is_given_up }: &FromPerfectProps) -> Html {
    html! {
        <p class="rating">
            if let Some(rating) = rating {
                <span aria-hidden="true">{common::from_perfect()}</span>
                <b role="group" aria-label={common::from_perfect()}>{format::rating(rating)}</b>
                <span class="soft">
                    {if is_given_up { numbers::rating_so_far() } else { numbers::rating_means() }}
                    {rating.is_estimate.then(|| format!(" ({})", numbers::estimate()))}
                </span>
            }
        </p>
    }
}

type ShowReview = fn(Vec<Clue>, Review) -> Html;
pub const REVIEW: Later<ShowReview> =
    in_part!(numbers, ShowReview = |clues, review| html! { <ReviewList {clues} {review} /> });

/// A line a guess, which opens to give its reasons.
#[autoprops]
#[component]
fn ReviewList(clues: &Vec<Clue>, review: &Review) -> Html {
    let turning_point = use_reveal();
    let secrets = review.verdicts.first().map_or(1, |first| first.before);
    let line = |(turn, (&clue, verdict)): (usize, (&Clue, &Verdict))| {
        let (is_turning_point, (class, word)) = (review.turning_point() == Some(turn), quality(verdict));
        let left = if clue.is_win() { numbers::found().into() } else { numbers::left(verdict.left) };
        html! {
            <li
                class={classes!(class, is_turning_point.then_some("turning-point"))}
                ref={if is_turning_point { turning_point.clone() } else { NodeRef::default() }}
            >
                <details>
                    <summary class={classes!(clue.is_win().then_some("solved"))}>
                        <Tiles tiles={tiles_of(clue.guess, Notes::default())} />
                        <b class="quality">{word}{cost_in_brief(verdict)}</b>
                        <Feedback {clue} />
                        <Icon name="more" />
                        <span class="left">
                            <Bar part={bar_length(verdict.left)} whole={bar_length(secrets)} />
                            <span>{left}</span>
                            if is_turning_point {
                                <b>{numbers::turning_point()}</b>
                            }
                        </span>
                    </summary>
                    <p>{format!("{} {}", judgement(verdict), luck(clue, verdict))}</p>
                    <p class="soft">{contradiction(&clues[..turn], clue)}</p>
                </details>
            </li>
        }
    };
    html! {
        <ol aria-label={common::review()}>{for clues.iter().zip(&review.verdicts).enumerate().map(line)}</ol>
    }
}

/// Digits rather than amounts, or every bar after the second would be too short to see.
fn bar_length(count: u32) -> u32 {
    u64::from(count).max(1).pow(3).ilog2() + 1
}

/// Its class and its word.
fn quality(verdict: &Verdict) -> (&'static str, &'static str) {
    match verdict.quality() {
        Quality::Best => ("best", numbers::verdict_best()),
        Quality::Good => ("good", numbers::verdict_good()),
        Quality::Loose => ("loose", numbers::verdict_loose()),
        Quality::Mistake => ("mistake", numbers::verdict_mistake()),
    }
}

fn cost_in_brief(verdict: &Verdict) -> Option<String> {
    (verdict.cost() >= 0.005).then(|| format!(" +{}", format::decimal(verdict.cost(), 2)))
}

fn judgement(verdict: &Verdict) -> String {
    let Verdict { best, shortfall, before, .. } = *verdict;
    let (certainty, best_guess) = (words::certainty(verdict.proven), best.guess.to_string());
    let chance = |wins: u32| format::chance(f64::from(wins) / f64::from(before));
    let best_wins = if best.plays_for_the_win { best.total } else { before };
    match (shortfall.cost(), shortfall.wins_forgone) {
        (0, _) if best.plays_for_the_win => numbers::as_likely_as_best(chance(best_wins), certainty),
        (0, _) => numbers::as_good_as_best(certainty),
        (_, 0) => numbers::cost(format::decimal(verdict.cost(), 3), best_guess, certainty),
        (_, forgone) => numbers::chance_forgone(
            chance(best_wins.saturating_sub(forgone)),
            best_guess,
            chance(best_wins),
            certainty,
        ),
    }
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
