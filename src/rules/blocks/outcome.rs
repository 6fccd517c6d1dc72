use super::Variant;
use crate::rules::{Ending, GameOutcome, StoredOutcome};

/// A race is timed at each tenth of its rows.
pub(super) const LEGS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The race's rows were cleared, or the score attack's time ran out.
    pub won: bool,
    pub points: u32,
    pub millis: u32,
    pub lines: u32,
    pub pieces: u32,
    pub wasted_presses: u32,
    /// Version 1 of the rules counts neither these nor the splits.
    pub presses: Option<u32>,
    /// The time at the end of each leg that is done.
    pub splits: [Option<u32>; LEGS],
    /// The rows that a dig race has left. Results of store versions 1 and 2 lack them.
    pub rubble: Option<u32>,
}

impl Outcome {
    /// In a race, if they are known.
    pub fn rows_left(&self, variant: Variant) -> Option<u32> {
        let legs_done = self.splits.iter().flatten().count() as u32;
        match variant {
            Variant::Sprint(lines) => Some(lines.saturating_sub(self.lines)),
            Variant::Dig(rows) if rows == LEGS as u32 => self.rubble.or(Some(rows - legs_done)),
            _ => self.rubble,
        }
    }
    pub fn pieces_a_second(&self) -> f64 {
        f64::from(self.pieces) * 1000.0 / f64::from(self.millis.max(1000))
    }

    pub fn keys_a_piece(&self) -> Option<f64> {
        let presses = self.presses?;
        (self.pieces > 0).then(|| f64::from(presses) / f64::from(self.pieces))
    }

    /// By how many milliseconds this race is behind one that was won, or if negative, ahead: as at the
    /// last split, or by more once the other's next split has gone by.
    pub fn lag_behind(&self, other: &Outcome) -> Option<i64> {
        if !other.won || self.presses.is_none() {
            return None;
        }
        // A race without splits is taken to have had an even pace.
        let theirs = |leg: usize| {
            other.splits[leg].map_or(i64::from(other.millis) * (leg as i64 + 1) / LEGS as i64, i64::from)
        };
        let done = self.splits.iter().flatten().count();
        let at_last = done.checked_sub(1).and_then(|leg| Some(i64::from(self.splits[leg]?) - theirs(leg)));
        let overdue = (done < LEGS).then(|| i64::from(self.millis) - theirs(done)).filter(|&lag| lag > 0);
        at_last.max(overdue)
    }
}

impl GameOutcome for Outcome {
    fn ending(&self) -> Ending {
        Ending::won_if(self.won)
    }

    fn to_stored(&self) -> StoredOutcome {
        let mut figures = vec![self.lines, self.pieces, self.wasted_presses];
        figures.extend([self.presses].iter().chain(&self.splits).map_while(|&figure| figure));
        // No split is zero, so a zero ends them.
        if let Some(rubble) = self.rubble {
            figures.extend([0, rubble]);
        }
        StoredOutcome { won: self.won, drawn: false, score: self.points, millis: self.millis, figures }
    }

    fn from_stored(stored: &StoredOutcome) -> Outcome {
        let mut figures = stored.figures.iter().copied();
        let [lines, pieces, wasted_presses] = [(); 3].map(|()| figures.next().unwrap_or(0));
        let presses = figures.next();
        let mut times = figures.clone().take_while(|&millis| millis > 0).fuse();
        let splits = [(); LEGS].map(|()| times.next());
        let rubble = figures.skip_while(|&millis| millis > 0).nth(1);
        Outcome {
            won: stored.won,
            points: stored.score,
            millis: stored.millis,
            lines,
            pieces,
            wasted_presses,
            presses,
            splits,
            rubble,
        }
    }
}
