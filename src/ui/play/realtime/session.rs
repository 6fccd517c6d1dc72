//! The state of the real-time screen: starting, pausing and replaying its game.

use super::bindings::Bindings;
use super::command::Command;
use super::computer::Computer;
use super::controlling::{Controls, GamepadEvent, Order};
use super::held::Source;
use super::ticker::Ticker;
use super::traits::{Input, RealtimeUi, Scene, SceneOf};
use super::watching::Watching;
use crate::browser::input::gamepads::Reading;
use crate::browser::input::gestures::Gesture;
use crate::records::{Change, Choice, Kind, Library, OpenGame, Owner};
use crate::rules::Rules;
use crate::rules::realtime::{Cue, Cues, Move, Run, Simulation, TapeInput};
use crate::ui::play::consultation::{Consultation, Reply};
use crate::ui::play::other_player::{PARTNER, partner};
use crate::ui::play::playback::{Playback, ReplayAction};
use crate::ui::play::screen::{Effect, Screen, Surroundings};
use crate::ui::play::state::{Play, PlayAction, PlayDialog};

pub enum Action<G: RealtimeUi> {
    Play(PlayAction),
    Choose(Choice<Run<G::World>>),
    /// The same, and it starts at once.
    Restart(Choice<Run<G::World>>),
    /// With the display's time.
    Frame(f64),
    /// What a key or a finger now holds down.
    Hold(Source, Option<u8>),
    /// A control is pressed while the game is not running.
    PressAtRest(u8),
    Gesture(Gesture),
    Gamepads(Vec<Reading>),
    Coached(Reply<G::Question>),
    Thought(Reply<G::Question>),
    Command(Command),
}

pub struct Session<G: RealtimeUi> {
    pub play: Play<Run<G::World>>,
    pub is_running: bool,
    pub watching: Option<Watching<G>>,
    /// With the turn that it is for.
    pub hint: Option<(Consultation<G::Question>, u32)>,
    pub computer: Computer<G>,
    pub shows_controls: bool,
    pub bindings: Bindings,
    controls: Controls,
    context: G::Context,
    /// Whether a game that the action in hand brings is to start without waiting.
    starts_at_once: bool,
    /// What was down when it was asked for, and is to be down in it.
    still_held: Vec<(Source, u8)>,
    ticker: Ticker,
    cues: Cues,
}

impl<G: RealtimeUi> Screen for Session<G> {
    type Action = Action<G>;
    const CATCH_UP: Action<G> = Action::Play(PlayAction::CatchUp);
    const LEAVE: Option<Action<G>> = Some(Action::Command(Command::Pause));

    fn reduce(&mut self, action: Action<G>, around: &mut Surroundings) -> bool {
        // These come many times a second, and seldom change more than the canvas.
        let is_frequent = matches!(
            action,
            Action::Frame(_)
                | Action::Hold(..)
                | Action::Gesture(_)
                | Action::Gamepads(_)
                | Action::Thought(_)
        );
        let before = self.outline();
        self.act(action, around);
        let (change, starts_at_once) =
            (self.play.take_change(around), std::mem::take(&mut self.starts_at_once));
        let has_changed = change > Some(Change::Moved);
        if has_changed {
            self.pause(around.library);
            self.hint = None;
            self.computer = Computer::default();
            self.bindings = Self::load_bindings(&self.play.game, around.library);
            self.show_replay(self.is_someones_replay(), around.library);
        }
        // A result goes on being compared with what was to be beaten before it.
        if (has_changed || !is_frequent) && !self.play.game.is_over() || change == Some(Change::Replaced) {
            self.context = G::context(&self.play.game, around.library);
        }
        if change == Some(Change::Replaced) && starts_at_once {
            self.resume(around.library);
        }
        for (source, control) in std::mem::take(&mut self.still_held) {
            self.hold(source, Some(control), around.library);
        }
        self.hint.take_if(|(_, turn)| *turn != G::turn(self.play.game.state().world()));
        around.effects.extend(std::mem::take(&mut self.cues).iter().map(Effect::Sound));
        !is_frequent || has_changed || self.outline() != before
    }
}

impl<G: RealtimeUi> Session<G> {
    /// Buttons that are already down in `gamepads` do not count as pressed.
    pub fn new(game: OpenGame<Run<G::World>>, library: &Library, gamepads: &[Reading]) -> Self {
        let mut session = Session {
            context: G::context(&game, library),
            bindings: Self::load_bindings(&game, library),
            play: Play::new(game),
            is_running: false,
            watching: None,
            hint: None,
            computer: Computer::default(),
            shows_controls: false,
            controls: Controls::new(gamepads),
            starts_at_once: false,
            still_held: Vec::new(),
            ticker: Ticker::default(),
            cues: Cues::default(),
        };
        if session.is_someones_replay() {
            session.show_replay(true, library);
        }
        session
    }

    /// The game itself, or the moment of it that the replay has reached.
    pub fn shown(&self) -> &G::World {
        self.watching.as_ref().map_or(self.play.game.state().world(), |watching| watching.replay.world())
    }

    pub fn scene(&self) -> SceneOf<'_, G> {
        Scene {
            world: self.shown(),
            context: &self.context,
            hint: self.hint.as_ref().and_then(|(hint, _)| hint.answer()),
            gamepads: self.controls.gamepads(),
            remark: self.watching.as_ref().and_then(Watching::remark),
            is_over: self
                .playback()
                .map_or(self.play.game.is_over(), |playback| playback.position == playback.length),
        }
    }

    /// The game, if it has ended in a way that undo takes back, after that undo.
    pub fn revived(&self) -> Option<Run<G::World>> {
        self.play.game.state().revived(Input::<G>::of_control(G::UNDO_CONTROL?, true)?)
    }

    pub fn playback(&self) -> Option<Playback> {
        self.watching.as_ref().map(|watching| watching.playback)
    }

    pub fn is_moving(&self) -> bool {
        self.is_running || self.playback().is_some_and(|playback| playback.is_playing)
    }

    pub fn is_restarting(&self) -> bool {
        self.controls.is_restarting()
    }

    pub fn has_dialog(&self) -> bool {
        self.play.dialog.is_some() || self.shows_controls
    }

    fn is_someones_replay(&self) -> bool {
        self.play.game.owner() == Owner::Sender && self.play.game.record().has_moves()
    }

    /// What a frequent action can change on the page, the readout aside.
    fn outline(&self) -> impl PartialEq + use<G> {
        let hint = self.hint.as_ref().map(|(hint, _)| hint.has_failed());
        (
            self.is_running,
            self.has_dialog(),
            self.is_restarting(),
            self.playback(),
            hint,
            self.computer.has_failed(),
            self.controls.gamepads(),
        )
    }

    fn load_bindings(game: &OpenGame<Run<G::World>>, library: &Library) -> Bindings {
        Bindings::load(library, game.viewer(), G::keys(game.state().world()))
    }

    fn act(&mut self, action: Action<G>, around: &mut Surroundings) {
        let library = &mut *around.library;
        match action {
            Action::Play(PlayAction::CatchUp) => {
                self.bindings = Self::load_bindings(&self.play.game, library);
                self.play.reduce(PlayAction::CatchUp, around);
            }
            Action::Play(action) => {
                self.pause(library);
                let asks_for_game = matches!(action, PlayAction::NewGame | PlayAction::Confirm);
                self.play.reduce(action, around);
                // A mode just chosen waits for Start; another go at the same one needs no wait.
                self.starts_at_once = asks_for_game && self.play.wants_another();
            }
            Action::Choose(choice) => self.play.choose(choice, around),
            Action::Restart(choice) => self.restart(choice, around),
            Action::Frame(now) => self.advance(now, around),
            Action::Hold(source, control) => self.hold(source, control, library),
            Action::PressAtRest(control) => self.press_at_rest(control, around),
            Action::Gesture(gesture) => self.follow_gesture(gesture, library),
            Action::Gamepads(gamepads) => {
                for event in self.controls.follow_gamepads(&gamepads, &self.bindings) {
                    self.follow_gamepad(event, around);
                }
            }
            Action::Coached(reply) => {
                if self.hint.as_mut().is_some_and(|(hint, _)| hint.receive(reply).is_some()) {
                    self.play.game.note_hint(library);
                }
            }
            Action::Thought(reply) => {
                self.computer.receive(reply);
                if self.computer.has_failed() {
                    self.pause(library);
                }
            }
            Action::Command(command) => self.obey(command, around),
        }
    }

    fn obey(&mut self, command: Command, around: &mut Surroundings) {
        let library = &mut *around.library;
        match command {
            Command::TogglePause => self.toggle_pause(library),
            Command::Pause => self.pause(library),
            Command::Hint => self.ask_for_hint(),
            Command::Undo => self.undo(around),
            Command::ShowControls(is_shown) => self.shows_controls = is_shown,
            Command::ShowReplay(is_shown) => self.show_replay(is_shown, library),
            Command::Review => {
                self.show_replay(true, library);
                let first = self.watching.as_ref().map_or(0, Watching::first_of_note);
                self.control_replay(ReplayAction::Seek(first), library);
            }
            Command::Replay(action) => self.control_replay(action, library),
            Command::PlayFromHere => {
                let mut position =
                    self.play.game.state().rewound(self.watching.as_ref().map_or(0, Watching::here));
                if let Some(input) = G::practice_input(position.world()) {
                    // It is refused only in a game that is over.
                    let _ = position.apply(Move::Input(input));
                }
                self.play.practise_from(position, around);
            }
            Command::PractiseFrom(moment) => self.practise_from(moment, around),
            Command::Seat(partner) => {
                library.settings_mut().set(PARTNER.of(self.play.game.viewer()), partner);
                self.play.game.seat(library, partner);
            }
        }
    }

    /// Applies a control at once, so that inputs keep their order and show in the next frame.
    fn hold(&mut self, source: Source, control: Option<u8>, library: &mut Library) {
        if !self.is_running {
            return;
        }
        for order in self.controls.hold::<G>(self.play.game.state().world(), source, control) {
            match order {
                Order::Control { control, is_down } => self.move_control(control, is_down, library),
                Order::Hint => self.ask_for_hint(),
            }
        }
    }

    fn press_at_rest(&mut self, control: u8, around: &mut Surroundings) {
        if Some(control) == G::UNDO_CONTROL && self.watching.is_none() && !self.has_dialog() {
            self.undo(around);
        }
        if Some(control) != G::RESTART_CONTROL || self.watching.is_some() {
            return;
        }
        // A gamepad has no other way to say yes.
        if self.play.dialog == Some(PlayDialog::ConfirmNewGame) {
            self.act(Action::Play(PlayAction::Confirm), around);
        } else if self.play.game.is_over() && !self.has_dialog() {
            self.start_over(around);
        } else if self.play.game.state().has_begun() && !self.has_dialog() {
            // In a pause there is no hold to show that it is meant.
            self.act(Action::Play(PlayAction::NewGame), around);
        }
    }

    fn follow_gesture(&mut self, gesture: Gesture, library: &mut Library) {
        if self.is_running
            && let Some(control) = self.controls.follow_gesture::<G>(self.play.game.state().world(), gesture)
        {
            self.hold(Source::Gesture, Some(control), library);
            self.hold(Source::Gesture, None, library);
        }
    }

    fn follow_gamepad(&mut self, event: GamepadEvent, around: &mut Surroundings) {
        match event {
            GamepadEvent::Unplugged => self.pause(around.library),
            GamepadEvent::Start => {
                self.play.dialog.take_if(|dialog| *dialog == PlayDialog::ConfirmNewGame);
                self.toggle_pause(around.library);
            }
            GamepadEvent::Button { control, is_down: true, .. } if !self.is_running => {
                self.press_at_rest(control, around)
            }
            GamepadEvent::Button { seat, control, is_down } => {
                self.hold(Source::Gamepad { seat, control }, is_down.then_some(control), around.library)
            }
        }
    }

    fn practise_from(&mut self, moment: u32, around: &mut Surroundings) {
        self.play.practise_from(self.play.game.state().rewound(moment), around);
    }

    fn undo(&mut self, around: &mut Surroundings) {
        if let Some(revived) = self.revived() {
            self.play.practise_from(revived, around);
            self.starts_at_once = true;
        } else if let Some(control) = G::UNDO_CONTROL {
            self.move_control(control, true, around.library);
        }
    }

    /// Practice begins again from its own start, as does a single attempt that is over. Any other game gives
    /// way to another.
    fn start_over(&mut self, around: &mut Surroundings) {
        let kind = self.play.game.record().kind;
        if kind == Kind::Practice || kind.has_one_attempt() && self.play.game.is_over() {
            self.pause(around.library);
            self.play.reduce(PlayAction::Retry, around);
            self.starts_at_once = true;
        } else {
            self.restart(Choice::Another, around);
        }
    }

    fn restart(&mut self, choice: Choice<Run<G::World>>, around: &mut Surroundings) {
        self.pause(around.library);
        self.play.restart(choice, around);
        self.starts_at_once = true;
    }

    fn toggle_pause(&mut self, library: &mut Library) {
        match self {
            _ if self.has_dialog() => {}
            Session { watching: Some(_), .. } => self.control_replay(ReplayAction::PlayOrPause, library),
            Session { is_running: true, .. } => self.pause(library),
            Session { is_running: false, .. } => self.resume(library),
        }
    }

    fn pause(&mut self, library: &mut Library) {
        self.ticker = Ticker::default();
        // Keys that are down may be let go without the page being told.
        self.controls.let_go();
        if let Some(Watching { playback, .. }) = &mut self.watching {
            playback.is_playing = false;
        }
        if std::mem::take(&mut self.is_running) {
            self.play.game.save(library);
        }
    }

    fn resume(&mut self, library: &mut Library) {
        self.play.game.catch_up(library);
        if self.play.game.is_over() {
            return;
        }
        let game = &mut self.play.game;
        let has_empty_seat =
            G::World::is_for_two(game.state().variant()) && game.record().other_player.is_none();
        if has_empty_seat && !game.record().has_moves() {
            game.seat(library, partner(library, game.viewer()));
        }
        // Whatever it has caught up with is what the player now starts.
        self.play.game.take_change();
        self.is_running = true;
        if self.computer.has_failed() {
            self.computer = Computer::default();
        }
        for binding in self.bindings.all() {
            self.move_control(binding.control, false, library);
        }
        for input in G::settings(&self.play.game, library) {
            self.apply(Move::Input(input), library);
        }
        // Opening the audio device takes several frames, and some browsers allow it only on a press.
        self.cues.add(Cue::Turn);
    }

    fn apply(&mut self, next: Move<Input<G>>, library: &mut Library) {
        if self.is_running && self.play.game.play(library, next).is_ok() {
            self.cues.join(self.play.game.state().cues());
        }
    }

    fn move_control(&mut self, control: u8, is_down: bool, library: &mut Library) {
        if let Some(input) = Input::<G>::of_control(control, is_down) {
            self.apply(Move::Input(input), library);
        }
    }

    fn advance(&mut self, now: f64, around: &mut Surroundings) {
        if !self.is_moving() {
            return;
        }
        if let Some(Watching { playback, replay, .. }) = &mut self.watching {
            playback.advance(self.ticker.ticks_due(now, playback.percent_speed()));
            self.cues = replay.play_to(playback.position);
            return;
        }
        let ticks = self.ticker.ticks_due(now, 100);
        for _ in 0..ticks {
            for input in self.computer.inputs(self.play.game.state().world()) {
                self.apply(Move::Input(input), around.library);
            }
            self.apply(Move::Tick, around.library);
        }
        G::keep_earnings(&self.play.game, around.library);
        self.computer.follow(self.play.game.state().world());
        if self.controls.has_held_restart(ticks) {
            self.still_held = self.controls.charging(&self.bindings);
            self.start_over(around);
        }
    }

    fn ask_for_hint(&mut self) {
        let world = self.play.game.state().world();
        self.hint = G::hint_question(world).map(|question| (Consultation::new(question), G::turn(world)));
    }

    fn show_replay(&mut self, is_shown: bool, library: &Library) {
        self.ticker = Ticker::default();
        self.watching = is_shown.then(|| Watching::new(self.play.game.state(), library));
    }

    fn control_replay(&mut self, action: ReplayAction, library: &mut Library) {
        if let Some(Watching { playback, replay, .. }) = &mut self.watching {
            playback.reduce(action, library);
            replay.seek(playback.position);
            self.ticker = Ticker::default();
        }
    }
}
