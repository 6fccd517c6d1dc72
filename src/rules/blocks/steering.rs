//! The falling piece, from its appearing until it locks.

use super::gravity::{INSTANT, ROW, gravity};
use super::{Blocks, Control, Motion, Piece, Shape, Stroke};
use crate::rules::Status;
use crate::rules::realtime::Cue;

const LOCK_TICKS: u32 = 30;
const LOCK_RESETS: u32 = 15;

/// How the current piece has fared since it appeared.
#[derive(Clone, Default)]
pub(super) struct Journey {
    fallen: u32,
    lowest_row: i32,
    has_landed: bool,
    resting_ticks: u32,
    resets: u32,
    /// If its last move was a turn.
    pub kick: Option<usize>,
    pub strokes: Vec<Stroke>,
    /// Those that finesse counts.
    pub presses: u32,
    pub was_dropped: bool,
}

impl Blocks {
    pub(super) fn admit(&mut self, shape: Shape) {
        let admitted = self.state.well.admit(shape);
        self.state.piece = admitted.unwrap_or(Piece::appearing(shape));
        self.journey = Journey { lowest_row: self.state.piece.bottom(), ..Journey::default() };
        self.cut_repeats();
        self.status = if admitted.is_some() { Status::Playing } else { Status::Lost };
    }

    fn cut_repeats(&mut self) {
        if self.was_shift_blocked || !self.edition.cuts_only_when_blocked {
            self.shifter.cut();
        }
    }

    pub(super) fn press(&mut self, control: Control) {
        if !matches!(control, Control::DragLeft | Control::DragRight) {
            self.count_press(control);
        }
        self.is_waiting = false;
        match control {
            Control::Left => _ = self.shift(Motion::Left),
            Control::Right => _ = self.shift(Motion::Right),
            Control::DragLeft => self.shift_on(Motion::Left, 1),
            Control::DragRight => self.shift_on(Motion::Right, 1),
            Control::Clockwise => self.turn(Motion::Clockwise),
            Control::Anticlockwise => self.turn(Motion::Anticlockwise),
            Control::HalfTurn => self.turn(Motion::HalfTurn),
            // A tap shorter than a tick still moves the piece.
            Control::SoftDrop => self.fall(if self.handling.soft_drop == 0 { INSTANT } else { ROW }, 1),
            Control::HardDrop => {
                self.fall(INSTANT, 2);
                self.journey.was_dropped = true;
                self.lock();
            }
            Control::Hold => self.hold(),
            Control::Undo => self.undo(),
        }
    }

    fn count_press(&mut self, control: Control) {
        let motion = control.motion();
        let is_steering = motion.is_some_and(|motion| motion != Motion::Down);
        let counts =
            if self.edition.counts_steering_only { is_steering } else { control != Control::HardDrop };
        self.journey.strokes.extend(motion.map(Stroke::Tap));
        self.journey.presses += u32::from(counts);
        self.presses += u32::from(control != Control::Undo);
    }

    fn hold(&mut self) {
        let state = &mut self.state;
        if std::mem::take(&mut state.can_hold) {
            let next = state.held.replace(state.piece.shape).unwrap_or_else(|| state.bag.deal());
            self.admit(next);
            self.cues.add(Cue::Turn);
        }
    }

    fn turn(&mut self, motion: Motion) {
        if self.steer(motion) {
            self.cut_repeats();
            self.cues.add(Cue::Turn);
        }
    }

    pub(super) fn repeat_shifts(&mut self) {
        let (is_right, count) = self.shifter.repeats();
        let motion = if is_right { Motion::Right } else { Motion::Left };
        self.shift_on(motion, count);
    }

    /// Further, by a press that has been counted.
    fn shift_on(&mut self, motion: Motion, columns: i32) {
        if (0..columns).take_while(|_| self.shift(motion)).count() > 0 {
            self.note_held(motion);
        }
    }

    fn shift(&mut self, motion: Motion) -> bool {
        self.was_shift_blocked = !self.steer(motion);
        !self.was_shift_blocked
    }

    /// The latest press of that key has turned out to be more than a tap.
    fn note_held(&mut self, motion: Motion) {
        let is_of_key = |stroke: &&mut Stroke| [Stroke::Tap(motion), Stroke::Held(motion)].contains(stroke);
        if let Some(stroke) = self.journey.strokes.iter_mut().rfind(is_of_key) {
            *stroke = Stroke::Held(motion);
        }
    }

    /// Shifts or turns the piece, and says whether it moved.
    fn steer(&mut self, motion: Motion) -> bool {
        let (well, piece, journey) = (&self.state.well, self.state.piece, &mut self.journey);
        let has_resets = journey.resets < LOCK_RESETS;
        // Out of resets, a kick upward could keep the piece in the air for ever.
        let Some((moved, kick)) =
            well.moved(piece, motion).filter(|(moved, _)| has_resets || moved.y <= piece.y)
        else {
            return false;
        };
        journey.has_landed |= self.has_gravity && well.is_resting(piece);
        if journey.has_landed && has_resets {
            (journey.resets, journey.resting_ticks) = (journey.resets + 1, 0);
        }
        self.place(moved, kick);
        if gravity(self.level()) == INSTANT {
            self.fall(INSTANT, 0);
        }
        true
    }

    fn place(&mut self, piece: Piece, kick: Option<usize>) {
        let journey = &mut self.journey;
        (self.state.piece, journey.kick) = (piece, kick);
        if piece.bottom() < journey.lowest_row {
            (journey.lowest_row, journey.has_landed) = (piece.bottom(), false);
            (journey.resting_ticks, journey.resets) = (0, 0);
        }
    }

    /// A tick of gravity and of the lock delay. Without gravity, only a hard drop locks a piece.
    pub(super) fn sink(&mut self) {
        if self.is_waiting {
            return;
        }
        let gravity = gravity(self.level());
        match (self.is_soft_dropping, u32::from(self.handling.soft_drop)) {
            (false, _) => self.fall(gravity * u32::from(self.has_gravity), 0),
            (true, 0) => self.fall(INSTANT, 1),
            (true, factor) if self.edition.has_fine_soft_drop => {
                self.fall(gravity.max(ROW.div_ceil(20)) * factor, 1)
            }
            (true, factor) => self.fall(gravity * factor, 1),
        }
        if self.is_soft_dropping {
            self.note_held(Motion::Down);
        }
        if self.has_gravity && self.state.well.is_resting(self.state.piece) {
            self.journey.resting_ticks += 1;
            if self.journey.resting_ticks >= LOCK_TICKS {
                self.lock();
                self.takes_drops_from = self.ticks + self.edition.late_drop_ticks;
            }
        }
    }

    fn fall(&mut self, distance: u32, points_a_row: u32) {
        self.journey.fallen += distance;
        while self.journey.fallen >= ROW {
            self.journey.fallen -= ROW;
            if self.state.well.is_resting(self.state.piece) {
                self.journey.fallen = 0;
            } else {
                self.place(self.state.piece.shifted(0, -1), None);
                self.state.score.add(points_a_row);
            }
        }
    }
}
