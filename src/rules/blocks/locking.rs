//! What happens when a piece locks, and how that is taken back.

use super::finesse::Finesse;
use super::gravity::{INSTANT, gravity};
use super::outcome::LEGS;
use super::{
    Award, Blocks, Fault, Feat, Motion, Piece, Shape, Spin, State, Stroke, VISIBLE_ROWS, Variant, Well,
};
use crate::rules::Status;
use crate::rules::realtime::{self, Cue};

const UNDO_DEPTH: usize = 100;

/// A piece that has locked, kept for showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landing {
    pub tick: u32,
    pub piece: Piece,
    /// A bit for each row that it cleared.
    pub cleared: u64,
    pub award: Award,
    /// The rows of a rival that rose after it.
    pub risen: u32,
    pub raised_level: bool,
    pub made_hole: bool,
    pub fault: Option<Fault>,
}

impl Blocks {
    pub(super) fn begin_turn(&mut self, shape: Shape) {
        self.state.can_hold = true;
        self.admit(shape);
        if self.is_training && self.status == Status::Playing {
            if self.earlier.len() > UNDO_DEPTH {
                self.earlier.remove(0);
            }
            self.earlier.push(self.state.clone());
        }
    }

    pub(super) fn lock(&mut self) {
        let mut landing = Landing {
            tick: self.ticks,
            piece: self.state.piece,
            cleared: 0,
            award: Award::default(),
            risen: 0,
            raised_level: false,
            made_hole: false,
            fault: self.fault(),
        };
        let wasted_presses =
            self.state.wasted_presses + landing.fault.as_ref().map_or(0, |fault| fault.wasted);
        self.state.wasted_presses = wasted_presses;
        if self.variant == Variant::Drill && landing.fault.is_some() {
            self.drill_again(wasted_presses);
        } else {
            self.score(&mut landing);
            self.trade_rows(&mut landing);
            self.go_on(landing.piece);
        }
        self.locks += 1;
        self.last_landing = Some(landing);
    }

    /// The piece comes again. Its drop's points go, and the wasted presses stay.
    fn drill_again(&mut self, wasted_presses: u32) {
        let misplaced = self.state.clone();
        self.replay_turn();
        self.state.wasted_presses = wasted_presses;
        self.earlier.pop();
        self.earlier.push(self.state.clone());
        if self.edition.drills_after_hold {
            self.state = State { score: self.state.score, ..misplaced };
            self.admit(self.state.piece.shape);
        }
        self.cues.add(Cue::Blast);
    }

    fn fault(&self) -> Option<Fault> {
        let (well, piece, presses) = (&self.state.well, self.state.piece, self.journey.presses);
        let has_half_turn = if self.edition.follows_finesse_tables {
            self.journey.strokes.contains(&Stroke::Tap(Motion::HalfTurn))
        } else {
            self.edition.has_half_turn
        };
        let motions = if has_half_turn { Motion::ALL } else { Motion::WITHOUT_HALF_TURN };
        let finesse = Finesse {
            well,
            edition: self.edition,
            falls_instantly: gravity(self.level()) == INSTANT,
            motions,
        };
        let (shortest, fewest) =
            finesse.shorter_way(well.admit(piece.shape).unwrap_or(piece), piece, presses)?;
        Some(Fault {
            pressed: self.journey.strokes.clone(),
            shortest,
            wasted: presses - fewest,
            was_dropped: self.journey.was_dropped,
        })
    }

    /// What the piece in play would earn if it locked where it is.
    pub fn spin(&self) -> Spin {
        Spin::of(&self.state.well, self.state.piece, self.journey.kick)
    }

    fn score(&mut self, landing: &mut Landing) {
        let (level, spin, state) = (self.level(), self.spin(), &mut self.state);
        let holes = state.well.holes();
        landing.cleared = state.settle();
        landing.made_hole = state.well.holes() > holes;
        landing.award =
            state.score.lock(landing.cleared.count_ones(), spin, state.well == Well::default(), level);
        landing.raised_level = self.level() > level;
        if landing.award != Award::default() {
            self.last_award = Some(landing.clone());
        }
        self.cues.add(match landing.award.feat() {
            Feat::Rare => Cue::Triumph,
            Feat::Great => Cue::Fanfare,
            _ if landing.raised_level => Cue::Fanfare,
            Feat::Small => Cue::Reward,
            Feat::None => Cue::Knock,
        });
    }

    fn go_on(&mut self, locked: Piece) {
        if let Some((left, goal)) = self.rows_left().zip(self.variant.goal()) {
            for split in &mut self.splits[..(goal - left) as usize * LEGS / goal as usize] {
                split.get_or_insert(realtime::millis(self.ticks));
            }
        }
        if self.rows_left() == Some(0) {
            self.status = Status::Won;
        } else if locked.bottom() >= VISIBLE_ROWS {
            self.status = Status::Lost;
        } else if self.status == Status::Playing {
            let next = self.state.bag.deal();
            self.begin_turn(next);
        }
    }

    /// Takes back the last piece that locked, or the one that topped out.
    pub(super) fn undo(&mut self) {
        if self.status == Status::Playing {
            if self.earlier.len() < 2 {
                return;
            }
            self.earlier.pop();
        } else {
            self.is_waiting = true;
        }
        self.replay_turn();
        (self.last_landing, self.last_award) = (None, None);
    }

    /// Goes back to when the latest piece appeared.
    fn replay_turn(&mut self) {
        if let Some(state) = self.earlier.last() {
            self.state = state.clone();
            self.admit(self.state.piece.shape);
        }
    }
}
