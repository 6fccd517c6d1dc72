//! Answers as people type them, and lists of clues as text.

use super::{Clue, Feedback, Variant};
use crate::rules::{ParseError, typing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerError {
    Unreadable,
    /// No secret gives this answer to any guess.
    Impossible(Feedback),
}

/// Reads `1A2B` in any case or width, its short forms `1A` and `2B`, or just `1 2`.
pub fn read_feedback(variant: Variant, typed: &str) -> Result<Feedback, AnswerError> {
    let characters: Vec<char> = typing::significant(typed).map(|c| c.to_ascii_uppercase()).take(5).collect();
    let (a, b) = match characters[..] {
        [a, 'A', b, 'B'] | [b, 'B', a, 'A'] => (a, b),
        [a, 'A'] => (a, '0'),
        [b, 'B'] => ('0', b),
        [a, b] => (a, b),
        _ => return Err(AnswerError::Unreadable),
    };
    let count = |typed: char| typed.to_digit(10).map(|count| count as u8).ok_or(AnswerError::Unreadable);
    let feedback = Feedback { a: count(a)?, b: count(b)? };
    variant.feedbacks().find(|&possible| possible == feedback).ok_or(AnswerError::Impossible(feedback))
}

/// `1426:1A0B 3426:0A1B`: a game without its secret.
pub fn write_clues(clues: &[Clue]) -> String {
    clues.iter().map(|clue| format!("{}:{}", clue.guess, clue.feedback)).collect::<Vec<_>>().join(" ")
}

pub fn read_clues(variant: Variant, text: &str) -> Result<Vec<Clue>, ParseError> {
    let read_clue = |word: &str| {
        let (guess, feedback) = word.split_once(':')?;
        Some(Clue { guess: variant.read(guess).ok()?, feedback: read_feedback(variant, feedback).ok()? })
    };
    let clues = (1..)
        .zip(text.split_whitespace())
        .map(|(number, word)| read_clue(word).ok_or(ParseError::MalformedMove(number)))
        .collect::<Result<Vec<Clue>, ParseError>>()?;
    if clues.len() > variant.limit() { Err(ParseError::TooLong) } else { Ok(clues) }
}
