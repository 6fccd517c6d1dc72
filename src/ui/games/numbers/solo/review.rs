//! A finished game, guess by guess, beside the best play.

use super::slips;
use crate::coach::numbers::{ExplainQuestion, Explanation, Quality, Review, Split, Verdict};
use crate::rules::numbers::{Clue, Code, Notes, Variant};
use crate::text::numbers;
use crate::ui::games::numbers::code_list::code_list;
use crate::ui::games::numbers::feedback::Feedback;
use crate::ui::games::numbers::tiles::{Tiles, tiles_of, with_shapes};
use crate::ui::games::numbers::words;
use crate::ui::play::{NextStep, use_answer};
use crate::ui::prelude::*;

/// Of a split, the largest so many.
const PARTS_SHOWN: usize = 5;

#[derive(Clone, PartialEq, Properties)]
pub struct ReviewListProps {
    pub variant: Variant,
    pub clues: Vec<Clue>,
    pub review: Review,
    /// With the place of the guess in the list.
    pub on_retry: Callback<usize>,
}

/// A line a guess, which opens to give its reasons. That of the turning point is open.
#[component]
pub fn ReviewList(props: &ReviewListProps) -> Html {
    let ReviewListProps { variant, clues, review, .. } = props;
    let best_guesses = review.verdicts.iter().map(|verdict| verdict.best.guess).collect();
    let explanations =
        use_answer(ExplainQuestion { variant: *variant, clues: clues.clone(), best_guesses }).answer;
    let turning_point = use_node_ref();
    use_effect_with((turning_point.clone(), explanations.is_some()), |(node, _)| reveal(node));
    let line = |(turn, (&clue, verdict)): (usize, (&Clue, &Verdict))| {
        let is_turning_point = review.turning_point() == Some(turn);
        let word = if is_turning_point { numbers::turning_point() } else { quality_word(verdict) };
        let left = if clue.is_win() { numbers::found().into() } else { numbers::left(verdict.left) };
        let is_good = verdict.quality() <= Quality::Good;
        html! {
            <li
                class={classes!(is_good.then_some("good"), is_turning_point.then_some("turning-point"))}
                ref={if is_turning_point { turning_point.clone() } else { NodeRef::default() }}
            >
                <details open={is_turning_point}>
                    <summary class={classes!(clue.is_win().then_some("solved"))}>
                        <Tiles tiles={tiles_of(clue.guess, Notes::default())} />
                        <Feedback {clue} />
                        <span class="quality"><b>{word}</b><small>{left}</small></span>
                        <Icon name="more" />
                    </summary>
                    {reasons(props, turn, explanations.as_ref().and_then(|all| all.get(turn)))}
                </details>
            </li>
        }
    };
    let good = review.verdicts.iter().filter(|verdict| verdict.quality() <= Quality::Good).count();
    html! {
        <>
            if good == clues.len() {
                <p>{numbers::all_good()}</p>
            } else if good > 0 {
                <p>{numbers::some_good(good)}</p>
            }
            <ol aria-label={common::review()}>{for clues.iter().zip(&review.verdicts).enumerate().map(line)}</ol>
        </>
    }
}

fn quality_word(verdict: &Verdict) -> &'static str {
    match verdict.quality() {
        Quality::Best => numbers::verdict_best(),
        Quality::Good => numbers::verdict_good(),
        _ if verdict.before == 1 => numbers::verdict_missed(),
        Quality::Fair => numbers::verdict_fair(),
        Quality::Weak => numbers::verdict_weak(),
    }
}

fn reasons(props: &ReviewListProps, turn: usize, explanation: Option<&Explanation>) -> Html {
    let (variant, clue, verdict) = (props.variant, props.clues[turn], &props.review.verdicts[turn]);
    let (earlier, is_weak) = (&props.clues[..turn], verdict.quality() > Quality::Good);
    let mut sentences = Vec::new();
    if verdict.throws_away_a_win() {
        sentences.push(numbers::certain_win(words::code(variant, verdict.best.guess)));
    }
    match explanation {
        Some(explanation) if is_weak => sentences.push(slips::sentence(&explanation.slip, variant, earlier)),
        None if is_weak => {}
        _ if verdict.before == 1 => sentences.push(numbers::praise_only().into()),
        _ if verdict.quality() == Quality::Best => sentences.push(numbers::praise_best().into()),
        _ => sentences.push(numbers::praise_good().into()),
    }
    let figures = html! {
        <>
            <p>{with_shapes(&judgement(verdict, variant))}{" "}{luck(clue, verdict, turn + 1 == variant.limit())}</p>
            <p>{contradiction(earlier, clue, variant).map(|sentence| with_shapes(&sentence))}</p>
        </>
    };
    html! {
        <div class="stack">
            <p>{with_shapes(&words::in_own_terms(variant, sentences.join(" ")))}</p>
            if let Some(explanation) = explanation {
                if verdict.before > 1 && verdict.quality() != Quality::Best {
                    {splits(explanation, variant, [clue.guess, verdict.best.guess])}
                }
                if explanation.short_list.len() > 1 {
                    <p class="soft">{numbers::were_left()}</p>
                    {code_list(variant, &explanation.short_list)}
                }
            }
            if verdict.quality() != Quality::Best {
                <Button label={numbers::retry_move()} on_press={props.on_retry.reform(move |()| turn)} />
            }
            <SecondTiers tiers={vec![(numbers::figures(), figures)]}>
                if let Some(explanation) = explanation && is_weak {
                    {NextStep::learning(slips::remedy(&explanation.slip).0).link()}
                }
            </SecondTiers>
        </div>
    }
}

/// The player's guess beside the better one: how many secrets each of its answers would leave.
fn splits(explanation: &Explanation, variant: Variant, [own, best]: [Code; 2]) -> Html {
    let whole = explanation.own_split.most_left().max(explanation.best_split.most_left());
    let side = |label: &str, guess, split: &Split| {
        let row = |&(answer, count): &(_, u32)| {
            let label = ToString::to_string(&answer);
            BarRow { spoken: format!("{label}: {}", numbers::left(count)), label, count }
        };
        let rows = Vec::from_iter(split.0.iter().take(PARTS_SHOWN).map(row));
        html! {
            <div>
                <p>{label}{" "}<b>{with_shapes(&words::code(variant, guess))}</b></p>
                <p class="soft">{numbers::can_leave(split.most_left())}</p>
                <BarChart title={None} class={None} {whole} {rows} marked={None} />
                if split.0.len() > PARTS_SHOWN {
                    <p class="soft">{numbers::more_answers(split.0.len() - PARTS_SHOWN)}</p>
                }
            </div>
        }
    };
    html! {
        <div class="splits">
            {side(numbers::yours(), own, &explanation.own_split)}
            {side(numbers::better(), best, &explanation.best_split)}
        </div>
    }
}

/// For the expert.
fn judgement(verdict: &Verdict, variant: Variant) -> String {
    let Verdict { best, shortfall, before, .. } = *verdict;
    let (certainty, best_guess) = (words::certainty(verdict.proven), words::code(variant, best.guess));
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

fn luck(clue: Clue, verdict: &Verdict, is_last_turn: bool) -> String {
    match verdict.luck {
        _ if verdict.before == 1 => String::new(),
        1.. if clue.is_win() => numbers::lucky_win(verdict.before),
        _ if clue.is_win() => numbers::fair_win(verdict.before),
        _ if is_last_turn => String::new(),
        1.. => numbers::lucky(verdict.usually_left),
        0 => numbers::usual_luck(verdict.usually_left),
        ..0 => numbers::unlucky(verdict.usually_left),
    }
}

/// Why a guess could not have been the secret.
fn contradiction(earlier: &[Clue], clue: Clue, variant: Variant) -> Option<String> {
    let (turn, broken) = (1_usize..).zip(earlier).find(|(_, earlier)| !earlier.allows(clue.guess))?;
    let instead = clue.guess.answer(broken.guess);
    let guess = words::code(variant, broken.guess);
    Some(numbers::contradiction(turn, guess, broken.feedback.to_string(), instead.to_string()))
}
