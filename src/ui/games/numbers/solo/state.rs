//! The state of the game's screen, and what each key and button does to it.

use crate::coach::numbers::{HintQuestion, ReviewQuestion, ThinkAhead};
use crate::records::{Change, Id, Library, OpenGame};
use crate::rules::numbers::{Move, Round, Variant};
use crate::rules::{Rating, Rules, Transcript};

use crate::ui::games::numbers::typing::{Typing, TypingAction, WithTyping};
use crate::ui::play::{Consultation, Play, PlayAction, Reply, Screen, Surroundings};

pub enum Action {
    Play(PlayAction),

    Typing(TypingAction),
    Hint,
    Coached(Reply<HintQuestion>),
    Reviewed(Reply<ReviewQuestion>),
    AskAgain,
    CloseCoach,
    ToggleReview,
}

pub struct NumbersState {
    pub play: Play<Round>,
    pub typing: Typing,
    pub hint: Option<Consultation<HintQuestion>>,
    /// Hint has been pressed twice. The search starts with the first press, so the second seldom waits.
    pub wants_advice: bool,
    /// Of this game once it is over. Until then, of an earlier one that was left before it was rated.
    pub review: Option<Consultation<ReviewQuestion>>,
    reviewed: Option<Id>,
    pub shows_review: bool,
}

impl Screen for NumbersState {
    type Action = Action;
    const CATCH_UP: Action = Action::Play(PlayAction::CatchUp);

    fn reduce(&mut self, action: Action, around: &mut Surroundings) -> bool {
        match action {
            Action::Play(action) => self.play.reduce(action, around),

            Action::Typing(action) => {
                let codes = self.round().variant();
                if let Some(guess) =
                    self.typing.reduce_in_game(action, codes, &mut self.play, |notes| notes, around)
                {
                    self.typing.follow_move(self.play.game.play(around.library, Move::Guess(guess)), around);
                }
            }
            Action::Hint => self.step_hint(),
            Action::Coached(reply) => {
                if self.hint.as_mut().is_some_and(|hint| hint.receive(reply).is_some()) {
                    self.play.game.note_hint(around.library);
                }
            }
            Action::Reviewed(reply) => {
                let review = self.review.as_mut().and_then(|review| review.receive(reply));
                if let Some((review, game)) = review.filter(|review| review.is_final).zip(self.reviewed) {
                    around.library.games_mut().rate(game, review.rating());
                }
            }
            Action::AskAgain => match (&mut self.hint, &mut self.review) {
                (Some(hint), _) => hint.ask_again(),
                (None, Some(review)) => review.ask_again(),
                (None, None) => {}
            },
            Action::CloseCoach => self.hint = None,
            Action::ToggleReview => self.toggle_review(),
        }
        if let Some(change) = self.play.take_change(around) {
            self.typing.follow(change);
            self.hint = None;
            self.shows_review &= change != Change::Replaced;
        }
        self.choose_game_to_review(around.library);
        true
    }
}

impl WithTyping for NumbersState {
    fn typing(&self) -> &Typing {
        &self.typing
    }

    fn action(action: TypingAction) -> Action {
        Action::Typing(action)
    }
}

impl NumbersState {
    pub fn new(game: OpenGame<Round>, library: &Library) -> NumbersState {
        let play = Play::new(game);
        let typing = Typing::new(&play, library);
        let mut state = NumbersState {
            play,
            typing,
            hint: None,
            wants_advice: false,
            review: None,
            reviewed: None,
            shows_review: false,
        };
        state.choose_game_to_review(library);
        state
    }

    pub fn round(&self) -> &Round {
        self.play.game.state()
    }

    /// The name and the game of the rival whose link this is, once they can spoil nothing.
    pub fn rivals_game(&self) -> Option<(&str, Round)> {
        if !self.play.game.is_over() {
            return None;
        }
        let rival = self.play.game.rival()?;
        Some((
            &rival.name,
            Round::read(&Transcript { moves: rival.moves.clone(), ..self.round().transcript() }).ok()?,
        ))
    }

    /// Of the finished game: the stored one, unless its review knows better.
    pub fn rating(&self, library: &Library) -> Option<Rating> {
        let stored = library.games().rating(self.play.game.record().id);
        let reviewed = self.review.as_ref().and_then(Consultation::answer).map(|review| review.rating());
        stored.filter(|stored| !stored.is_estimate).or(reviewed).or(stored)
    }

    /// Larger games take longer to prove than the coach may think unasked.
    pub fn to_think_about(&self) -> Option<ThinkAhead> {
        let (variant, clues) = (self.round().variant(), self.round().clues().to_vec());
        let is_worth_it = self.play.game.is_at_stake() && variant.size() <= Variant::CLASSIC.size();
        is_worth_it.then_some(ThinkAhead { variant, clues })
    }

    fn step_hint(&mut self) {
        match &mut self.hint {
            _ if self.play.game.is_over() => {}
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

    /// An open review is worth the full search.
    fn toggle_review(&mut self) {
        self.shows_review = !self.shows_review && self.play.game.is_over();
        let answer = self.review.as_ref().and_then(Consultation::answer);
        if self.shows_review && answer.is_none_or(|review| review.rating().is_estimate) {
            let question = review_question(self.round(), false);
            self.review.iter_mut().for_each(|review| review.ask_instead(question.clone()));
        }
    }

    fn choose_game_to_review(&mut self, library: &Library) {
        let game = &self.play.game;
        let earlier = library.games().unrated(game.viewer(), Round::GAME);
        let record = if game.is_over() { Some(game.record()) } else { earlier.as_deref() };
        if record.map(|record| record.id) != self.reviewed {
            self.reviewed = record.map(|record| record.id);
            let round =
                record.and_then(|record| Round::read(&record.transcript).ok()).filter(Round::has_begun);
            self.review = round.map(|round| Consultation::new(review_question(&round, true)));
        }
    }
}

fn review_question(round: &Round, is_brief: bool) -> ReviewQuestion {
    ReviewQuestion { variant: round.variant(), clues: round.clues().to_vec(), is_brief }
}
