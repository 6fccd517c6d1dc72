use super::{AnswerError, Clue, Code, Variant, read_clues, read_feedback, write_clues};
use crate::rules::ParseError;
use std::fmt;
use std::str::FromStr;

/// A game in which the player holds the secret and gives the answers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReverseRound(Vec<Clue>);

impl ReverseRound {
    /// The classic codes, with turns enough never to matter.
    pub const VARIANT: Variant = Variant::CLASSIC.unhurried();

    pub fn clues(&self) -> &[Clue] {
        &self.0
    }

    pub fn answer(&mut self, guess: Code, typed: &str) -> Result<(), AnswerError> {
        self.0.push(Clue { guess, feedback: read_feedback(Self::VARIANT, typed)? });
        Ok(())
    }

    /// Gives every answer as `secret` would have. The later guesses were chosen on a wrong answer,
    /// but what they found out still holds.
    pub fn correct(&mut self, secret: Code) {
        for clue in &mut self.0 {
            clue.feedback = secret.answer(clue.guess);
        }
        if let Some(win) = self.0.iter().position(Clue::is_win) {
            self.0.truncate(win + 1);
        }
    }

    pub fn undo(&mut self) {
        self.0.pop();
    }

    pub fn is_contradictory(&self) -> bool {
        !Self::VARIANT.codes().any(|code| self.0.iter().all(|clue| clue.allows(code)))
    }

    pub fn is_solved(&self) -> bool {
        self.0.last().is_some_and(Clue::is_win) && !self.is_contradictory()
    }

    /// The places of the answers that `secret` would not have given.
    pub fn mistakes(&self, secret: Code) -> Vec<usize> {
        (0..self.0.len()).filter(|&place| !self.0[place].allows(secret)).collect()
    }
}

impl FromStr for ReverseRound {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<ReverseRound, ParseError> {
        read_clues(Self::VARIANT, text).map(ReverseRound)
    }
}

impl fmt::Display for ReverseRound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&write_clues(&self.0))
    }
}
