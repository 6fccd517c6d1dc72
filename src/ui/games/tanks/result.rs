use super::{links, words};
use crate::browser::host::HOST;
use crate::records::{Choice, Kind, Library, OpenGame, Owner};
use crate::rules::Rules;
use crate::rules::realtime::Run;
use crate::rules::tanks::{Battle, Course, Crew, Difficulty, Outcome, Phase, Setup};
use crate::text::tanks;
use crate::ui::play::realtime::Command;
use crate::ui::play::{NextStep, Offer, PlayView, Summary, good_try};
use crate::ui::prelude::*;

pub fn summary(
    game: &OpenGame<Run<Battle>>,
    outcome: Outcome,
    play: &PlayView,
    library: &Library,
    on_command: &Callback<Command>,
    on_restart: &Callback<Choice<Run<Battle>>>,
) -> Summary {
    let battle = game.state().world();
    let points = common::points_count(outcome.points);
    let headline = match outcome.won {
        true => common::youre_great(points),
        false if outcome.destroyed > 0 => common::well_played(points),
        false => good_try(outcome.points, points),
    };
    let remark = match battle.phase {
        Phase::Won => tanks::ending(),
        Phase::Lost if battle.base_hits_left == 0 => tanks::base_lost(),
        Phase::Lost => tanks::lives_lost(),
        _ => common::game_over(),
    };
    let mut summary = Summary::new(play, headline);
    summary.remark = Some(remark.into());

    let has_lost_stage = game.record().has_moves() && !battle.breakdown().has_cleared;
    if has_lost_stage {
        summary.offers = ways_back(game, on_command, on_restart);
    }
    // On the first stage, "Retry stage" does just the same.
    if game.record().kind != Kind::Regular && !(has_lost_stage && battle.stage_began == 0) {
        summary.offers.push(Offer::retry(play));
    }
    if outcome.won && is_own_campaign(game) {
        summary.next.on_press = from_stage(battle.setup, 1, on_restart);
    }
    summary.next_step = next_step(game, outcome, play, library);
    let mut figures = vec![
        Figure::count(common::score(), outcome.points),
        Figure::count(tanks::destroyed(), outcome.destroyed),
        Figure::new(common::time(), format::clock(outcome.millis)),
    ];
    figures.extend(outcome.stage.map(|stage| Figure::count(tanks::stage(), stage)));
    summary.details = html! { <Figures {figures} /> };
    summary
}

fn is_own_campaign(game: &OpenGame<Run<Battle>>) -> bool {
    let is_campaign = game.state().world().campaign_stage().is_some();
    is_campaign && game.record().kind == Kind::Regular && game.owner() == Owner::Viewer
}

fn from_stage(setup: Setup, stage: u32, on_restart: &Callback<Choice<Run<Battle>>>) -> Callback<()> {
    let deal = move || Run::<Battle>::deal_on(Course::Campaign(stage), &mut HOST.dice());
    on_restart.reform(move |()| Choice::Start(setup, deal()))
}

/// Back to the editor, to the map for whoever has won a star, or else to something easier.
fn next_step(
    game: &OpenGame<Run<Battle>>,
    outcome: Outcome,
    play: &PlayView,
    library: &Library,
) -> Option<NextStep> {
    if let Some(editor) = links::to_editor(game, library) {
        return Some(editor);
    }
    let has_cleared = outcome.stages_cleared().is_some_and(|stages| !stages.is_empty());
    if is_own_campaign(game) && has_cleared {
        return Some(links::to_stages());
    }
    if outcome.won { None } else { easier(play, game.state().variant()) }
}

/// Into a stage that was lost.
fn ways_back(
    game: &OpenGame<Run<Battle>>,
    on_command: &Callback<Command>,
    on_restart: &Callback<Choice<Run<Battle>>>,
) -> Vec<Offer> {
    let (battle, setup) = (game.state().world(), game.state().variant());
    let practise = |moment| on_command.reform(move |()| Command::PractiseFrom(moment));
    let retry = match battle.stage {
        // A campaign may begin at any stage reached, so this go counts and can unlock the next.
        Some(stage) if is_own_campaign(game) => from_stage(setup, stage, on_restart),
        _ => practise(battle.stage_began),
    };
    vec![
        Offer::new(tanks::retry_stage(), retry),
        Offer::new(common::play_from_here(), practise(battle.moment_before_end())),
    ]
}

fn easier(play: &PlayView, setup: Setup) -> Option<NextStep> {
    let difficulty = match setup.difficulty {
        Difficulty::Hard => Difficulty::Normal,
        Difficulty::Normal => Difficulty::Easy,
        Difficulty::Easy if setup.crew == Crew::One => {
            return Some(NextStep::trying(
                play,
                words::crew(Crew::Ally),
                Setup { crew: Crew::Ally, ..setup },
            ));
        }
        Difficulty::Easy => return None,
    };
    Some(NextStep::trying(play, words::difficulty(difficulty), Setup { difficulty, ..setup }))
}
