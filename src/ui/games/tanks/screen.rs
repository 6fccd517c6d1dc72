//! What the game supplies to the real-time screen.

use super::editor::EditorLink;
use super::readout::Readout;
use super::seats::{Names, SeatList};
use super::ways_to_play::WaysToPlay;
use super::{controls, drawing, going_on, legend, words};
use crate::browser::canvas::Canvas;
use crate::coach::NoQuestion;
use crate::records::{Choice, Kind, Library, OpenGame};
use crate::rules::realtime::{Run, TICKS_A_SECOND};
use crate::rules::tanks::{
    Battle, CONTROLS_A_SEAT, Course, Crew, FIELD, Outcome, Phase, SEATS, Setback, Setup,
};
use crate::rules::{Rules, tanks as rules};
use crate::text::tanks;
use crate::ui::play::realtime::{Binding, Command, FirstTip, RealtimeUi, SceneOf};
use crate::ui::play::{Moment, Severity};
use crate::ui::prelude::*;

/// A replay is stepped through by so many ticks.
const STEP_TICKS: usize = 2 * TICKS_A_SECOND as usize;

pub struct Tanks;

impl RealtimeUi for Tanks {
    type World = Battle;
    type Hint = NoQuestion;
    type Readout = Readout;
    type Context = Names;
    type Remark = ();

    const WIDTH: f32 = FIELD.width as f32;
    const BINDINGS: &'static [Binding] = &controls::BINDINGS;

    /// With two players the second gamepad is the second tank's. With one, everything drives the first.
    fn route(battle: &Battle, control: u8, gamepad: usize) -> Option<u8> {
        Some(match battle.setup.crew {
            Crew::Two => control + (gamepad % usize::from(SEATS)) as u8 * CONTROLS_A_SEAT,
            Crew::One | Crew::Ally => control % CONTROLS_A_SEAT,
        })
    }

    fn context(game: &OpenGame<Run<Battle>>, library: &Library) -> Names {
        Names::of(game, library)
    }

    fn draw(canvas: &mut Canvas, scene: &SceneOf<Self>) {
        drawing::draw(canvas, scene.world);
    }

    fn readout(scene: &SceneOf<Self>) -> Readout {
        Readout::of(scene)
    }

    fn dashboard(readout: &Readout) -> Html {
        readout.view()
    }

    fn arena_class(readout: &Readout) -> Classes {
        readout.arena_class()
    }

    fn help() -> Html {
        legend::help()
    }

    fn tip(battle: &Battle) -> FirstTip {
        let is_for_two = battle.setup.crew == Crew::Two;
        let by_touch = if is_for_two { tanks::by_touch_for_two() } else { tanks::by_touch() };
        FirstTip { goal: tanks::goal(), by_touch, lists_keys: !is_for_two }
    }

    fn touch_pad(battle: &Battle) -> Html {
        controls::touch_pad(battle.setup.crew)
    }

    fn ways_to_play(game: &OpenGame<Run<Battle>>, on_choose: Callback<Choice<Run<Battle>>>) -> Html {
        html! { <WaysToPlay player={game.viewer()} setup={game.state().variant()} {on_choose} /> }
    }

    fn cover_actions(
        game: &OpenGame<Run<Battle>>,
        scene: &SceneOf<Self>,
        on_command: Callback<Command>,
    ) -> Html {
        html! {
            <>
                if scene.world.setup.crew == Crew::Two {
                    <SeatList
                        player={game.viewer()}
                        is_second={game.record().in_second_seat}
                        names={scene.context.clone()}
                        gamepads={scene.gamepads}
                        on_seat={on_command.reform(Command::Seat)}
                    />
                }
                {editor_link(game)}
            </>
        }
    }

    fn result_actions(
        game: &OpenGame<Run<Battle>>,
        on_command: Callback<Command>,
        on_restart: Callback<Choice<Run<Battle>>>,
    ) -> Html {
        html! { <>{going_on::actions(game, on_command, on_restart)}{editor_link(game)}</> }
    }

    /// Not where "Retry stage" does just the same.
    fn offers_retry(game: &OpenGame<Run<Battle>>) -> bool {
        let has_lost_first_stage = going_on::has_lost_stage(game) && game.state().world().stage_began == 0;
        game.record().kind != Kind::Regular && !has_lost_first_stage
    }

    fn review(run: &Run<Battle>) -> Vec<(Moment, ())> {
        let steps = (0..=run.world().last_open_moment())
            .step_by(STEP_TICKS)
            .map(|position| Moment { position, mark: None });
        let marks = rules::setbacks(run).into_iter().map(|(position, setback)| Moment {
            position,
            mark: Some(if setback == Setback::BaseHit { Severity::Grave } else { Severity::Slight }),
        });
        let mut moments = Vec::from_iter(steps.chain(marks).map(|moment| (moment, ())));
        moments.sort_by_key(|(moment, ())| moment.position);
        moments
    }

    fn headline(battle: &Battle) -> String {
        match battle.phase {
            Phase::Won => tanks::ending(),
            Phase::Lost if battle.base_hits_left == 0 => tanks::base_lost(),
            Phase::Lost => tanks::lives_lost(),
            _ => common::game_over(),
        }
        .into()
    }

    fn result_figures(_: Setup, outcome: Outcome) -> Vec<Figure> {
        vec![
            Figure::count(common::score(), outcome.points),
            words::stage_figure(outcome.stage),
            Figure::count(tanks::destroyed(), outcome.destroyed),
            Figure::new(common::time(), format::clock(outcome.millis)),
        ]
    }
}

fn editor_link(game: &OpenGame<Run<Battle>>) -> Html {
    match game.state().start().layout {
        Course::Single(stage) => html! { <EditorLink player={game.viewer()} {stage} /> },
        Course::Campaign(_) => Html::default(),
    }
}
