//! The card that takes the place of the controls once a game is over.

use super::comparison::Comparison;
use super::daily_progress::{DailyProgress, NextDaily};
use super::daily_state::DailyState;
use super::play_view::PlayView;
use super::records::use_records;
use super::remarks::{Remarks, further_remarks};
use super::state::PlayAction;
use super::summary::{Offer, Summary};
use crate::browser::parts::{Later, in_part};
use crate::records::{Address, Kind, Library, Owner};
use crate::ui::prelude::*;

const FIRST_TIER_BUTTONS: usize = 3;

/// What only a daily's result has.
#[derive(Clone, Copy)]
struct OfDaily {
    progress: fn(PlayView) -> Html,
    next: fn(PlayView) -> Html,
}

const OF_DAILY: Later<OfDaily> = in_part!(
    menus,
    OfDaily = OfDaily {
        progress: |play| html! { <DailyProgress {play} /> },
        next: |play| html! { <NextDaily {play} /> },
    }
);

#[autoprops]
#[component]
pub fn GameResult(play: &PlayView, summary: &Summary) -> Html {
    let (records, heading) = (use_records(), use_node_ref());
    use_effect_with((heading.clone(), summary.takes_focus), |(heading, takes_focus)| {
        if *takes_focus {
            focus(heading);
        }
    });
    let library = records.read();
    let is_own = play.owner == Owner::Viewer;
    let headline = if is_own { summary.headline.clone() } else { play.result_name().unwrap_or_default() };
    let of_daily = |part: fn(OfDaily) -> fn(PlayView) -> Html| {
        let play = play.clone();
        when_loaded(OF_DAILY, StandIn::Unasked, move |of_daily| part(of_daily)(play.clone()))
    };
    let is_own_daily = is_own && play.mode.kind == Kind::Daily;

    let mut first = offers_by_rank(play, summary, &library);
    let further = first.split_off(first.len().min(FIRST_TIER_BUTTONS));
    let remarks = further_remarks(play, &library);
    let has_more = !further.is_empty() || !remarks.is_empty() || summary.details != Html::default();
    let more = html! {
        <>
            if !further.is_empty() {
                <div class="actions">{for further.iter().map(|offer| button(offer, None))}</div>
            }
            <p>{remarks}</p>
            {summary.details.clone()}
        </>
    };
    html! {
        <section class={classes!("result", play.is_cheered.then_some("won"))}>
            <div class="verdict">
                <Bull />
                <div aria-live="polite">
                    <h2 id="result" ref={heading} tabindex="-1">{headline}</h2>
                    {summary.merit.clone()}
                    <p role="status">{summary.remark.clone()}</p>
                    <Remarks play={play.clone()} />
                </div>
            </div>
            {summary.picture.clone()}
            if let Some((rival, ending)) = play.rival.clone().zip(play.against_rival) {
                <Comparison play={play.clone()} {rival} {ending} />
            }
            if is_own_daily {
                {of_daily(|of_daily| of_daily.progress)}
            }
            <div class="actions">
                for (rank, offer) in first.iter().enumerate().rev() {
                    {button(offer, (rank == 0).then_some("primary"))}
                }
            </div>
            <SecondTiers tiers={Vec::from_iter(has_more.then_some((common::more(), more)))}>
                if is_own_daily {
                    {of_daily(|of_daily| of_daily.next)}
                }
                if let Some(step) = &summary.next_step && is_own {
                    {step.link()}
                }
            </SecondTiers>
        </section>
    }
}

/// The one to press comes first, and Share is never later than third.
fn offers_by_rank(play: &PlayView, summary: &Summary, library: &Library) -> Vec<Offer> {
    let mut offers = Vec::new();
    let is_old_daily = play.date.is_some_and(|date| date < library.host.today());
    if is_old_daily && DailyState::today(library, play.viewer, play.game.info).is_open() {
        offers.push(Offer::new(common::play_todays(), play.sends(PlayAction::GoTo(Address::Daily))));
    }
    if play.against_rival.is_some() {
        offers.push(Offer::new(common::send_back(), play.sends(PlayAction::SendBack)));
    }
    let share = Offer::new(common::share(), play.sends(PlayAction::Share));
    if offers.is_empty() && !play.is_todays_daily {
        offers.extend([summary.next.clone(), share]);
    } else {
        offers.extend([share, summary.next.clone()]);
    }
    offers.extend(summary.offers.iter().cloned());
    offers
}

fn button(offer: &Offer, class: Option<&'static str>) -> Html {
    html! {
        <button
            type="button"
            {class}
            aria-pressed={offer.is_on.map(|is_on| is_on.to_string())}
            onclick={offer.on_press.reform(drop)}
        >
            {offer.label}
        </button>
    }
}
