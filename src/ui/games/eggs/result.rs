use super::state::{Action, EggsState};
use super::{advice, figures, words};
use crate::records::Library;
use crate::rules::Rules;
use crate::rules::eggs::{Bests, Dealing, Outcome, Size, Variant};
use crate::text::eggs;
use crate::ui::play::{NextStep, Offer, PlayView, Summary};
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
    let mut summary = Summary::new(play, headline(&outcome));
    summary.takes_focus = false;
    summary.next.label = eggs::next_field();
    if let Some(advice) = &state.advice {
        let verdict = match advice.answer() {
            Some(hint) => advice::hindsight(hint, state.layout()),
            None if advice.has_failed() => common::coach_failed().into(),
            None => common::thinking().into(),
        };
        summary.remark = Some(eggs::struck(verdict));
        summary.offers.push(offer(common::undo(), |()| Action::Undo));
    }
    let has_clicks = !round.clicks().is_empty();
    if has_clicks {
        summary.offers.push(offer(common::review(), |()| Action::OpenReview));
        summary.offers.push(offer(common::replay(), |()| Action::OpenReplay));
    }
    summary.offers.push(Offer::retry(play));
    if let Some(easier) = easier(round.variant())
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

fn headline(outcome: &Outcome) -> String {
    if outcome.won {
        return common::youre_great(format::seconds(outcome.millis));
    }
    // Rounded down, so that a loss never reads as all of it.
    let percent = (outcome.cleared * 100).checked_div(outcome.three_bv).unwrap_or(0).min(99);
    common::good_try(eggs::share_cleared(format::percent(f64::from(percent) / 100.0)))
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
