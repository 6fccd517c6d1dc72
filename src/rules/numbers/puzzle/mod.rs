//! Numbered puzzles: a few answered guesses that leave exactly one number.

mod collection;
mod info;
mod outcome;

pub use collection::{COUNT, GRADES, Grade, PER_GRADE, SEEDS, deal_clues};
pub use info::GAME;
pub use outcome::{Outcome, Progress, Standing};

use super::{Clue, Code, Move, Notes, Refusal, Variant, round};
use crate::rules::{Dice, Game, ParseError, Rules, Transcript};
use std::fmt;
use std::str::FromStr;

/// The puzzles have one mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AllPuzzles;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub number: u32,
    pub secret: Code,
    pub clues: Vec<Clue>,
}

/// One puzzle, and the answers tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Start,
    answers: Vec<Code>,
    given_up: bool,
}

impl Puzzle {
    pub fn grade(&self) -> Grade {
        Grade::of(self.start.number).expect("a listed number")
    }

    /// The numbers that its answer is among.
    pub fn codes(&self) -> Variant {
        self.grade().codes()
    }

    pub fn last_answer(&self) -> Option<Code> {
        self.answers.last().copied()
    }

    /// The place of the first clue that the last answer does not fit.
    pub fn broken_clue(&self) -> Option<usize> {
        let answer = self.last_answer()?;
        self.start.clues.iter().position(|clue| !clue.allows(answer))
    }
}

impl Rules for Puzzle {
    const GAME: Game = GAME;

    type Variant = AllPuzzles;
    type Start = Start;
    type Move = Move;
    type Refusal = Refusal;
    type Outcome = Outcome;
    type SideState = Notes;

    fn deal(_: AllPuzzles, dice: &mut Dice) -> Start {
        Puzzle::numbered_start(1 + dice.below(COUNT as usize) as u32).expect("a listed number")
    }

    fn numbered_start(number: u32) -> Option<Start> {
        let (secret, clues) = deal_clues(Grade::of(number)?.codes(), collection::seed_of(number)?);
        Some(Start { number, secret, clues })
    }

    fn begin(_: AllPuzzles, start: Start) -> Puzzle {
        Puzzle { start, answers: Vec::new(), given_up: false }
    }

    fn variant(&self) -> AllPuzzles {
        AllPuzzles
    }

    fn apply(&mut self, next: Move) -> Result<(), Refusal> {
        match next {
            _ if self.outcome().is_some() => return Err(Refusal::GameOver),
            Move::Guess(answer) => self.answers.push(self.codes().code(answer.digits())?),
            Move::GiveUp => self.given_up = true,
        }
        Ok(())
    }

    fn give_up_move(&self, _: &Notes) -> Move {
        Move::GiveUp
    }

    fn has_begun(&self) -> bool {
        !self.answers.is_empty()
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = self.last_answer() == Some(self.start.secret);
        (won || self.given_up).then_some(Outcome {
            won,
            number: self.start.number,
            answers: self.answers.len() as u32,
        })
    }

    /// A mark for each of the last answers.
    fn picture(&self) -> String {
        let last = self.answers.iter().skip(self.answers.len().saturating_sub(10));
        last.map(|&answer| if answer == self.start.secret { '✅' } else { '❌' }).chain(['\n']).collect()
    }

    fn transcript(&self) -> Transcript {
        let Start { number, secret, clues } = &self.start;
        let guesses = String::from_iter(clues.iter().map(|clue| format!(":{}", clue.guess)));
        Transcript {
            variant: AllPuzzles.to_string(),
            start: format!("{number}:{secret}{guesses}"),
            moves: Move::write_all(self.answers.iter().copied(), self.given_up),
        }
    }

    fn read(transcript: &Transcript) -> Result<Puzzle, ParseError> {
        let number = GAME.number_of(&transcript.start).ok_or(ParseError::MalformedStart)?;
        let mut parts = transcript.start.split(':').skip(1);
        let codes = Grade::of(number).ok_or(ParseError::IllegalStart)?.codes();
        let secret = round::read_secret(codes, parts.next().unwrap_or_default())?;
        let clue = |guess| {
            round::read_secret(codes, guess).map(|guess| Clue { guess, feedback: secret.answer(guess) })
        };
        let clues = parts.map(clue).collect::<Result<Vec<Clue>, ParseError>>()?;
        if clues.len() > codes.limit() {
            return Err(ParseError::TooLong);
        }
        Puzzle::begin(transcript.variant.parse()?, Start { number, secret, clues })
            .after_words(transcript, |_, word| Move::read(codes, word))
    }
}

impl FromStr for AllPuzzles {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<AllPuzzles, ParseError> {
        if text == AllPuzzles.to_string() { Ok(AllPuzzles) } else { Err(ParseError::MalformedVariant) }
    }
}

impl fmt::Display for AllPuzzles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("all")
    }
}
