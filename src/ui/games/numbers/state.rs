//! The state of the game's screen, and what each key and button does to it.

use super::typed_guess::TypedGuess;
use crate::{
    coach::numbers::{HintQuestion, ReviewQuestion},
    records::{Change, Choice, Library, MoveError, OpenGame},
    rules::{
        Rules,
        numbers::{Code, Move, Refusal, Round, Variant},
        realtime::Cue,
    },
    ui::play::{Consultation, Effect, Play, PlayAction, Reply, Screen, Surroundings},
};

/// The switch that keeps Notes on.
const NOTING: &str = "noting";

pub enum Action {
    Play(PlayAction),
    Choose(Variant),
    MakeChallenge(Variant, Code),
    /// The browser has changed the field's text or selection.
    Edited(TypedGuess),
    Digit(u8),
    Erase,
    Submit,
    ToggleNotes,
    Hint,
    Coached(Reply<HintQuestion>),
    Reviewed(Reply<ReviewQuestion>),
    AskAgain,
    CloseCoach,
    ToggleReview,
}

pub struct NumbersState {
    pub play: Play<Round>,
    pub typed: TypedGuess,
    pub refusal: Option<Refusal>,
    pub is_noting: bool,
    pub review: Option<Consultation<ReviewQuestion>>,
    pub hint: Option<Consultation<HintQuestion>>,
    /// Hint has been pressed twice. The search starts with the first press, so the second seldom waits.
    pub wants_advice: bool,
}

impl Screen for NumbersState {
    type Action = Action;
    const CATCH_UP: Action = Action::Play(PlayAction::CatchUp);

    fn reduce(&mut self, action: Action, around: &mut Surroundings) -> bool {
        match action {
            Action::Play(action) => self.play.reduce(action, around),
            Action::Choose(variant) => self.play.choose(Choice::Variant(variant), around),
            Action::MakeChallenge(variant, secret) => {
                self.play.offer_challenge(&Round::begin(variant, secret), around)
            }
            Action::Edited(typed) if typed == self.typed => return false,
            Action::Edited(typed) => self.typed = typed,
            Action::Digit(_) | Action::Erase | Action::Submit | Action::Hint if self.play.game.is_over() => {}
            Action::Digit(digit) if self.is_noting => {
                self.play.game.change_side_state(around.library, |notes| notes.cycle(digit));
            }
            Action::Digit(digit) => self.typed.insert(digit),
            Action::Erase => self.typed.erase(),
            Action::Submit => self.submit(around),
            Action::ToggleNotes => {
                self.is_noting = !self.is_noting;
                self.play.switch(around.library, NOTING, self.is_noting);
            }
            Action::Hint => self.step_hint(),
            Action::Coached(reply) => {
                if self.hint.as_mut().is_some_and(|hint| hint.receive(reply).is_some()) {
                    self.play.game.note_hint(around.library);
                }
            }
            Action::Reviewed(reply) => {
                if let Some(review) = &mut self.review {
                    review.receive(reply);
                }
            }
            Action::AskAgain => {
                if let Some(hint) = &mut self.hint {
                    hint.ask_again();
                }
                if let Some(review) = &mut self.review {
                    review.ask_again();
                }
            }
            Action::CloseCoach => self.hint = None,
            Action::ToggleReview => {
                let question =
                    ReviewQuestion { variant: self.round().variant(), clues: self.round().clues().to_vec() };
                self.review = self.review.is_none().then(|| Consultation::new(question));
            }
        }
        if let Some(change) = self.play.take_change(around) {
            self.follow(change);
        }
        true
    }
}

impl NumbersState {
    pub fn new(game: OpenGame<Round>, library: &Library) -> NumbersState {
        let play = Play::new(game);
        NumbersState {
            is_noting: play.is_switched_on(library, NOTING),
            play,
            typed: TypedGuess::default(),
            refusal: None,
            review: None,
            hint: None,
            wants_advice: false,
        }
    }

    pub fn round(&self) -> &Round {
        self.play.game.state()
    }

    fn submit(&mut self, around: &mut Surroundings) {
        let guess = self.round().variant().read(self.typed.text()).map_err(MoveError::Refused);
        match guess.and_then(|guess| self.play.game.play(around.library, Move::Guess(guess))) {
            Ok(()) => {
                self.typed = TypedGuess::default();
                around.effects.push(Effect::Sound(Cue::Turn));
            }
            Err(MoveError::Refused(refusal)) => self.refusal = Some(refusal),
            Err(MoveError::GameOver) => {}
        }
    }

    fn step_hint(&mut self) {
        match &mut self.hint {
            Some(hint) if hint.has_failed() => hint.ask_again(),
            Some(_) => self.wants_advice = true,
            None => {
                let question =
                    HintQuestion { variant: self.round().variant(), clues: self.round().clues().to_vec() };
                self.hint = Some(Consultation::new(question));
                self.wants_advice = false;
            }
        }
    }

    /// Drops what belonged to the position, or the game, before.
    fn follow(&mut self, change: Change) {
        self.refusal = None;
        self.hint = None;
        if change == Change::Replaced {
            self.typed = TypedGuess::default();
            self.is_noting = false;
            self.review = None;
        }
    }
}
