//! The state of the game's screen, and what each gesture, key and button does to it.

use super::advice::steps_so_far;
use super::field::FieldInput;
use super::field_settings::FieldSettings;
use super::layout::Layout;
use super::looks::Marks;
use super::review::{ReviewAction, Reviewing};
use super::stopwatch::Stopwatch;
use super::tools::Tool;
use crate::browser::input::cells::Gesture;
use crate::coach::eggs::{DealQuestion, Hint, HintQuestion};
use crate::records::{Change, Kind, Library, Merge, MoveError, OpenGame, PlayerSetting};
use crate::rules::Rules;
use crate::rules::eggs::{
    self, Cell, Click, DEALING_MILLIS, Dealing, Field, Move, Refusal, Round, Variant, mbf,
};
use crate::rules::realtime::Cue;
use crate::ui::play::{Consultation, Effect, Play, PlayAction, Reply, Screen, Surroundings, Switch};
use std::borrow::Cow;

const FLAGGING: Switch = Switch::new("flagging", None, Merge::FillsGap);

/// The number and the cell of the click that was last taken back. Play goes on from it at another address.
const TAKEN_BACK: PlayerSetting<Option<(usize, usize)>> =
    PlayerSetting::new("taken-back", None, Merge::FillsGap);
/// A crack that opens so many eggs is worth a tune.
const WIDE_OPENING: usize = 10;

pub enum Action {
    Play(PlayAction),

    Field(FieldInput),
    ChooseTool(Tool),
    Dealt(Reply<DealQuestion>),
    DealOrdinary,
    Hint,
    Coached(Reply<HintQuestion>),
    AskAgain,
    CloseCoach,
    Import(Field),
    Export,
    OpenReview,
    OpenReplay,
    Review(ReviewAction),
    CloseReview,
    PlayFromHere,
    /// Takes back the click that struck a bone.
    Undo,
    Hidden(bool),
    Portrait(bool),
}

/// Why a crack was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The first must be on the marked egg.
    NotTheStart,
    /// No field of the kind was found around this egg.
    TooDense(usize),
    /// The worker, which deals graded fields, did not answer.
    NoDealer,
}

pub struct EggsState {
    pub play: Play<Round>,
    pub stopwatch: Stopwatch,
    pub tool: Tool,
    /// These two are as the field takes them.
    pub cursor: usize,
    pub is_cursor_chosen: bool,
    pub pressed: Option<usize>,
    pub obstacle: Option<Obstacle>,
    /// A hint or, for a lost game, what there was to see before the last click.
    pub advice: Option<Consultation<HintQuestion>>,
    /// For a further step of the hint.
    pub presses: usize,
    /// A hint was asked for before the first crack, when there is nothing to deduce.
    pub wants_first_hint: bool,
    /// A graded field that the first crack is waiting for.
    pub dealing: Option<Consultation<DealQuestion>>,
    pub review: Option<Reviewing>,
    pub settings: FieldSettings,
    /// The field is an ordinary one, since none of the kind that the player chose was found.
    pub is_one_off: bool,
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
                if matches!(action, PlayAction::NewGame | PlayAction::Choose(_) | PlayAction::Confirm) {
                    self.save_time(around.library);
                }
                self.play.reduce(action, around);
            }
            Action::Field(FieldInput::Gesture(gesture)) => self.follow_gesture(gesture, around),
            Action::Field(FieldInput::MoveCursor(cell)) => self.choose(cell),
            Action::ChooseTool(tool) => {
                self.tool = tool;
                self.play.switch(around.library, FLAGGING, tool == Tool::Flag);
            }
            Action::Field(FieldInput::Zoom(steps)) => {
                self.settings.zoom_by(steps, around.library, self.play.game.viewer(), self.layout().size)
            }
            Action::Dealt(reply) => self.take_deal(reply, around),
            Action::DealOrdinary => {
                if let Some(Obstacle::TooDense(cell)) = self.obstacle {
                    let lay = self.round().deal_ordinary_around(cell, &mut around.library.host.dice());
                    self.lay_and_crack(lay, cell, around);
                }
            }
            Action::Hint if self.advice.as_ref().is_some_and(|advice| !advice.has_failed()) => {
                self.presses += usize::from(self.hint().is_some())
            }
            Action::Hint if self.play.game.is_at_stake() => {
                let question = HintQuestion { field: self.round().visible(), only_safe: false };
                self.advice = Some(Consultation::new(question));
            }
            Action::Hint => self.wants_first_hint = !self.play.game.is_over(),
            Action::Coached(reply) => {
                let hint = self.advice.as_mut().and_then(|advice| advice.receive(reply));
                if let Some(target) = hint.and_then(Hint::egg) {
                    self.choose(target);
                    self.play.game.note_hint(around.library);
                }
            }
            Action::AskAgain => {
                if let Some(advice) = &mut self.advice {
                    advice.ask_again();
                }
            }
            Action::CloseCoach => self.close_coach(),
            Action::Import(field) => {
                self.save_time(around.library);
                let variant = Variant { size: field.size(), dealing: Dealing::Ordinary };
                self.play.practise_from(Round::begin(variant, Some(field)), around);
            }
            Action::Export => {
                if let Some(field) = self.round().field() {
                    around.effects.push(Effect::Download {
                        name: "bullpen-field.mbf".into(),
                        bytes: mbf::write(field),
                    });
                }
            }
            Action::OpenReview => self.review = Some(Reviewing::new(self.round(), false, around.library)),
            Action::OpenReplay => self.review = Some(Reviewing::new(self.round(), true, around.library)),
            Action::Review(action) => {
                if let Some(review) = &mut self.review {
                    review.reduce(action, self.play.game.state(), around.library);
                }
            }
            Action::CloseReview => self.review = None,
            Action::PlayFromHere | Action::Undo => {
                let last = self.round().clicks().len().saturating_sub(1);
                let click = self.review.as_ref().map_or(last, |review| review.click().min(last));
                let taken_back = self.round().clicks().get(click).map(|next| (click, next.cell));
                around.library.settings_mut().set(TAKEN_BACK.of(self.play.game.viewer()), taken_back);
                self.play.practise_from(self.round().rewound(click), around);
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
        self.read_settings(around.library);
        true
    }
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
            presses: 0,
            wants_first_hint: false,
            dealing: None,
            review: None,
            settings: FieldSettings::default(),
            is_one_off: false,
            is_hidden,
            is_portrait,
        };
        state.follow(Change::Replaced, library);
        state.read_settings(library);
        state
    }

    pub fn round(&self) -> &Round {
        self.play.game.state()
    }

    /// The game itself, or the moment of it that the review has reached.
    pub fn shown(&self) -> Cow<'_, Round> {
        match &self.review {
            Some(review) => Cow::Owned(self.round().rewound(review.click())),
            None => Cow::Borrowed(self.round()),
        }
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.round().variant().size, self.is_portrait)
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.advice.as_ref()?.answer()
    }

    /// On the position that is shown.
    pub fn marks(&self) -> Marks<'_> {
        match (&self.review, self.hint()) {
            (Some(review), _) => review.marks(self.round()),
            (None, hint) if !self.play.game.is_over() => Marks {
                hint: hint.map(|hint| (hint, self.presses)),
                pressed: self.pressed,
                ..Marks::default()
            },
            (None, Some(&Hint::Safe { egg, .. })) => {
                Marks { target: Some((egg, "target safe")), ..Marks::default() }
            }
            (None, _) => Marks {
                target: self.round().flag_at_fault().map(|flag| (flag, "target")),
                ..Marks::default()
            },
        }
    }

    /// The cells that the game or the coach is pointing at, the one that matters most last.
    pub fn pointed_at(&self) -> Vec<usize> {
        let (round, marks) = (self.round(), self.marks());
        let mut cells = Vec::new();
        if let Some((hint, presses)) = marks.hint {
            cells.extend(hint.egg());
            // The step may be about another corner of the field.
            if let Some(step) = steps_so_far(hint, presses).last() {
                cells.extend(step.numbers());
                cells.extend(step.bones.iter().chain(&step.safe).take(1));
            }
            if presses == 0 {
                cells.extend(hint.egg());
            }
        }
        cells.extend(marks.target.map(|(egg, _)| egg));
        match &self.review {
            Some(review) if review.presses > 0 => {}
            Some(_) => cells.extend(marks.clicked),
            None if round.is_struck() => cells.extend(round.clicks().last().map(|click| click.cell)),
            None => cells.extend(round.marked_start()),
        }
        cells
    }

    fn read_settings(&mut self, library: &Library) {
        self.settings = FieldSettings::of(library, self.play.game.viewer(), self.layout().size);
    }

    fn close_coach(&mut self) {
        self.advice = None;
        self.presses = 0;
        self.wants_first_hint = false;
    }

    fn choose(&mut self, cell: usize) {
        self.cursor = cell;
        self.is_cursor_chosen = true;
    }

    fn follow_gesture(&mut self, gesture: Gesture, around: &mut Surroundings) {
        self.pressed = None;
        if let Gesture::Press(cell) = gesture {
            self.pressed = cell;
        }
        let Some((action, cell)) = self.tool.click_of(gesture, self.round().cells()) else { return };
        if self.dealing.is_none() {
            let before = self.round().cells()[cell];
            self.choose(cell);
            self.click(action, cell, around);
            // The finger hides its egg.
            if matches!(gesture, Gesture::Hold(_)) && self.round().cells().get(cell) != Some(&before) {
                around.effects.push(Effect::Vibrate);
            }
        }
    }

    fn click(&mut self, action: eggs::Action, cell: usize, around: &mut Surroundings) {
        let (opened, millis) = (self.round().opened(), self.millis(around.library));
        match self.play.game.play(around.library, Move::Click(Click { action, cell, millis })) {
            Ok(()) if action == eggs::Action::Flag => around.effects.push(Effect::Sound(Cue::Turn)),
            Ok(()) if self.round().is_struck() => around.effects.push(Effect::Sound(Cue::Blast)),
            Ok(()) if self.round().opened() >= opened + WIDE_OPENING => {
                around.effects.push(Effect::Sound(Cue::Reward))
            }
            Ok(()) if self.round().opened() > opened => around.effects.push(Effect::Sound(Cue::Knock)),
            Err(MoveError::Refused(Refusal::StartAt(_))) => self.meet(Obstacle::NotTheStart),
            Err(MoveError::Refused(Refusal::NeedsField))
                if action == eggs::Action::Crack && self.round().cells()[cell] == Cell::Egg =>
            {
                self.deal_around(cell, around)
            }
            _ => {}
        }
    }

    /// Its message takes the coach's place.
    fn meet(&mut self, obstacle: Obstacle) {
        self.obstacle = Some(obstacle);
        self.close_coach();
    }

    fn deal_around(&mut self, start: usize, around: &mut Surroundings) {
        let (host, Variant { size, dealing }) = (around.library.host, self.round().variant());
        if let Dealing::Graded(grade) = dealing {
            self.dealing =
                Some(Consultation::new(DealQuestion { size, grade, start, seed: host.dice().seed() }));
            return;
        }
        let deadline = (host.steady_millis)() + f64::from(DEALING_MILLIS);
        match self.round().deal_around(start, &mut host.dice(), &|| (host.steady_millis)() < deadline) {
            Ok(lay) => self.lay_and_crack(lay, start, around),
            Err(_) => self.meet(Obstacle::TooDense(start)),
        }
    }

    fn take_deal(&mut self, reply: Reply<DealQuestion>, around: &mut Surroundings) {
        let Some(mut dealing) = self.dealing.take() else { return };
        let DealQuestion { size, grade, start, .. } = *dealing.ticket().question();
        match dealing.receive(reply).map(|text| Field::parse(size, text.as_ref()?).ok()) {
            Some(Some(field)) => {
                self.lay_and_crack(Move::Lay { field, dealing: Dealing::Graded(grade) }, start, around)
            }
            Some(None) => self.meet(Obstacle::TooDense(start)),
            None => self.meet(Obstacle::NoDealer),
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

    /// Where the player was at work in a game that has just been opened, or where they are to begin.
    fn last_place(&self, library: &Library) -> usize {
        let (game, round) = (&self.play.game, self.round());
        if let Some((clicks, cell)) = library.settings().get(TAKEN_BACK.of(game.viewer()))
            && !game.counts()
            && clicks == round.clicks().len()
            && cell < round.cells().len()
        {
            return cell;
        }
        let last_click = round.clicks().iter().rfind(|click| click.action != eggs::Action::GiveUp);
        last_click.map(|click| click.cell).or(round.marked_start()).unwrap_or(0)
    }

    /// Drops what belonged to the position, or the game, before.
    fn follow(&mut self, change: Change, library: &Library) {
        let (game, round) = (&self.play.game, self.play.game.state());
        let millis = match game.outcome() {
            Some(outcome) => outcome.millis,
            None => round.millis().max(game.side_state()),
        };
        self.presses = 0;
        self.advice = (round.is_struck() && round.flag_at_fault().is_none()).then(|| {
            let field = round.rewound(round.clicks().len() - 1).visible();
            Consultation::new(HintQuestion { field, only_safe: true })
        });
        if change == Change::Replaced {
            self.cursor = self.last_place(library);
            self.is_cursor_chosen = false;
            self.tool = if self.play.is_switched_on(library, FLAGGING) { Tool::Flag } else { Tool::Hammer };
        }
        let played = round.variant().to_string();
        let chosen = library.games().chosen_variant(game.viewer(), Round::GAME, &played);
        self.is_one_off = game.record().kind == Kind::Regular && chosen != played;
        self.obstacle = None;
        self.dealing = None;
        self.review = None;
        self.wants_first_hint = false;
        self.set_stopwatch(millis, library);
    }
}
