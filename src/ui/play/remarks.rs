//! What a finished game means for the viewer's records.

use super::play_view::PlayView;
use super::records::use_records;
use crate::browser::sound;
use crate::records::stats::Placing;
use crate::records::{Kind, Library, Owner};
use crate::rules::Seats;
use crate::rules::realtime::Cue;
use crate::text::messages;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RemarksProps {
    pub play: PlayView,
}

/// The good news, and why a game does not count.
#[component]
pub fn Remarks(RemarksProps { play }: &RemarksProps) -> Html {
    let placing = placing(play, &use_records().read());
    let news = match placing {
        Some(Placing::First) => Some(common::first_result()),
        Some(Placing::EqualsBest) => Some(common::equals_best()),
        _ => None,
    };
    let sentences = Vec::from_iter(news.into_iter().chain(counting(play)));
    html! {
        <p class="soft">
            if placing == Some(Placing::NewBest) {
                <b class="new-best"><Icon name="star" />{common::new_best()}</b>
            }
            if !sentences.is_empty() {
                {sentences.join(" ")}
            }
        </p>
    }
}

/// How it compares with the player's better games, and the streak that it belongs to.
pub fn further_remarks(play: &PlayView, library: &Library) -> String {
    let mut sentences = Vec::new();
    match placing(play, library) {
        Some(Placing::Behind { place, games, gap, best }) => {
            sentences.extend(place.map(|place| common::place_among(place, games)));
            sentences.push(common::behind_best(format::rank_with_unit(gap), format::rank(best)));
        }
        Some(Placing::Unranked { best }) => sentences.push(common::your_best(format::rank_with_unit(best))),
        _ => {}
    }
    let streak = library.standings().in_mode(play.viewer, &play.mode).streak;
    if play.is_todays_daily && play.owner == Owner::Viewer && streak > 0 {
        sentences.push(common::daily_result(streak));
    }
    sentences.join(" ")
}

/// For a game that has just ended.
#[component]
pub fn Celebration(RemarksProps { play }: &RemarksProps) -> Html {
    let is_new_best = placing(play, &use_records().read()) == Some(Placing::NewBest);
    use_effect_with((), move |()| {
        if is_new_best {
            sound::play_cue(Cue::Triumph);
        }
    });
    let pieces = match (is_new_best, play.is_cheered) {
        (true, _) => 72,
        (false, true) => 32,
        (false, false) => 0,
    };
    html! { <Confetti {pieces} /> }
}

fn placing(play: &PlayView, library: &Library) -> Option<Placing> {
    // Numbered puzzles differ too much to be compared, and against a rival it is the tally that matters.
    let has_bests = play.mode.kind != Kind::Numbered && play.mode.game.seats != Seats::Rivals;
    if !has_bests || !play.counts() || play.owner != Owner::Viewer || play.hinted {
        return None;
    }
    library.standings().career(play.viewer, play.mode.game).trend(&play.mode)?.placing(play.id, play.rank())
}

fn counting(play: &PlayView) -> Option<&'static str> {
    match play {
        PlayView { owner: Owner::Sender, .. } => None,
        PlayView { why_not_counted: Some(reason), .. } => Some(messages::not_counted(*reason)),
        PlayView { hinted: true, .. } => Some(common::hinted_result()),
        PlayView { owner: Owner::Viewer, is_late: true, .. } => Some(common::late_result()),
        _ => None,
    }
}
