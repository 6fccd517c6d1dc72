use super::cues::Cues;
use super::simulation::{Simulation, TICKS_A_SECOND};
use super::start::Start;
use super::tape::Tape;
use crate::rules::{Dice, Game, NoSideState, ParseError, Rules, Transcript};

/// Besides every pause, in case the browser is killed.
const SAVE_EVERY_TICKS: u32 = 5 * TICKS_A_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move<Input> {
    Input(Input),
    Tick,
    Quit,
}

/// The one reason for which a real-time game refuses a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOver;

/// A real-time game, with the tape of it so far.
#[derive(Clone)]
pub struct Run<S: Simulation> {
    variant: S::Variant,
    start: Start<S::Layout>,
    world: S,
    tape: Tape,
    /// Those of the last move.
    cues: Cues,
}

impl<S: Simulation> Run<S> {
    /// A start with a fresh seed, under the newest rules.
    pub fn deal_on(layout: S::Layout, dice: &mut Dice) -> Start<S::Layout> {
        Start { rules_version: S::RULES_VERSION, seed: dice.seed(), layout }
    }

    pub fn start(&self) -> &Start<S::Layout> {
        &self.start
    }

    pub fn world(&self) -> &S {
        &self.world
    }

    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    /// What the last move gave to hear.
    pub fn cues(&self) -> Cues {
        self.cues
    }

    pub fn is_over(&self) -> bool {
        self.world.is_over() || self.tape.is_closed()
    }

    /// The game as it stood at a moment of its replay.
    pub fn rewound(&self, moment: u32) -> Self {
        Run::begin(self.variant, self.start.clone()).after(self.tape.until(moment))
    }

    /// A game that has ended, after a further input that takes the end back. `None` if it does not.
    pub fn revived(&self, input: S::Input) -> Option<Self> {
        if !self.world.is_over() || self.tape.is_closed() {
            return None;
        }
        let mut run = self.clone();
        run.tape.add_input(input);
        run.world.input(input);
        (!run.is_over()).then_some(run)
    }

    /// Plays the game again, with a look at the world after each input and step, and the moment that
    /// those follow.
    pub fn retrace(&self, look: impl FnMut(u32, &S)) {
        self.tape.watch(&mut S::begin(self.variant, &self.start), 0..self.tape.last_moment(), look);
    }

    fn after(mut self, tape: Tape) -> Self {
        tape.play(&mut self.world, 0, tape.last_moment());
        self.world.take_cues();
        Run { tape, ..self }
    }

    /// The game at its start, and the tape that has yet to be played.
    fn parse(transcript: &Transcript) -> Result<(Self, Tape), ParseError> {
        let start = Start::parse(&transcript.start, S::RULES_VERSION)?;
        Ok((Run::begin(transcript.variant.parse()?, start), transcript.moves.parse()?))
    }
}

impl<S: Simulation> Rules for Run<S> {
    const GAME: Game = S::GAME;

    type Variant = S::Variant;
    type Start = Start<S::Layout>;
    type Move = Move<S::Input>;
    type Refusal = GameOver;
    type Outcome = S::Outcome;
    type SideState = NoSideState;

    fn deal(_: S::Variant, dice: &mut Dice) -> Self::Start {
        Self::deal_on(S::Layout::default(), dice)
    }

    fn deal_after(variant: S::Variant, totals: &[u64], dice: &mut Dice) -> Self::Start {
        Self::deal_on(S::layout_after(variant, totals), dice)
    }

    fn deal_daily(dice: &mut Dice) -> Self::Start {
        Self::deal_on(S::daily_layout(dice), dice)
    }

    fn deal_again(&self, dice: &mut Dice) -> Self::Start {
        Self::deal_on(self.start.layout.clone(), dice)
    }

    fn begin(variant: S::Variant, start: Self::Start) -> Self {
        let world = S::begin(variant, &start);
        Run { variant, start, world, tape: Tape::default(), cues: Cues::default() }
    }

    fn afresh(&self) -> Self {
        let mut tape = Tape::default();
        if let Some(input) = self.world.aids() {
            tape.add_input(input);
        }
        Run::begin(self.variant, self.start.clone()).after(tape)
    }

    fn variant(&self) -> S::Variant {
        self.variant
    }

    fn apply(&mut self, next: Self::Move) -> Result<(), GameOver> {
        if self.is_over() {
            return Err(GameOver);
        }
        match next {
            Move::Input(input) => {
                self.tape.add_input(input);
                self.world.input(input);
            }
            Move::Tick => {
                self.tape.add_tick();
                self.world.step();
            }
            Move::Quit => self.tape.add_quit(),
        }
        self.cues = self.world.take_cues();
        Ok(())
    }

    fn give_up_move(&self, _: &NoSideState) -> Self::Move {
        Move::Quit
    }

    fn has_begun(&self) -> bool {
        !self.tape.is_empty() && self.world.is_under_way()
    }

    fn is_save_point(&self) -> bool {
        self.tape.ends_with_tick() && self.tape.ticks().is_multiple_of(SAVE_EVERY_TICKS)
    }

    fn outcome(&self) -> Option<S::Outcome> {
        self.is_over().then(|| self.world.standing())
    }

    fn for_other_player(&self) -> Option<Self> {
        if !S::is_for_two(self.variant) {
            return None;
        }
        let mut theirs = self.clone();
        theirs.world.change_seats(&mut theirs.start.layout);
        Some(theirs)
    }

    fn picture(&self) -> String {
        self.world.picture()
    }

    fn transcript(&self) -> Transcript {
        let (variant, start) = (self.variant.to_string(), self.start.to_string());
        Transcript { variant, start, moves: self.tape.to_string() }
    }

    fn read(transcript: &Transcript) -> Result<Self, ParseError> {
        Self::parse(transcript).map(|(run, tape)| run.after(tape))
    }

    fn check(transcript: &Transcript) -> Result<(), ParseError> {
        Self::parse(transcript).map(drop)
    }
}
