//! The bot by itself, for its benchmark and for tuning.

use super::{Sight, Weights, best_plan};
use crate::rules::blocks::{Bag, Streak, Well};

/// The rows that it sends with so many pieces. `None` if it loses first.
pub fn rows_sent(seed: u64, pieces: u32, width: usize, weights: &Weights) -> Option<u32> {
    let mut bag = Bag::new(seed, &[]);
    let (mut well, mut held, mut streak, mut sent) = (Well::default(), None, Streak::default(), 0);
    for _ in 0..pieces {
        let piece = well.admit(bag.deal())?;
        let sight = Sight { well, piece, previews: bag.preview().into(), held, can_hold: true, streak };
        let plan = best_plan(&sight, width, weights)?;
        if plan.holds && held.replace(piece.shape).is_none() {
            bag.deal();
        }
        let lines = well.lock(plan.piece).count_ones();
        sent += streak.lock(lines, plan.spin, well == Well::default()).attack();
    }
    Some(sent)
}
