use crate::coach::numbers::HintQuestion;
use crate::records::{Id, Library, Merge, PlayerSetting, Setting, stored_as_text};
use crate::rules::numbers::{AnswerError, Code, Feedback, Refusal, ReverseRound, read_feedback};
use crate::ui::play::{Consultation, Reply, Screen, Surroundings};

/// Its parameter in the game's address.
pub const PAGE: &str = "think";
const ANSWERS: PlayerSetting<Option<ReverseRound>> = PlayerSetting::new("think", None, Merge::FillsGap);
/// From format 1. They go to the first who comes without their own.
const DEVICE_ANSWERS: Setting<Option<ReverseRound>> = Setting::new("think", None, Merge::FillsGap);

stored_as_text!(ReverseRound);

pub enum Action {
    CatchUp,
    Coached(Reply<HintQuestion>),
    AskAgain,
    TypeAnswer(String),
    TapA(u8),
    TapB(u8),
    Answer,
    Undo,
    Restart,
    TypeSecret(String),
    FindMistake,
    Correct,
}

pub struct ThinkState {
    player: Id,
    pub round: ReverseRound,
    /// `None` once the round is solved, or its answers contradict each other.
    pub coach: Option<Consultation<HintQuestion>>,
    pub typed_answer: String,
    pub answer_error: Option<AnswerError>,
    pub typed_secret: String,
    /// What the player has said their number is.
    pub secret: Option<Result<Code, Refusal>>,
}

impl Screen for ThinkState {
    type Action = Action;
    const CATCH_UP: Action = Action::CatchUp;

    fn reduce(&mut self, action: Action, around: &mut Surroundings) -> bool {
        let mut round = self.round.clone();
        let counts = self.counts().unwrap_or(Feedback { a: 0, b: 0 });
        match action {
            Action::CatchUp => round = saved_round(around.library, self.player),
            Action::Coached(reply) => {
                if let Some(coach) = &mut self.coach {
                    coach.receive(reply);
                }
            }
            Action::AskAgain => {
                if let Some(coach) = &mut self.coach {
                    coach.ask_again();
                }
            }
            Action::TypeAnswer(typed) => self.typed_answer = typed,
            Action::TapA(a) => self.typed_answer = Feedback { a, ..counts }.to_string(),
            Action::TapB(b) => self.typed_answer = Feedback { b, ..counts }.to_string(),
            Action::Answer => {
                if let Some(guess) = self.guess() {
                    self.answer_error = round.answer(guess, &self.typed_answer).err();
                }
            }
            Action::Undo => round.undo(),
            Action::Restart => round = ReverseRound::default(),
            Action::TypeSecret(typed) => {
                self.typed_secret = typed;
                self.secret = None;
            }
            Action::FindMistake => self.secret = Some(ReverseRound::VARIANT.read(&self.typed_secret)),
            Action::Correct => self.secret.into_iter().flatten().for_each(|secret| round.correct(secret)),
        }
        if round != self.round {
            around.library.settings_mut().set(ANSWERS.of(self.player), Some(round.clone()));
            *self = ThinkState::at(self.player, round);
        }
        true
    }
}

impl ThinkState {
    pub fn open(library: &mut Library, player: Id) -> ThinkState {
        let inherited = library.settings().get(DEVICE_ANSWERS);
        if inherited.is_some() && library.settings().get(ANSWERS.of(player)).is_none() {
            library.settings_mut().set(ANSWERS.of(player), inherited);
            library.settings_mut().remove(DEVICE_ANSWERS);
        }
        ThinkState::at(player, saved_round(library, player))
    }

    fn at(player: Id, round: ReverseRound) -> ThinkState {
        let goes_on = !round.is_solved() && !round.is_contradictory();
        let question = HintQuestion { variant: ReverseRound::VARIANT, clues: round.clues().to_vec() };
        ThinkState {
            player,
            round,
            coach: goes_on.then(|| Consultation::new(question)),
            typed_answer: String::new(),
            answer_error: None,
            typed_secret: String::new(),
            secret: None,
        }
    }

    /// The computer's guess, once it has settled on one.
    pub fn guess(&self) -> Option<Code> {
        Some(self.coach.as_ref()?.answer().filter(|hint| hint.is_final)?.advice?.guess)
    }

    /// The places of the wrong answers, once the player has named their number.
    pub fn mistakes(&self) -> Vec<usize> {
        self.secret.into_iter().flatten().flat_map(|secret| self.round.mistakes(secret)).collect()
    }

    /// The counts in the answer being given, even if they are impossible together.
    pub fn counts(&self) -> Option<Feedback> {
        match read_feedback(ReverseRound::VARIANT, &self.typed_answer) {
            Ok(feedback) | Err(AnswerError::Impossible(feedback)) => Some(feedback),
            Err(AnswerError::Unreadable) => None,
        }
    }
}

fn saved_round(library: &Library, player: Id) -> ReverseRound {
    library.settings().get(ANSWERS.of(player)).unwrap_or_default()
}
