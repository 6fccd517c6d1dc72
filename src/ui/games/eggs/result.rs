use super::state::{Action, EggsState};
use super::{advice, figures, words};
use crate::coach::eggs::{Hint, Verdict};
use crate::records::Library;
use crate::rules::eggs::{Bests, Dealing, Medal, Outcome, Round, Size, Variant};
use crate::rules::{Rank, Rules};
use crate::text::eggs;
use crate::ui::play::{NextStep, Offer, PlayView, Summary, good_try};
use crate::ui::prelude::*;

pub fn summary(
    state: &EggsState,
    outcome: Outcome,
    play: &PlayView,
    library: &Library,
    on_action: &Callback<Action>,
) -> Summary {
    let round = state.round();
    let offer = |label, action: fn(()) -> Action| Offer::new(label, on_action.reform(action));
    let mut summary = Summary::new(play, headline(&outcome, round));
    summary.takes_focus = false;
    summary.next.label = eggs::next_field();
    let mut lesson = None;
    if round.is_struck() {
        let verdict = match (round.flag_at_fault(), state.hint()) {
            (Some(_), _) => eggs::was_wrong_flag(),
            (_, Some(hint)) => advice::hindsight(hint),
            _ if state.advice.as_ref().is_some_and(|advice| advice.has_failed()) => common::coach_failed(),
            _ => common::thinking(),
        };
        summary.remark = Some(eggs::struck(verdict));
        if let Some(hint @ Hint::Safe { .. }) = state.hint() {
            summary.picture = html! { <p class="unseen">{advice::place_of(hint, state.layout())}</p> };
        }
        summary.offers.push(offer(common::undo(), |()| Action::Undo));
        lesson = match round.flag_at_fault() {
            Some(flag) => advice::lesson_for(&Verdict::WrongFlag { flag }),
            None => state.hint().map(advice::lesson_of),
        };
    }
    if outcome.won {
        summary.merit = medals(round.variant().size, play, library);
    }
    let has_clicks = !round.clicks().is_empty();
    if has_clicks {
        summary.offers.push(offer(common::review(), |()| Action::OpenReview));
        summary.offers.push(offer(common::replay(), |()| Action::OpenReplay));
    }
    summary.offers.push(Offer::retry(play));
    if let Some(lesson) = lesson
        && !lesson.is_learned(library, play.viewer)
    {
        summary.next_step = Some(NextStep::learning(lesson));
    } else if let Some(easier) = easier(round.variant())
        && !outcome.won
    {
        summary.next_step = Some(NextStep::trying(play, &words::variant_name(easier), easier));
    }
    summary.details = html! {
        <>
            <h3>{eggs::figures()}</h3>
            {figures::explained(&outcome, has_clicks.then(|| round.clicks_by_kind()))}
            <p class="soft">{bests(play, library)}</p>
        </>
    };
    summary
}

fn headline(outcome: &Outcome, round: &Round) -> String {
    let size = round.variant().size;
    // Rounded down, so that a loss never reads as all of it.
    let percent = (round.opened() * 100 / (size.cells() - size.bones())).min(99);
    if outcome.won {
        return common::youre_great(format::seconds(outcome.millis));
    }
    good_try(percent as u32, eggs::share_cleared(format::percent(percent as f64 / 100.0)))
}

/// The one that this game has won, and the next that the player has yet to.
fn medals(size: Size, play: &PlayView, library: &Library) -> Html {
    let Some(player) = play.player() else { return Html::default() };
    let own = if play.counts() { play.rank().map(Rank::figure) } else { None };
    let career = library.standings().career(player, play.mode.game);
    let of_this_size = career
        .modes
        .iter()
        .filter(|stats| stats.variant.parse().is_ok_and(|variant: Variant| variant.size == size));
    let best =
        of_this_size.filter_map(|stats| stats.best_rank(play.mode.game)).map(Rank::figure).chain(own).min();
    html! {
        <p class="merit">
            if let Some(medal) = own.and_then(|millis| Medal::won_in(size, millis)) {
                <b data-medal={(medal as u32).to_string()}><Icon name="medal" />{words::medal(medal)}</b>
            }
            if let Some((medal, millis)) = Medal::next(size, best) {
                if own.is_some() {
                    <span>{eggs::next_medal(words::medal(medal), millis / 1000)}</span>
                } else {
                    <span>{eggs::medal_unaided(words::medal(medal), millis / 1000)}</span>
                }
            }
        </p>
    }
}

fn easier(variant: Variant) -> Option<Variant> {
    if variant.dealing == Dealing::Ordinary && Size::PRESETS.contains(&variant.size) {
        return Some(Variant { dealing: Dealing::GuessFree, ..variant });
    }
    let size = Size::PRESETS.into_iter().rfind(|size| size.bones() < variant.size.bones())?;
    Some(Variant { size, dealing: Dealing::GuessFree })
}

fn bests(play: &PlayView, library: &Library) -> Option<String> {
    let stats = library.standings().in_mode(play.player()?, &play.mode);
    let Bests { speed, efficiency } = stats.totals();
    let time = format::rank(stats.best_rank(play.mode.game)?);
    Some(eggs::bests(time, format::decimal(speed, 2), format::percent(efficiency)))
}
