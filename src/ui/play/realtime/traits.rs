use super::bindings::Binding;
use crate::{
    browser::canvas::Canvas,
    coach::Question,
    records::{Choice, Library, OpenGame},
    rules::realtime::{Run, Simulation, TICKS_A_SECOND},
    ui::{play::playback::Moment, widgets::Figure},
};
use yew::prelude::*;

pub type Variant<G> = <<G as RealtimeUi>::World as Simulation>::Variant;
pub(super) type Input<G> = <<G as RealtimeUi>::World as Simulation>::Input;
pub(super) type Outcome<G> = <<G as RealtimeUi>::World as Simulation>::Outcome;
pub(super) type Answer<G> = <<G as RealtimeUi>::Hint as Question>::Answer;

/// What a player is told before their first game.
#[derive(Clone, Copy, PartialEq)]
pub struct Lesson {
    pub goal: &'static str,
    pub by_touch: &'static str,
    /// So many of the first controls are shown with their keys.
    pub controls: usize,
}

/// What a real-time game supplies to its screen.
pub trait RealtimeUi: 'static {
    type World: Simulation;
    type Hint: Question;
    /// All that is shown as text rather than drawn. The page renders only when it changes.
    type Readout: PartialEq;

    /// The canvas's width in the game's units.
    const WIDTH: f32;
    /// In the order of the game's own control numbers.
    const BINDINGS: &'static [Binding];
    const UNDO_CONTROL: Option<u8> = None;
    /// Asking the coach is the page's business, so this control never reaches the game.
    const HINT_CONTROL: Option<u8> = None;

    /// The control that a key or a gamepad really works, which can depend on who is playing.
    fn route(world: &Self::World, control: u8, gamepad: usize) -> Option<u8>;

    /// Inputs that carry the player's settings into the game whenever play starts.
    fn settings(_: &Library) -> Vec<Input<Self>> {
        Vec::new()
    }

    fn settings_view() -> Html {
        Html::default()
    }

    fn draw(canvas: &mut Canvas, world: &Self::World, hint: Option<&Answer<Self>>);

    fn readout(world: &Self::World) -> Self::Readout;

    fn live_figures(readout: &Self::Readout) -> Vec<Figure>;

    /// News over the board, in lines.
    fn banner(readout: &Self::Readout) -> String;

    /// Labels that lie over the canvas.
    fn captions() -> Vec<&'static str> {
        Vec::new()
    }

    fn lesson(world: &Self::World) -> Lesson;

    fn touch_pad() -> Html;

    fn ways_to_play(game: &OpenGame<Run<Self::World>>, on_choose: Callback<Choice<Run<Self::World>>>)
    -> Html;

    /// A link back to where the game was set up, for the pause and the result.
    fn link_back(_: &OpenGame<Run<Self::World>>) -> Html {
        Html::default()
    }

    fn headline(world: &Self::World) -> &'static str;

    fn result_figures(outcome: Outcome<Self>) -> Vec<Figure>;

    /// Where stepping through a replay stops.
    fn moments(run: &Run<Self::World>) -> Vec<Moment> {
        let positions =
            (0..run.tape().ticks().saturating_sub(TICKS_A_SECOND)).step_by(2 * TICKS_A_SECOND as usize);
        positions.map(|position| Moment { position, mark: None }).collect()
    }

    /// `None` in a mode without hints and undo.
    fn hint_question(_: &Self::World) -> Option<Self::Hint> {
        None
    }

    /// A hint lasts until this changes.
    fn turn(_: &Self::World) -> u32 {
        0
    }

    fn hint_sentence(_: &Answer<Self>) -> String {
        String::new()
    }
}
