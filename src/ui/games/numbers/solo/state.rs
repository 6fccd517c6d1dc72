//! The state of the game's screen, and what each key and button does to it.

use crate::coach::numbers::puzzle::Step;
use crate::coach::numbers::{CompareQuestion, ReviewQuestion, ThinkAhead};
use crate::records::{Change, Id, Library, Merge, OpenGame, PlayerSetting};
use crate::rules::numbers::{Clue, Move, Notes, Round, Variant};
use crate::rules::{Rating, Rules, Transcript};
use crate::ui::games::numbers::cross_out::CrossOut;
use crate::ui::games::numbers::typing::{Typing, TypingAction, WithTyping};
use crate::ui::play::{Consultation, Play, PlayAction, Reply, Screen, Surroundings};

/// The guesses up to the one that was last tried again, and their secret. Play goes on at another address.
const RETRIED: PlayerSetting<Option<(String, String)>> = PlayerSetting::new("retried", None, Merge::FillsGap);

pub enum Action {
    Play(PlayAction),
    Typing(TypingAction),
    Hint,
    /// With the place of the reason to tell next.
    WhatElse(usize),
    Told(Told),
    CloseCoach,
    Reviewed(Reply<ReviewQuestion>),
    AskAgain,
    ToggleReview,
    /// With the place of the guess in the list.
    RetryMove(usize),
}

/// What a hint points out on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Told {
    pub notes: Notes,
    /// By their places in the list.
    pub clues: Vec<usize>,
}

impl Told {
    pub fn of(step: &Step, clues: usize) -> Told {
        Told { notes: step.known.to_notes(), clues: (0..clues).filter(|&clue| step.uses(clue)).collect() }
    }
}

pub struct NumbersState {
    pub play: Play<Round>,
    pub typing: Typing,
    pub cross_out: CrossOut,
    /// Of Hint, in this position. Its card is open from the first on.
    pub hint_presses: u32,
    /// The place of the first reason that the card may still tell.
    pub first_reason: usize,
    /// Its notes stay for the rest of the game.
    pub told: Told,
    /// In a practice that tries a move again: the place of that move, and how it went before.
    pub retried: Option<(usize, Clue)>,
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
                let (codes, shown) = (self.round().variant(), self.shown_notes());
                if let Some(guess) =
                    self.typing.reduce_in_game(action, codes, shown, &mut self.play, |notes| notes, around)
                {
                    self.typing.follow_move(
                        guess,
                        self.play.game.play(around.library, Move::Guess(guess)),
                        around,
                    );
                }
            }
            Action::Hint if self.play.game.is_over() => {}
            Action::Hint => {
                self.typing.refusal = None;
                self.hint_presses += 1;
            }
            Action::WhatElse(place) => self.first_reason = place,
            // It was told of a position that has gone.
            Action::Told(_) if self.hint_presses == 0 => {}
            Action::Told(told) => {
                self.told = Told { notes: told.notes.over(self.told.notes), ..told };
                self.play.game.note_hint(around.library);
            }
            Action::Reviewed(reply) => {
                let review = self.review.as_mut().and_then(|review| review.receive(reply));
                if let Some((review, game)) = review.filter(|review| review.is_final).zip(self.reviewed) {
                    around.library.games_mut().rate(game, review.rating());
                }
            }
            Action::AskAgain => {
                if let Some(review) = &mut self.review {
                    review.ask_again();
                }
            }
            Action::CloseCoach => self.close_coach(),
            Action::ToggleReview => self.toggle_review(),
            Action::RetryMove(turn) => self.retry_move(turn, around),
        }
        if let Some(change) = self.play.take_change(around) {
            self.typing.follow(change);
            self.close_coach();
            if change == Change::Replaced {
                self.shows_review = false;
                self.told = Told::default();
            }
        }
        self.read_settings(around.library);
        self.choose_game_to_review(around.library);
        true
    }
}

impl WithTyping for NumbersState {
    fn typing(&self) -> &Typing {
        &self.typing
    }

    fn shown_notes(&self) -> Notes {
        let crossed = self.cross_out.notes(self.round().variant(), self.round().clues());
        self.play.game.side_state().over(self.told.notes).over(crossed)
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
            cross_out: CrossOut::On,
            hint_presses: 0,
            first_reason: 0,
            told: Told::default(),
            retried: None,
            review: None,
            reviewed: None,
            shows_review: false,
        };
        state.read_settings(library);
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

    /// Once the move that is tried again has been made, and until the next.
    pub fn comparison(&self) -> Option<CompareQuestion> {
        let (turn, old) = self.retried?;
        let (&new, earlier) = self.round().clues().split_last()?;
        (earlier.len() == turn).then(|| CompareQuestion {
            variant: self.round().variant(),
            clues: earlier.to_vec(),
            tries: [old, new],
        })
    }

    fn close_coach(&mut self) {
        self.hint_presses = 0;
        self.first_reason = 0;
        self.told.clues.clear();
    }

    fn retry_move(&mut self, turn: usize, around: &mut Surroundings) {
        let Transcript { start, moves, .. } = self.round().rewound(turn + 1).transcript();
        around.library.settings_mut().set(RETRIED.of(self.play.game.viewer()), Some((moves, start)));
        self.play.practise_from(self.round().rewound(turn), around);
    }

    fn read_settings(&mut self, library: &Library) {
        self.cross_out = CrossOut::of(library, self.play.game.viewer());
        self.retried = self.find_retried(library);
    }

    fn find_retried(&self, library: &Library) -> Option<(usize, Clue)> {
        let (moves, start) = library.settings().get(RETRIED.of(self.play.game.viewer()))?;
        if self.play.game.counts() || start != self.round().secret().to_string() {
            return None;
        }
        let before = Round::read(&Transcript { moves, ..self.round().transcript() }).ok()?;
        let (&old, earlier) = before.clues().split_last()?;
        self.round().clues().starts_with(earlier).then_some((earlier.len(), old))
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
