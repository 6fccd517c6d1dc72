//! What a finished game means for the viewer's records.

use super::play_view::PlayView;
use super::records::use_records;
use crate::records::stats::Placing;
use crate::records::{Kind, Library, Owner};
use crate::text::messages;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RemarksProps {
    pub play: PlayView,
}

#[component]
pub fn Remarks(RemarksProps { play }: &RemarksProps) -> Html {
    let records = use_records();
    let library = records.read();
    let placing = placing(play, &library);
    let sentences = [placing.and_then(place_in_words), counting(play, &library)];
    html! {
        <p class="soft">
            if placing == Some(Placing::NewBest) {
                <b class="new-best"><Icon name="star" />{common::new_best()}</b>{" "}
            }
            {Vec::from_iter(sentences.into_iter().flatten()).join(" ")}
        </p>
    }
}

/// For a game that has just ended.
#[component]
pub fn Celebration(RemarksProps { play }: &RemarksProps) -> Html {
    let is_new_best = placing(play, &use_records().read()) == Some(Placing::NewBest);
    html! {
        <Confetti is_falling={is_new_best || play.outcome.as_ref().is_some_and(|outcome| outcome.won)} />
    }
}

fn placing(play: &PlayView, library: &Library) -> Option<Placing> {
    // Numbered puzzles differ too much to be compared.
    if !play.counts() || play.owner != Owner::Viewer || play.hinted || play.mode.kind == Kind::Numbered {
        return None;
    }
    let rank = (play.mode.game.rank)(&play.mode.variant, play.outcome.as_ref()?);
    library.standings().career(play.viewer, play.mode.game).trend(&play.mode)?.placing(play.id, rank)
}

fn place_in_words(placing: Placing) -> Option<String> {
    let behind = |gap, best| common::behind_best(format::rank_with_unit(gap), format::rank(best));
    Some(match placing {
        Placing::NewBest => return None,
        Placing::First => common::first_result().into(),
        Placing::EqualsBest => common::equals_best().into(),
        Placing::Behind { place: Some(place), games, gap, best } => {
            format!("{} {}", common::place_among(place, games), behind(gap, best))
        }
        Placing::Behind { place: None, gap, best, .. } => behind(gap, best),
        Placing::Unranked { best } => common::your_best(format::rank_with_unit(best)),
    })
}

fn counting(play: &PlayView, library: &Library) -> Option<String> {
    Some(match play {
        PlayView { owner: Owner::Sender, .. } => return None,
        PlayView { why_not_counted: Some(reason), .. } => messages::not_counted(*reason).into(),
        PlayView { hinted: true, .. } => common::hinted_result().into(),
        PlayView { owner: Owner::Player(_), .. } => return None,
        PlayView { is_late: true, .. } => common::late_result().into(),
        PlayView { is_todays_daily: true, .. } => {
            common::daily_result(library.standings().in_mode(play.viewer, &play.mode).streak)
        }
        _ => return None,
    })
}
