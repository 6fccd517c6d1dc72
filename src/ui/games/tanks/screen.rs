//! What the game supplies to the real-time screen.

use super::context::Context;
use super::readout::Readout;
use super::{controls, drawing, help, mode_controls, result, seats, stars};
use crate::browser::canvas::Canvas;
use crate::coach::NoQuestion;
use crate::records::{Library, OpenGame};
use crate::rules::realtime::{Run, TICKS_A_SECOND};
use crate::rules::tanks as rules;
use crate::rules::tanks::{Battle, CONTROLS_A_SEAT, Crew, FIELD, Input, Outcome, SEATS, Setback, ally};
use crate::ui::play::realtime::{Bindings, FirstTip, KeySet, Outlets, RealtimeUi, SceneOf, SeatList};
use crate::ui::play::{Help, ModeControls, Moment, NextStep, PlayView, Severity, Summary};
use crate::ui::prelude::*;

/// A replay is stepped through by so many ticks.
const STEP_TICKS: usize = 2 * TICKS_A_SECOND as usize;

pub struct Tanks;

impl RealtimeUi for Tanks {
    type World = Battle;
    type Question = NoQuestion;
    type Readout = Readout;
    type Context = Context;
    type Remark = ();

    const WIDTH: f32 = FIELD.width as f32;

    fn keys(_: &Battle) -> &'static KeySet {
        &controls::KEYS
    }

    /// With two players the second gamepad is the second tank's. With one, everything drives the first.
    fn route(battle: &Battle, control: u8, gamepad: usize) -> Option<u8> {
        Some(match battle.setup.crew {
            Crew::Two => control + (gamepad % usize::from(SEATS)) as u8 * CONTROLS_A_SEAT,
            Crew::One | Crew::Ally => control % CONTROLS_A_SEAT,
        })
    }

    fn context(game: &OpenGame<Run<Battle>>, library: &Library) -> Context {
        Context::of(game, library)
    }

    fn keep_earnings(game: &OpenGame<Run<Battle>>, library: &mut Library) {
        stars::keep(game, library);
    }

    fn draw(canvas: &mut Canvas, scene: &SceneOf<Self>, _: usize) {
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

    fn help(battle: &Battle, bindings: &Bindings) -> Help {
        help::help(battle.setup.crew, bindings)
    }

    fn tip(battle: &Battle, bindings: &Bindings) -> FirstTip {
        help::tip(battle.setup.crew, bindings)
    }

    fn touch_pad(battle: &Battle) -> Html {
        controls::touch_pad(battle.setup.crew)
    }

    fn mode_controls(_: &Outlets<Self>) -> ModeControls {
        mode_controls::controls()
    }

    fn cover_actions(
        game: &OpenGame<Run<Battle>>,
        scene: &SceneOf<Self>,
        bindings: &Bindings,
        outlets: &Outlets<Self>,
    ) -> Html {
        html! {
            if scene.world.setup.crew == Crew::Two {
                <SeatList
                    player={game.viewer()}
                    is_second={game.record().in_second_seat}
                    lines={seats::lines(&scene.context.names, bindings)}
                    gamepads={scene.gamepads}
                    on_command={game.can_change_seat().then(|| outlets.on_command.clone())}
                />
            }
        }
    }

    fn way_back(context: &Context) -> Option<NextStep> {
        context.way_back.clone()
    }

    fn summary(
        game: &OpenGame<Run<Battle>>,
        outcome: Outcome,
        play: &PlayView,
        library: &Library,
        outlets: &Outlets<Self>,
    ) -> Summary {
        result::summary(game, outcome, play, library, &outlets.on_command, &outlets.on_restart)
    }

    fn computer_inputs(battle: &Battle, _: Option<&()>) -> Vec<Input> {
        if battle.setup.crew == Crew::Ally { ally::inputs(battle, 1) } else { Vec::new() }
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
}
