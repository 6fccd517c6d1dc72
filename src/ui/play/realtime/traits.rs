use super::bindings::{Bindings, KeySet};
use super::command::Command;
use crate::browser::canvas::Canvas;
use crate::browser::input::gestures::Gesture;
use crate::coach::Question;
use crate::records::{Choice, Id, Library, OpenGame};
use crate::rules::realtime::{Run, Simulation};
use crate::ui::play::help::Help;
use crate::ui::play::modes::ModeControls;
use crate::ui::play::play_view::PlayView;
use crate::ui::play::playback::Moment;
use crate::ui::play::summary::{NextStep, Summary};
use crate::ui::prelude::*;

pub(super) type Input<G> = <<G as RealtimeUi>::World as Simulation>::Input;
pub(super) type Outcome<G> = <<G as RealtimeUi>::World as Simulation>::Outcome;
pub(super) type Answer<G> = <<G as RealtimeUi>::Question as Question>::Answer;

/// What a player is told before their first game.
#[derive(Clone, PartialEq)]
pub struct FirstTip {
    pub goal: &'static str,
    pub by_touch: &'static str,
    pub by_keys: String,
}

/// Where the controls that a game adds to the screen send what is asked of them.
pub struct Outlets<G: RealtimeUi> {
    pub on_command: Callback<Command>,
    /// The game that is chosen waits for Start.
    pub on_choose: Callback<Choice<Run<G::World>>>,
    /// This one starts at once.
    pub on_restart: Callback<Choice<Run<G::World>>>,
}

/// All that the arena shows at one time.
pub struct Scene<'a, World, Context, Hint, Remark> {
    pub world: &'a World,
    pub context: &'a Context,
    pub hint: Option<&'a Hint>,
    /// In a replay that stands still.
    pub remark: Option<&'a Remark>,
    /// Whether it is the result that is shown, so that news of the play is stale.
    pub is_over: bool,
    /// A bit for each seat that a gamepad has taken.
    pub gamepads: u32,
}

pub type SceneOf<'a, G> =
    Scene<'a, <G as RealtimeUi>::World, <G as RealtimeUi>::Context, Answer<G>, <G as RealtimeUi>::Remark>;

/// What a real-time game supplies to its screen.
pub trait RealtimeUi: Sized + 'static {
    type World: Simulation;
    /// What the worker is asked, for a hint or for the computer's move.
    type Question: Question;
    /// All that is shown as text rather than drawn. The arena renders only when it changes.
    type Readout: PartialEq;
    /// What the arena shows of the records, such as a time to beat.
    type Context;
    /// What a review has to say at one of its moments.
    type Remark;

    /// Each has a canvas, of this width in the game's units.
    const BOARDS: usize = 1;
    const WIDTH: f32;
    const UNDO_CONTROL: Option<u8> = None;
    /// These two are the page's business, and never reach the game.
    const HINT_CONTROL: Option<u8> = None;
    const RESTART_CONTROL: Option<u8> = None;

    fn keys(world: &Self::World) -> &'static KeySet;

    /// The control that a key or a gamepad really works, which can depend on who is playing.
    fn route(world: &Self::World, control: u8, gamepad: usize) -> Option<u8>;

    /// The control that a finger on the board taps, given whether it goes on sideways as it last did.
    fn control_of(_: &Self::World, _: Gesture, _goes_on: bool) -> Option<u8> {
        None
    }

    /// Inputs that carry the players' settings into the game whenever play starts.
    fn settings(_: &OpenGame<Run<Self::World>>, _: &Library) -> Vec<Input<Self>> {
        Vec::new()
    }

    /// One that gives a game its aids to practice, when play goes on from a replay.
    fn practice_input(_: &Self::World) -> Option<Input<Self>> {
        None
    }

    /// Stores what the players have earned before the game's end. It is called in each frame of play.
    fn keep_earnings(_: &OpenGame<Run<Self::World>>, _: &mut Library) {}

    fn settings_view(_: Id) -> Html {
        Html::default()
    }

    fn context(game: &OpenGame<Run<Self::World>>, library: &Library) -> Self::Context;

    fn draw(canvas: &mut Canvas, scene: &SceneOf<Self>, board: usize);

    fn readout(scene: &SceneOf<Self>) -> Self::Readout;

    /// The text that lies over the canvas.
    fn dashboard(readout: &Self::Readout) -> Html;

    /// For an arena that changes its look, or the room that it needs.
    fn arena_class(_: &Self::Readout) -> Classes {
        Classes::new()
    }

    /// For a game whose screen is laid out in a way of its own.
    fn screen_class(_: &Self::World) -> Classes {
        Classes::new()
    }

    fn help(world: &Self::World, bindings: &Bindings) -> Help;
    fn tip(world: &Self::World, bindings: &Bindings) -> FirstTip;
    fn touch_pad(world: &Self::World) -> Html;

    fn mode_controls(outlets: &Outlets<Self>) -> ModeControls;
    /// What else the cover offers, before the start and in a pause.
    fn cover_actions(
        game: &OpenGame<Run<Self::World>>,
        scene: &SceneOf<Self>,
        bindings: &Bindings,
        outlets: &Outlets<Self>,
    ) -> Html;

    /// The page that the game was begun from, if it has one of its own.
    fn way_back(_: &Self::Context) -> Option<NextStep> {
        None
    }

    /// The screen adds the replay, and undo, to what it offers.
    fn summary(
        game: &OpenGame<Run<Self::World>>,
        outcome: Outcome<Self>,
        play: &PlayView,
        library: &Library,
        outlets: &Outlets<Self>,
    ) -> Summary;
    /// What else a replay offers at the moment that it has reached.
    fn replay_actions(_: &Self::World) -> Html {
        Html::default()
    }

    /// Where stepping through a replay stops, in order.
    fn review(run: &Run<Self::World>) -> Vec<(Moment, Self::Remark)>;

    /// `None` in a mode without hints and undo.
    fn hint_question(_: &Self::World) -> Option<Self::Question> {
        None
    }

    /// A hint and a gesture last until this changes.
    fn turn(_: &Self::World) -> u32 {
        0
    }

    fn hint_sentence(_: &Answer<Self>) -> String {
        String::new()
    }

    /// A computer player puts its question whenever this changes.
    fn computer_turn(_: &Self::World) -> u32 {
        0
    }

    fn computer_question(_: &Self::World) -> Option<Self::Question> {
        None
    }

    /// What it presses before the next tick, given the answer if that has come.
    fn computer_inputs(_: &Self::World, _: Option<&Answer<Self>>) -> Vec<Input<Self>> {
        Vec::new()
    }
}
