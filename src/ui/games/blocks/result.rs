use super::readout::{keys_a_piece, pieces_a_second};
use crate::records::{Kind, OpenGame};
use crate::rules::Rules;
use crate::rules::blocks::{Blocks, Outcome, Variant};
use crate::rules::realtime::Run;
use crate::text::blocks;
use crate::ui::play::realtime::Command;
use crate::ui::play::{NextStep, Offer, PlayView, Summary, good_try};
use crate::ui::prelude::*;

pub fn summary(
    game: &OpenGame<Run<Blocks>>,
    outcome: Outcome,
    play: &PlayView,
    on_command: &Callback<Command>,
) -> Summary {
    let variant = game.state().variant();
    let (time, points) = (format::seconds(outcome.millis), common::points_count(outcome.points));
    let (headline, remark) = match (outcome.won, variant) {
        (true, Variant::Sprint(lines)) => (common::youre_great(time), blocks::sprint_done(lines)),
        (true, Variant::Dig(_)) => (common::youre_great(time), blocks::dig_done().into()),
        (true, _) => (common::well_played(points), blocks::time_up().into()),
        (false, Variant::Sprint(_) | Variant::Dig(_)) => {
            (good_try(outcome.lines, blocks::lines_count(outcome.lines)), common::game_over().into())
        }
        (false, _) if outcome.lines > 0 => (common::well_played(points), common::game_over().into()),
        (false, _) => (good_try(outcome.points, points), common::game_over().into()),
    };
    let mut summary = Summary::new(play, headline);
    summary.remark = Some(remark);
    if game.record().has_moves() {
        summary.offers.push(Offer::new(common::review(), on_command.reform(|()| Command::Review)));
    }
    // A regular game is simply played anew.
    if game.record().kind != Kind::Regular {
        summary.offers.push(Offer::retry(play));
    }
    if !outcome.won && game.record().kind != Kind::Practice {
        summary.next_step = Some(NextStep::trying(play, common::practice(), Variant::Practice));
    }
    summary.details = html! { <Figures figures={figures(variant, outcome)} /> };
    summary
}

fn figures(variant: Variant, outcome: Outcome) -> Vec<Figure> {
    // A score attack's clock counts down, and is called the time already.
    let time = if variant == Variant::Attack { blocks::lasted() } else { common::time() };
    let mut figures = vec![
        Figure::count(blocks::lines(), outcome.lines),
        Figure::new(time, format::seconds(outcome.millis)),
        pieces_a_second(Some(outcome)),
        Figure::count(blocks::wasted(), outcome.wasted_presses),
    ];
    match variant.goal() {
        Some(_) => figures.insert(3, keys_a_piece(outcome)),
        None => figures.insert(0, Figure::count(common::score(), outcome.points)),
    }
    figures
}
