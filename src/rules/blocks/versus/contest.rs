//! A match, from round to round.

use super::{GAME, Input, Opponent, Outcome, Seat};
use crate::rules::blocks::{self, Adjustment, Blocks, Position, Variant, WIDTH};
use crate::rules::realtime::{self, Cue, Cues, Simulation, Start, TICKS_A_SECOND};
use crate::rules::{Dice, Ending, Game, Status};
use std::cmp::Ordering;

pub const ROUNDS_TO_WIN: u32 = 2;
/// The version of the rules of Falling Blocks that both wells go by.
const WELL_RULES: u32 = 3;
const BREAK_TICKS: u32 = 5 * TICKS_A_SECOND / 2;

#[derive(Clone)]
pub struct Contest {
    pub opponent: Opponent,
    pub own_seat: Seat,
    sides: [Side; 2],
    /// Of each round that is over. Nobody wins one in which both top out at once.
    winners: Vec<Option<Seat>>,
    /// The ticks left until the next round.
    break_ticks: u32,
    /// On the clock, in the rounds before this one.
    earlier_ticks: u32,
    /// It deals each round.
    dice: Dice,
    cues: Cues,
}

#[derive(Clone)]
struct Side {
    well: Blocks,
    /// Those of its rows sent that the other well has been given.
    delivered: u32,
    /// Both sides have the same, so their attacks have the same gaps in turn.
    gaps: Dice,
    earlier: Effort,
}

/// What a side has done, over one round or several.
#[derive(Clone, Copy, Default)]
struct Effort {
    lines: u32,
    pieces: u32,
    rows_sent: u32,
}

impl Side {
    fn new(seed: u64) -> Side {
        let start = Start { rules_version: WELL_RULES, seed, layout: Position::default() };
        let well = Blocks::begin(Variant::Versus, &start);
        Side { well, delivered: 0, gaps: Dice::new(!seed), earlier: Effort::default() }
    }

    fn begin_round(&mut self, seed: u64) {
        let mut next = Side { earlier: self.effort(), ..Side::new(seed) };
        next.well.keep_hands_of(&self.well);
        *self = next;
    }

    fn effort(&self) -> Effort {
        Effort {
            lines: self.earlier.lines + self.well.state.score.lines,
            pieces: self.earlier.pieces + self.well.state.pieces,
            rows_sent: self.earlier.rows_sent + self.well.attacks.sent,
        }
    }
}

impl Contest {
    pub fn well(&self, seat: Seat) -> &Blocks {
        &self.sides[seat as usize].well
    }

    pub fn wins(&self, seat: Seat) -> u32 {
        self.winners.iter().filter(|&&winner| winner == Some(seat)).count() as u32
    }

    /// The one on screen, from 1.
    pub fn round(&self) -> u32 {
        self.winners.len() as u32 + u32::from(!self.is_round_over())
    }

    fn is_round_over(&self) -> bool {
        self.break_ticks > 0
    }

    /// Once the round on screen is over.
    pub fn round_ending(&self, seat: Seat) -> Option<Ending> {
        if !self.is_round_over() {
            return None;
        }
        Some(self.winners.last()?.map_or(Ending::Drawn, |winner| Ending::won_if(winner == seat)))
    }

    pub fn outcome_for(&self, seat: Seat) -> Outcome {
        let (rounds_won, rounds_lost) = (self.wins(seat), self.wins(seat.other()));
        // To leave the bull is to give up. Friends who stop go by their rounds.
        let has_given_up = self.opponent != Opponent::Friend && !self.is_over();
        let ending = match rounds_won.cmp(&rounds_lost) {
            _ if has_given_up => Ending::Lost,
            Ordering::Greater => Ending::Won,
            Ordering::Equal => Ending::Drawn,
            Ordering::Less => Ending::Lost,
        };
        let Effort { lines, pieces, rows_sent } = self.sides[seat as usize].effort();
        let millis = realtime::millis(self.earlier_ticks + self.well(seat).ticks);
        Outcome { ending, rounds_won, rounds_lost, millis, lines, pieces, rows_sent }
    }

    fn is_person(&self, seat: Seat) -> bool {
        seat == Seat::First || self.opponent == Opponent::Friend
    }

    /// After anything that may have locked a piece.
    fn settle(&mut self) {
        for seat in Seat::BOTH {
            self.deliver_rows(seat);
            let cues = self.sides[seat as usize].well.take_cues();
            if self.is_person(seat) {
                self.cues.join(cues);
            }
        }
        let has_topped_out = |seat: Seat| self.well(seat).status == Status::Lost;
        if !self.is_round_over() && Seat::BOTH.into_iter().any(has_topped_out) {
            self.end_round(Seat::BOTH.into_iter().find(|&seat| !has_topped_out(seat)));
        }
    }

    fn deliver_rows(&mut self, from: Seat) {
        let side = &mut self.sides[from as usize];
        let rows = side.well.attacks.sent - side.delivered;
        if rows == 0 {
            return;
        }
        side.delivered += rows;
        let gap = side.gaps.below(WIDTH as usize);
        self.sides[from.other() as usize].well.attacks.receive(rows, gap);
        if self.is_person(from.other()) {
            self.cues.add(Cue::Shot);
        }
    }

    fn end_round(&mut self, winner: Option<Seat>) {
        self.winners.push(winner);
        self.break_ticks = BREAK_TICKS;
        if let Some(winner) = winner {
            self.sides[winner as usize].well.status = Status::Won;
        }
        let is_good_news = winner.is_some_and(|winner| self.is_person(winner));
        // The end of the match has a tune of its own.
        if !self.is_over() {
            self.cues.add(if is_good_news { Cue::Fanfare } else { Cue::Blast });
        }
    }

    fn pass_break(&mut self) {
        self.break_ticks -= 1;
        if self.break_ticks == 0 {
            self.earlier_ticks += self.well(Seat::First).ticks;
            let seed = self.dice.seed();
            for side in &mut self.sides {
                side.begin_round(seed);
            }
        }
    }
}

impl Simulation for Contest {
    const GAME: Game = GAME;
    const RULES_VERSION: u32 = 1;

    type Variant = Opponent;
    type Layout = Seat;
    type Input = Input;
    type Outcome = Outcome;

    fn begin(opponent: Opponent, start: &Start<Seat>) -> Contest {
        let mut dice = Dice::new(start.seed);
        let side = Side::new(dice.seed());
        Contest {
            opponent,
            own_seat: if opponent == Opponent::Friend { start.layout } else { Seat::First },
            sides: [side.clone(), side],
            winners: Vec::new(),
            break_ticks: 0,
            earlier_ticks: 0,
            dice,
            cues: Cues::default(),
        }
    }

    fn input(&mut self, Input(seat, input): Input) {
        // Undo would take back rows that have been sent.
        if input != blocks::Input::Set(Adjustment::Training) {
            self.sides[seat as usize].well.input(input);
            self.settle();
        }
    }

    fn step(&mut self) {
        if self.is_over() {
            return;
        }
        if self.is_round_over() {
            return self.pass_break();
        }
        for side in &mut self.sides {
            side.well.step();
        }
        self.settle();
    }

    /// Until a player's first piece is down, leaving costs nothing.
    fn is_under_way(&self) -> bool {
        let has_played = |seat| self.is_person(seat) && self.well(seat).is_under_way();
        !self.winners.is_empty() || Seat::BOTH.into_iter().any(has_played)
    }

    fn is_over(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.wins(seat) >= ROUNDS_TO_WIN)
    }

    fn standing(&self) -> Outcome {
        self.outcome_for(self.own_seat)
    }

    fn take_cues(&mut self) -> Cues {
        std::mem::take(&mut self.cues)
    }

    fn is_for_two(opponent: Opponent) -> bool {
        opponent == Opponent::Friend
    }

    fn change_seats(&mut self, layout: &mut Seat) {
        self.own_seat = self.own_seat.other();
        *layout = self.own_seat;
    }

    /// A square for each round.
    fn picture(&self) -> String {
        let square = |&winner: &Option<Seat>| if winner == Some(self.own_seat) { '🟪' } else { '⬜' };
        self.winners.iter().map(square).collect()
    }
}
