//! What the game supplies to the real-time screen.

use super::handling_sliders::HandlingSliders;
use super::position::CopyPosition;
use super::readout::{Pacemaker, Readout};
use super::{controls, drawing, handling, help, mode_controls, remark, result};
use crate::browser::canvas::Canvas;
use crate::browser::input::gestures::Gesture;
use crate::coach::blocks::{HintQuestion, Plan, Sight};
use crate::records::{Id, Kind, Library, Mode, OpenGame};
use crate::rules::blocks::{Adjustment, Blocks, Control, Input, Landing, Outcome, Spin};
use crate::rules::realtime::Run;
use crate::rules::{GameOutcome, Rules};
use crate::text::blocks;
use crate::ui::play::realtime::{Bindings, FirstTip, KeySet, Outlets, RealtimeUi, SceneOf};
use crate::ui::play::{Help, ModeControls, Moment, PlayView, Summary};
use crate::ui::prelude::*;

pub struct FallingBlocks;

impl RealtimeUi for FallingBlocks {
    type World = Blocks;
    type Question = HintQuestion;
    type Readout = Readout;
    type Context = Option<Pacemaker>;
    type Remark = Landing;

    const WIDTH: f32 = drawing::WIDTH;
    const UNDO_CONTROL: Option<u8> = Some(Control::Undo as u8);
    const HINT_CONTROL: Option<u8> = Some(controls::HINT);
    const RESTART_CONTROL: Option<u8> = Some(controls::RESTART);

    fn keys(_: &Blocks) -> &'static KeySet {
        &controls::KEYS
    }

    fn route(game: &Blocks, number: u8, _: usize) -> Option<u8> {
        let is_in_use = match Control::ALL.into_iter().find(|&control| control as u8 == number) {
            Some(control) => game.has(control),
            None => number == controls::RESTART || game.is_training,
        };
        is_in_use.then_some(number)
    }

    fn control_of(game: &Blocks, gesture: Gesture, goes_on: bool) -> Option<u8> {
        controls::of_gesture(gesture, goes_on && game.has(Control::DragLeft)).map(|control| control as u8)
    }

    fn settings(game: &OpenGame<Run<Blocks>>, library: &Library) -> Vec<Input> {
        let player = game.viewer();
        game.state().world().inputs_for(
            handling::load(library, player),
            !library.settings().get(handling::WEIGHTLESS.of(player)),
        )
    }

    fn practice_input(game: &Blocks) -> Option<Input> {
        game.can_become_training().then_some(Input::Set(Adjustment::Training))
    }

    fn settings_view(player: Id) -> Html {
        html! { <HandlingSliders<Self> {player} /> }
    }

    /// A rival who finished the race, or else the player's best.
    fn context(game: &OpenGame<Run<Blocks>>, library: &Library) -> Option<Pacemaker> {
        let rival = game.rival().map(|rival| Outcome::from_stored(&rival.outcome)).filter(|rival| rival.won);
        let regular = Mode { kind: Kind::Regular, ..game.record().mode() };
        let best = library.standings().in_mode(game.viewer(), &regular).best;
        let best = best.filter(|(id, _)| *id != game.record().id);
        let outcome = rival.or(best.map(|(_, outcome)| Outcome::from_stored(&outcome)))?;
        Some(Pacemaker { outcome, is_rival: rival.is_some() })
    }

    fn draw(canvas: &mut Canvas, scene: &SceneOf<Self>, _: usize) {
        let placed = scene.remark.or(scene.world.to_make_good()).map(|landing| landing.piece);
        drawing::draw(canvas, scene.world, scene.hint.map(|plan| plan.piece).or(placed));
        // In a review that stands still, a flash would hide the stack for good.
        if scene.remark.is_none() {
            drawing::draw_flash(canvas, scene.world);
        }
    }

    fn readout(scene: &SceneOf<Self>) -> Readout {
        Readout::of(scene)
    }

    fn dashboard(readout: &Readout) -> Html {
        readout.view()
    }

    fn help(game: &Blocks, bindings: &Bindings) -> Help {
        help::help(game.variant, bindings)
    }

    fn tip(game: &Blocks, bindings: &Bindings) -> FirstTip {
        help::tip(game.variant, bindings)
    }

    fn touch_pad(game: &Blocks) -> Html {
        controls::touch_pad(game, &controls::button)
    }

    fn mode_controls(outlets: &Outlets<Self>) -> ModeControls {
        mode_controls::controls(&outlets.on_choose)
    }

    fn cover_actions(
        game: &OpenGame<Run<Blocks>>,
        _: &SceneOf<Self>,
        _: &Bindings,
        _: &Outlets<Self>,
    ) -> Html {
        let world = game.state().world();
        html! {
            <>
                if world.can_switch_gravity() {
                    <handling::GravitySwitch player={game.viewer()} />
                }
                if game.state().has_begun() || world.is_training {
                    <SecondTiers tiers={vec![(common::more(), Self::replay_actions(world))]} />
                }
            </>
        }
    }

    fn summary(
        game: &OpenGame<Run<Blocks>>,
        outcome: Outcome,
        play: &PlayView,
        _: &Library,
        outlets: &Outlets<Self>,
    ) -> Summary {
        result::summary(game, outcome, play, &outlets.on_command)
    }

    fn replay_actions(game: &Blocks) -> Html {
        html! { <CopyPosition position={game.state.position()} /> }
    }

    fn review(run: &Run<Blocks>) -> Vec<(Moment, Landing)> {
        remark::moments(run, |game| game)
    }

    fn hint_question(game: &Blocks) -> Option<HintQuestion> {
        game.is_training.then(|| HintQuestion(Sight::of(game)))
    }

    fn turn(game: &Blocks) -> u32 {
        game.state.pieces * 2 + u32::from(game.state.can_hold)
    }

    fn hint_sentence(&Plan { holds, piece, spin }: &Plan) -> String {
        let mut sentences = Vec::new();
        if holds {
            sentences.push(blocks::hint_hold().into());
        }
        sentences.push(blocks::hint(piece.cells().iter().map(|&(x, _)| x + 1).min().unwrap_or(1)));
        if spin != Spin::None {
            sentences.push(blocks::hint_spin().into());
        }
        sentences.join(" ")
    }
}
