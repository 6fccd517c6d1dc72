//! The duel: each side has a secret, and they guess in turn until a round has found one.

mod info;
mod opponent;
mod outcome;

pub use info::GAME;
pub use opponent::{Level, Opponent};
pub use outcome::Outcome;

use super::{Clue, Code, NotesBySide, Refusal, Variant, round};
use crate::rules::{Dice, Ending, Game, ParseError, Rules, Transcript};

/// The classic codes. Its limit on guesses does not apply.
pub const CODES: Variant = Variant::CLASSIC.unhurried();

/// Whoever begins a duel is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub fn other(self) -> Side {
        if self == Side::First { Side::Second } else { Side::First }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The seed makes its choices.
    Computer { seed: u32, secret: Code },
    /// Each friend has a record of the duel, from their own side.
    Friend(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A secret while one is missing, and then a guess, of the side whose turn it is.
    Enter(Code),
    GiveUp(Side),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    opponent: Opponent,
    start: Start,
    /// These two are by side.
    secrets: [Option<Code>; 2],
    clues: [Vec<Clue>; 2],
    given_up_by: Option<Side>,
}

impl Duel {
    pub fn start(&self) -> Start {
        self.start
    }

    /// The side of the player whose record this is.
    pub fn own_side(&self) -> Side {
        if let Start::Friend(side) = self.start { side } else { Side::First }
    }

    pub fn secret_of(&self, side: Side) -> Option<Code> {
        self.secrets[side as usize]
    }

    /// A side's guesses at the other's secret.
    pub fn clues_of(&self, side: Side) -> &[Clue] {
        &self.clues[side as usize]
    }

    pub fn has_both_secrets(&self) -> bool {
        self.secrets.iter().all(Option::is_some)
    }

    pub fn turn(&self) -> Side {
        match self.secrets {
            [None, _] => Side::First,
            [_, None] => Side::Second,
            _ if self.clues[0].len() == self.clues[1].len() => Side::First,
            _ => Side::Second,
        }
    }

    /// Between friends, whoever is to move. The computer never is.
    pub fn side_at_keys(&self) -> Side {
        if self.opponent == Opponent::Friend { self.turn() } else { Side::First }
    }

    pub fn has_found(&self, side: Side) -> bool {
        self.clues_of(side).last().is_some_and(Clue::is_win)
    }

    fn ending(&self) -> Option<Ending> {
        let own = self.own_side();
        match (self.given_up_by, self.has_found(own), self.has_found(own.other())) {
            (Some(side), ..) => Some(Ending::won_if(side != own)),
            // The second side always gets its reply.
            _ if self.turn() == Side::Second => None,
            (None, false, false) => None,
            (None, true, true) => Some(Ending::Drawn),
            (None, has_found, _) => Some(Ending::won_if(has_found)),
        }
    }

    fn enter(&mut self, code: Code) -> Result<(), Refusal> {
        CODES.code(code.digits())?;
        let side = self.turn();
        let (Some(_), Some(secret)) = (self.secret_of(side), self.secret_of(side.other())) else {
            self.secrets[side as usize] = Some(code);
            return Ok(());
        };
        if self.clues_of(side).iter().any(|clue| clue.guess == code) {
            return Err(Refusal::AlreadyTried(code));
        }
        self.clues[side as usize].push(Clue { guess: code, feedback: secret.answer(code) });
        Ok(())
    }
}

const GIVE_UP: [&str; 2] = ["quit1", "quit2"];

impl Rules for Duel {
    const GAME: Game = GAME;

    type Variant = Opponent;
    type Start = Start;
    type Move = Move;
    type Refusal = Refusal;
    type Outcome = Outcome;
    type SideState = NotesBySide;

    fn deal(opponent: Opponent, dice: &mut Dice) -> Start {
        match opponent {
            Opponent::Computer(_) => Start::Computer { seed: dice.seed() as u32, secret: CODES.draw(dice) },
            Opponent::Friend => Start::Friend(Side::First),
        }
    }

    /// Friends keep their sides.
    fn deal_again(&self, dice: &mut Dice) -> Start {
        if self.opponent == Opponent::Friend { self.start } else { Self::deal(self.opponent, dice) }
    }

    fn begin(opponent: Opponent, start: Start) -> Duel {
        let computers = if let Start::Computer { secret, .. } = start { Some(secret) } else { None };
        Duel { opponent, start, secrets: [None, computers], clues: Default::default(), given_up_by: None }
    }

    fn variant(&self) -> Opponent {
        self.opponent
    }

    fn apply(&mut self, next: Move) -> Result<(), Refusal> {
        match next {
            _ if self.ending().is_some() => return Err(Refusal::GameOver),
            Move::Enter(code) => self.enter(code)?,
            Move::GiveUp(side) => self.given_up_by = Some(side),
        }
        Ok(())
    }

    fn give_up_move(&self, _: &NotesBySide) -> Move {
        Move::GiveUp(self.side_at_keys())
    }

    fn has_begun(&self) -> bool {
        !self.clues[0].is_empty()
    }

    fn outcome(&self) -> Option<Outcome> {
        let (guesses, has_found) =
            (self.clues_of(self.own_side()).len() as u32, self.has_found(self.own_side()));
        Some(Outcome { ending: self.ending()?, guesses, has_found })
    }

    fn for_other_player(&self) -> Option<Duel> {
        let Start::Friend(side) = self.start else { return None };
        Some(Duel { start: Start::Friend(side.other()), ..self.clone() })
    }

    /// The last rounds, with both sides' pegs.
    fn picture(&self) -> String {
        let ([own, other], rounds) = ([self.own_side(), self.own_side().other()], self.clues[0].len());
        let answer =
            |side, round: usize| self.clues_of(side).get(round).map(Clue::picture).unwrap_or_default();
        (rounds.saturating_sub(10)..rounds)
            .map(|round| format!("{} | {}\n", answer(own, round), answer(other, round)))
            .collect()
    }

    fn transcript(&self) -> Transcript {
        let typed_secrets = self.secrets.iter().take(if self.opponent == Opponent::Friend { 2 } else { 1 });
        let rounds = 0..self.clues[0].len();
        let guesses =
            rounds.flat_map(|round| self.clues.iter().filter_map(move |clues| Some(clues.get(round)?.guess)));
        let mut words =
            Vec::from_iter(typed_secrets.flatten().copied().chain(guesses).map(|code| code.to_string()));
        words.extend(self.given_up_by.map(|side| GIVE_UP[side as usize].into()));
        let start = match self.start {
            Start::Computer { seed, secret } => format!("{seed}:{secret}"),
            Start::Friend(side) => (side as u8 + 1).to_string(),
        };
        Transcript { variant: self.opponent.to_string(), start, moves: words.join(" ") }
    }

    fn read(transcript: &Transcript) -> Result<Duel, ParseError> {
        let opponent = transcript.variant.parse()?;
        let start = match (opponent, transcript.start.as_str()) {
            (Opponent::Friend, "1") => Start::Friend(Side::First),
            (Opponent::Friend, "2") => Start::Friend(Side::Second),
            (Opponent::Friend, _) => return Err(ParseError::MalformedStart),
            (Opponent::Computer(_), start) => {
                let (seed, secret) = start.split_once(':').ok_or(ParseError::MalformedStart)?;
                let seed = seed.parse().map_err(|_| ParseError::MalformedStart)?;
                Start::Computer { seed, secret: round::read_secret(CODES, secret)? }
            }
        };
        Duel::begin(opponent, start).after_words(transcript, |_, word| match word {
            _ if word == GIVE_UP[0] => Some(Move::GiveUp(Side::First)),
            _ if word == GIVE_UP[1] => Some(Move::GiveUp(Side::Second)),
            _ => CODES.read(word).ok().map(Move::Enter),
        })
    }
}
