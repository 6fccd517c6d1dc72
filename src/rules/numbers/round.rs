use super::{Clue, Code, GAME, Notes, Outcome, Variant};
use crate::rules::{Dice, Game, ParseError, Rules, Status, Transcript};

pub(super) const GIVE_UP: &str = "quit";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Guess(Code),
    GiveUp,
}

impl Move {
    pub(super) fn read(variant: Variant, word: &str) -> Option<Move> {
        if word == GIVE_UP { Some(Move::GiveUp) } else { variant.read(word).ok().map(Move::Guess) }
    }

    pub(super) fn write_all(guesses: impl Iterator<Item = Code>, given_up: bool) -> String {
        let words = guesses.map(|guess| guess.to_string()).chain(given_up.then(|| GIVE_UP.into()));
        Vec::from_iter(words).join(" ")
    }
}

pub(super) fn read_secret(variant: Variant, text: &str) -> Result<Code, ParseError> {
    variant.read(text).map_err(|refusal| match refusal {
        Refusal::NotADigit(_) => ParseError::MalformedStart,
        _ => ParseError::IllegalStart,
    })
}

/// Why a guess was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooShort,
    TooLong,
    NotADigit(char),
    OutOfRange(u8),
    Repeated(u8),
    AlreadyTried(Code),
    /// In strict mode: the clue that rules the guess out.
    Contradicts(Clue),
    GameOver,
}

/// One game: a secret and the guesses made at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    variant: Variant,
    secret: Code,
    clues: Vec<Clue>,
    given_up: bool,
}

impl Round {
    pub fn status(&self) -> Status {
        if self.clues.last().is_some_and(Clue::is_win) {
            Status::Won
        } else if self.given_up || self.turns_left() == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    pub fn turns_left(&self) -> usize {
        self.variant.limit() - self.clues.len()
    }

    pub fn secret(&self) -> Code {
        self.secret
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The game as it stood after its first `count` guesses.
    pub fn rewound(&self, count: usize) -> Round {
        Round { clues: self.clues.iter().copied().take(count).collect(), given_up: false, ..*self }
    }

    fn guess(&mut self, guess: Code) -> Result<(), Refusal> {
        // It may have been made for another variant.
        self.variant.code(guess.digits())?;
        if self.clues.iter().any(|clue| clue.guess == guess) {
            return Err(Refusal::AlreadyTried(guess));
        }
        if let Some(&clue) = self.clues.iter().find(|clue| self.variant.strict && !clue.allows(guess)) {
            return Err(Refusal::Contradicts(clue));
        }
        self.clues.push(Clue { guess, feedback: self.secret.answer(guess) });
        Ok(())
    }
}

impl Rules for Round {
    const GAME: Game = GAME;

    type Variant = Variant;
    type Start = Code;
    type Move = Move;
    type Refusal = Refusal;
    type Outcome = Outcome;
    type SideState = Notes;

    fn deal(variant: Variant, dice: &mut Dice) -> Code {
        variant.draw(dice)
    }

    fn begin(variant: Variant, secret: Code) -> Round {
        Round { variant, secret, clues: Vec::new(), given_up: false }
    }

    fn variant(&self) -> Variant {
        self.variant
    }

    fn apply(&mut self, next: Move) -> Result<(), Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::GameOver);
        }
        match next {
            Move::Guess(guess) => self.guess(guess)?,
            Move::GiveUp => self.given_up = true,
        }
        Ok(())
    }

    fn give_up_move(&self, _: &Notes) -> Move {
        Move::GiveUp
    }

    fn has_begun(&self) -> bool {
        !self.clues.is_empty()
    }

    fn outcome(&self) -> Option<Outcome> {
        let status = self.status();
        (status != Status::Playing)
            .then_some(Outcome { won: status == Status::Won, guesses: self.clues.len() as u32 })
    }

    fn picture(&self) -> String {
        self.clues.iter().map(|clue| clue.picture() + "\n").collect()
    }

    fn transcript(&self) -> Transcript {
        Transcript {
            variant: self.variant.to_string(),
            start: self.secret.to_string(),
            moves: Move::write_all(self.clues.iter().map(|clue| clue.guess), self.given_up),
        }
    }

    fn read(transcript: &Transcript) -> Result<Round, ParseError> {
        let variant: Variant = transcript.variant.parse()?;
        Round::begin(variant, read_secret(variant, &transcript.start)?)
            .after_words(transcript, |_, word| Move::read(variant, word))
    }
}
