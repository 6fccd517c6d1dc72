//! The state of the game's screen, and what each gesture, key and button does to it.

use super::{
    layout::{Layout, Step},
    stopwatch::Stopwatch,
};
use crate::{
    browser::input::cells::Gesture,
    coach::eggs::{Hint, HintQuestion, Reason},
    records::{Change, Choice, Library, MoveError, OpenGame},
    rules::{
        Rules, Status,
        eggs::{self, Cell, Click, Move, Refusal, Round, Variant, mbf},
        realtime::Cue,
    },
    ui::play::{Consultation, Effect, Play, PlayAction, Playback, ReplayAction, Reply, Screen, Surroundings},
};
use std::borrow::Cow;

const DEALING_MILLIS: f64 = 1000.0;
/// A replay does not sit through a long think.
const LONGEST_REPLAY_PAUSE_MILLIS: u32 = 2000;

/// The switch that keeps the tool.
const FLAGGING: &str = "flagging";

/// What a tap on an egg does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Hammer,
    Flag,
}

pub enum Action {
    Play(PlayAction),
    Choose(Variant),
    Gesture(Gesture),
    Step(Step),
    ChooseTool(Tool),
    DealOrdinary,
    Hint,
    Coached(Reply<HintQuestion>),
    AskAgain,
    CloseCoach,
    Export,
    ShowReplay(bool),
    Replay(ReplayAction),
    /// The replay's next click is due.
    ReplayStep,
    Hidden(bool),
    Portrait(bool),
}

/// Why a crack was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The first must be on the marked egg.
    NotTheStart,
    /// No guess-free field was found around this egg.
    TooDense(usize),
}

pub struct EggsState {
    pub play: Play<Round>,
    pub stopwatch: Stopwatch,
    pub tool: Tool,
    /// Where the keyboard is on the field.
    pub cursor: usize,
    /// Whether the player or a hint put it there. Until then no key acts on it from outside the field.
    pub is_cursor_chosen: bool,
    pub pressed: Option<usize>,
    pub obstacle: Option<Obstacle>,
    /// A hint or, for a lost game, what there was to see before the last click.
    pub advice: Option<Consultation<HintQuestion>>,
    /// A hint was asked for before the first crack, when there is nothing to deduce.
    pub wants_first_hint: bool,
    pub playback: Option<Playback>,
    pub is_hidden: bool,
    is_portrait: bool,
}

impl Screen for EggsState {
    type Action = Action;
    const CATCH_UP: Action = Action::Play(PlayAction::CatchUp);
    const LEAVE: Option<Action> = Some(Action::Hidden(true));

    fn reduce(&mut self, action: Action, around: &mut Surroundings) -> bool {
        match action {
            Action::Play(action) => {
                if matches!(action, PlayAction::NewGame | PlayAction::Confirm) {
                    self.save_time(around.library);
                }
                self.play.reduce(action, around);
            }
            Action::Choose(variant) => {
                self.save_time(around.library);
                self.play.choose(Choice::Variant(variant), around);
            }
            Action::Gesture(gesture) => self.follow_gesture(gesture, around),
            Action::Step(step) => self.choose(self.layout().step(self.cursor, step)),
            Action::ChooseTool(tool) => {
                self.tool = tool;
                self.play.switch(around.library, FLAGGING, tool == Tool::Flag);
            }
            Action::DealOrdinary => {
                if let Some(Obstacle::TooDense(cell)) = self.obstacle {
                    let lay = self.round().deal_ordinary_around(cell, &mut around.library.host.dice());
                    self.lay_and_crack(lay, cell, around);
                }
            }
            Action::Hint if self.play.game.is_at_stake() => {
                let question = HintQuestion { field: self.round().visible(), only_safe: false };
                self.advice = Some(Consultation::new(question));
            }
            Action::Hint => self.wants_first_hint = !self.play.game.is_over(),
            Action::Coached(reply) => {
                let hint = self.advice.as_mut().and_then(|advice| advice.receive(reply));
                if let Some(target) = hint.and_then(target_of) {
                    self.choose(target);
                    self.play.game.note_hint(around.library);
                }
            }
            Action::AskAgain => {
                if let Some(advice) = &mut self.advice {
                    advice.ask_again();
                }
            }
            Action::CloseCoach => {
                self.advice = None;
                self.wants_first_hint = false;
            }
            Action::Export => {
                if let Some(field) = self.round().field() {
                    around.effects.push(Effect::Download {
                        name: "bullpen-field.mbf".into(),
                        bytes: mbf::write(field),
                    });
                }
            }
            Action::ShowReplay(is_shown) => {
                self.playback =
                    is_shown.then(|| Playback::new(self.round().clicks().len() as u32, around.library));
            }
            Action::Replay(action) => {
                if let Some(playback) = &mut self.playback {
                    playback.reduce(action, around.library);
                }
            }
            Action::ReplayStep => {
                if let Some(playback) = self.playback.as_mut().filter(|playback| playback.is_playing) {
                    playback.advance(1);
                }
            }
            Action::Hidden(is_hidden) => {
                // A page that comes back has nothing new to save, and another tab may have.
                if is_hidden {
                    self.save_time(around.library);
                }
                self.is_hidden = is_hidden;
                self.set_stopwatch(self.millis(around.library), around.library);
            }
            Action::Portrait(is_portrait) => self.is_portrait = is_portrait,
        }
        if let Some(change) = self.play.take_change(around) {
            self.follow(change, around.library);
        }
        true
    }
}

/// The egg that a hint is about. A position that is too tangled has none.
pub fn target_of(hint: &Hint) -> Option<usize> {
    hint.targets.first().filter(|_| hint.reason != Reason::TooTangled).map(|&cell| cell as usize)
}

impl EggsState {
    pub fn new(game: OpenGame<Round>, library: &Library, is_portrait: bool, is_hidden: bool) -> EggsState {
        let mut play = Play::new(game);
        play.restarts_freely = true;
        let mut state = EggsState {
            play,
            stopwatch: Stopwatch::default(),
            tool: Tool::Hammer,
            cursor: 0,
            is_cursor_chosen: false,
            pressed: None,
            obstacle: None,
            advice: None,
            wants_first_hint: false,
            playback: None,
            is_hidden,
            is_portrait,
        };
        state.follow(Change::Replaced, library);
        state
    }

    pub fn round(&self) -> &Round {
        self.play.game.state()
    }

    /// The game itself, or the moment of it that the replay has reached.
    pub fn shown(&self) -> Cow<'_, Round> {
        match self.playback {
            Some(playback) => Cow::Owned(self.round().rewound(playback.position as usize)),
            None => Cow::Borrowed(self.round()),
        }
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.round().variant().size, self.is_portrait)
    }

    /// The egg that the game or the coach is pointing at.
    pub fn pointed_at(&self) -> Option<usize> {
        self.round().marked_start().or_else(|| target_of(self.advice.as_ref()?.answer()?))
    }

    /// Milliseconds until the replay's next click.
    pub fn replay_pause(&self) -> Option<u32> {
        let playback = self.playback.filter(|playback| playback.is_playing && !self.is_hidden)?;
        let (shown, to_come) = self.round().clicks().split_at_checked(playback.position as usize)?;
        let [last, next] = [shown.last(), to_come.first()].map(|click| click.map_or(0, |click| click.millis));
        Some(next.saturating_sub(last).min(LONGEST_REPLAY_PAUSE_MILLIS) * 100 / playback.percent_speed())
    }

    fn choose(&mut self, cell: usize) {
        self.cursor = cell;
        self.is_cursor_chosen = true;
    }

    fn follow_gesture(&mut self, gesture: Gesture, around: &mut Surroundings) {
        self.pressed = None;
        let (action, cell) = match gesture {
            Gesture::Press(cell) => return self.pressed = cell,
            Gesture::Flag(cell) => (eggs::Action::Flag, cell),
            Gesture::Chord(cell) => (eggs::Action::Chord, cell),
            Gesture::Use(cell) => match (self.round().cells().get(cell), self.tool) {
                (Some(Cell::Open(_)), _) => (eggs::Action::Chord, cell),
                (_, Tool::Flag) => (eggs::Action::Flag, cell),
                (_, Tool::Hammer) => (eggs::Action::Crack, cell),
            },
        };
        if cell < self.round().cells().len() {
            self.choose(cell);
            self.click(action, cell, around);
        }
    }

    fn click(&mut self, action: eggs::Action, cell: usize, around: &mut Surroundings) {
        let (opened, millis) = (self.round().opened(), self.millis(around.library));
        match self.play.game.play(around.library, Move::Click(Click { action, cell, millis })) {
            Ok(()) if action == eggs::Action::Flag => around.effects.push(Effect::Sound(Cue::Turn)),
            Ok(()) if self.round().opened() > opened => around.effects.push(Effect::Sound(Cue::Knock)),
            Err(MoveError::Refused(Refusal::StartAt(_))) => self.obstacle = Some(Obstacle::NotTheStart),
            Err(MoveError::Refused(Refusal::NeedsField))
                if action == eggs::Action::Crack && self.round().cells()[cell] == Cell::Egg =>
            {
                let host = around.library.host;
                let deadline = (host.steady_millis)() + DEALING_MILLIS;
                match self.round().deal_around(cell, &mut host.dice(), &|| (host.steady_millis)() < deadline)
                {
                    Ok(lay) => self.lay_and_crack(lay, cell, around),
                    Err(_) => self.obstacle = Some(Obstacle::TooDense(cell)),
                }
            }
            _ => {}
        }
    }

    fn lay_and_crack(&mut self, lay: Move, cell: usize, around: &mut Surroundings) {
        if self.play.game.play(around.library, lay).is_ok() {
            self.click(eggs::Action::Crack, cell, around);
        }
    }

    fn millis(&self, library: &Library) -> u32 {
        self.stopwatch.millis((library.host.steady_millis)())
    }

    fn set_stopwatch(&mut self, millis: u32, library: &Library) {
        let is_running = self.play.game.is_at_stake() && !self.is_hidden;
        self.stopwatch = Stopwatch::new(millis, is_running.then(library.host.steady_millis));
    }

    /// Keeps the time since the last click, which the clicks alone do not hold.
    fn save_time(&mut self, library: &mut Library) {
        if self.stopwatch.is_running() {
            let millis = self.millis(library);
            self.play.game.change_side_state(library, |saved| *saved = millis.max(*saved));
        }
    }

    /// Drops what belonged to the position, or the game, before.
    fn follow(&mut self, change: Change, library: &Library) {
        let (game, round) = (&self.play.game, self.play.game.state());
        let millis = match game.outcome() {
            Some(outcome) => outcome.millis,
            None => round.millis().max(game.side_state()),
        };
        let was_struck = round.status() == Status::Lost && round.cells().contains(&Cell::Struck);
        self.advice = was_struck.then(|| {
            let field = round.rewound(round.clicks().len() - 1).visible();
            Consultation::new(HintQuestion { field, only_safe: true })
        });
        if change == Change::Replaced {
            self.cursor = round.marked_start().unwrap_or(0);
            self.is_cursor_chosen = false;
            self.tool = if self.play.is_switched_on(library, FLAGGING) { Tool::Flag } else { Tool::Hammer };
        }
        self.obstacle = None;
        self.playback = None;
        self.wants_first_hint = false;
        self.set_stopwatch(millis, library);
    }
}
