//! The state of the real-time screen: starting, pausing and replaying its game.

use super::{
    bindings::Bindings,
    held::{Held, Source},
    ticker::Ticker,
    traits::{Input, RealtimeUi},
    watching::Watching,
};
use crate::{
    browser::input::gamepads::{PadChange, Reading, START, Seats},
    records::{Change, Choice, Library, OpenGame, Owner},
    rules::{
        Game,
        realtime::{Cue, Cues, Move, Run, Simulation, TapeInput},
    },
    ui::play::{
        consultation::{Consultation, Reply},
        playback::{Playback, ReplayAction},
        screen::{Effect, Screen, Surroundings},
        state::{Play, PlayAction},
    },
};

pub enum Action<G: RealtimeUi> {
    Play(PlayAction),
    Choose(Choice<Run<G::World>>),
    /// With the display's time.
    Frame(f64),
    /// What a key or a finger now holds down.
    Hold(Source, Option<u8>),
    Gamepads(Vec<Reading>),
    Coached(Reply<G::Hint>),
    Command(Command),
}

/// What the player can ask for in any real-time game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    TogglePause,
    Pause,
    Hint,
    Undo,
    ShowControls(bool),
    ShowReplay(bool),
    Replay(ReplayAction),
    PlayFromHere,
}

pub struct Session<G: RealtimeUi> {
    pub play: Play<Run<G::World>>,
    pub is_running: bool,
    pub watching: Option<Watching<G>>,
    pub readout: G::Readout,
    /// With the turn that it is for.
    pub hint: Option<(Consultation<G::Hint>, u32)>,
    pub shows_controls: bool,
    pub bindings: Bindings,
    held: Held,
    seats: Seats,
    ticker: Ticker,
    cues: Cues,
}

impl<G: RealtimeUi> Screen for Session<G> {
    type Action = Action<G>;
    const CATCH_UP: Action<G> = Action::Play(PlayAction::CatchUp);
    const LEAVE: Option<Action<G>> = Some(Action::Command(Command::Pause));

    fn reduce(&mut self, action: Action<G>, around: &mut Surroundings) -> bool {
        // These come many times a second, and seldom change more than the canvas.
        let is_frequent = matches!(action, Action::Frame(_) | Action::Hold(..) | Action::Gamepads(_));
        let asks_for_game = matches!(action, Action::Play(PlayAction::NewGame | PlayAction::Confirm));
        let before = self.outline();
        self.act(action, around);
        if let Some(change) = self.play.take_change(around).filter(|&change| change != Change::Moved) {
            self.pause(around.library);
            self.hint = None;
            self.show_replay(self.play.game.owner() == Owner::Sender, around.library);
            // A mode just chosen waits for Start; another go at the same one needs no wait.
            if change == Change::Replaced && asks_for_game && self.play.wants_another() {
                self.resume(around.library);
            }
        }
        self.hint.take_if(|(_, turn)| *turn != G::turn(self.play.game.state().world()));
        around.effects.extend(std::mem::take(&mut self.cues).iter().map(Effect::Sound));
        let readout = G::readout(self.shown());
        let has_new_readout = std::mem::replace(&mut self.readout, readout) != self.readout;
        !is_frequent || has_new_readout || self.outline() != before
    }
}

impl<G: RealtimeUi> Session<G> {
    /// Buttons that are already down in `gamepads` do not count as pressed.
    pub fn new(game: OpenGame<Run<G::World>>, library: &Library, gamepads: &[Reading]) -> Self {
        let mut session = Session {
            readout: G::readout(game.state().world()),
            play: Play::new(game),
            is_running: false,
            watching: None,
            hint: None,
            shows_controls: false,
            bindings: Self::load_bindings(library),
            held: Held::default(),
            seats: Seats::default(),
            ticker: Ticker::default(),
            cues: Cues::default(),
        };
        session.seats.follow(gamepads);
        if session.play.game.owner() == Owner::Sender {
            session.show_replay(true, library);
            session.readout = G::readout(session.shown());
        }
        session
    }

    /// The game itself, or the moment of it that the replay has reached.
    pub fn shown(&self) -> &G::World {
        self.watching.as_ref().map_or(self.play.game.state().world(), |watching| watching.replay.world())
    }

    pub fn playback(&self) -> Option<Playback> {
        self.watching.as_ref().map(|watching| watching.playback)
    }

    pub fn is_moving(&self) -> bool {
        self.is_running || self.playback().is_some_and(|playback| playback.is_playing)
    }

    pub fn has_dialog(&self) -> bool {
        self.play.dialog.is_some() || self.shows_controls
    }

    /// What a frequent action can change on the page, the readout aside.
    fn outline(&self) -> (bool, Option<Playback>, Option<bool>) {
        (self.is_running, self.playback(), self.hint.as_ref().map(|(hint, _)| hint.has_failed()))
    }

    fn load_bindings(library: &Library) -> Bindings {
        Bindings::load(library, Game::of::<Run<G::World>>(), G::BINDINGS)
    }

    fn act(&mut self, action: Action<G>, around: &mut Surroundings) {
        let library = &mut *around.library;
        match action {
            Action::Play(PlayAction::CatchUp) => {
                self.bindings = Self::load_bindings(library);
                self.play.reduce(PlayAction::CatchUp, around);
            }
            Action::Play(action) => {
                self.pause(library);
                self.play.reduce(action, around);
            }
            Action::Choose(choice) => self.play.choose(choice, around),
            Action::Frame(now) => self.advance(now, library),
            Action::Hold(source, control) => self.hold(source, control, library),
            Action::Gamepads(gamepads) => self.follow_gamepads(&gamepads, library),
            Action::Coached(reply) => {
                if self.hint.as_mut().is_some_and(|(hint, _)| hint.receive(reply).is_some()) {
                    self.play.game.note_hint(library);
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
            Command::Undo => {
                if let Some(control) = G::UNDO_CONTROL {
                    self.move_control(control, true, library);
                }
            }
            Command::ShowControls(is_shown) => self.shows_controls = is_shown,
            Command::ShowReplay(is_shown) => self.show_replay(is_shown, library),
            Command::Replay(action) => self.control_replay(action, library),
            Command::PlayFromHere => {
                if let Some(watching) = &self.watching {
                    self.play.practise_from(self.play.game.state().rewound(watching.here()), around);
                }
            }
        }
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
        // Whatever it has caught up with is what the player now starts.
        self.play.game.take_change();
        self.is_running = true;
        // Keys that were down at the pause have been let go, whether or not the page was told.
        self.held = Held::default();
        for control in 0..G::BINDINGS.len() as u8 {
            self.move_control(control, false, library);
        }
        for input in G::settings(library) {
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

    fn advance(&mut self, now: f64, library: &mut Library) {
        if !self.is_moving() {
            return;
        }
        if let Some(Watching { playback, replay, .. }) = &mut self.watching {
            playback.advance(self.ticker.ticks_due(now, playback.percent_speed()));
            self.cues = replay.play_to(playback.position);
            return;
        }
        for _ in 0..self.ticker.ticks_due(now, 100) {
            for input in self.play.game.state().world().computer_inputs() {
                self.apply(Move::Input(input), library);
            }
            self.apply(Move::Tick, library);
        }
    }

    /// Applies a control at once, so that inputs keep their order and show in the next frame.
    fn hold(&mut self, source: Source, control: Option<u8>, library: &mut Library) {
        if !self.is_running {
            return;
        }
        let gamepad = if let Source::Gamepad { seat, .. } = source { seat } else { 0 };
        let control = control.and_then(|control| G::route(self.shown(), control, gamepad));
        if control.is_some() && control == G::HINT_CONTROL {
            return self.ask_for_hint();
        }
        for (control, is_down) in self.held.set(source, control) {
            self.move_control(control, is_down, library);
        }
    }

    fn follow_gamepads(&mut self, gamepads: &[Reading], library: &mut Library) {
        for change in self.seats.follow(gamepads) {
            let PadChange::Buttons { seat, before, now } = change else {
                self.pause(library);
                continue;
            };
            if (now & !before) >> START & 1 == 1 {
                self.toggle_pause(library);
            }
            for (control, binding) in (0..).zip(G::BINDINGS) {
                if (now ^ before) & binding.buttons != 0 {
                    let is_down = now & binding.buttons != 0;
                    self.hold(Source::Gamepad { seat, control }, is_down.then_some(control), library);
                }
            }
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
