//! The bot by itself: for its benchmark, for tuning, and for other programs to play.

use super::{Plan, Sight, Weights, best_plan};
use crate::rules::blocks::{Bag, PREVIEW, Shape, Streak, Well};
use std::collections::VecDeque;

/// A game without a clock, in which a piece goes straight to its place.
#[derive(Default)]
pub struct Solo {
    pub well: Well,
    pub held: Option<Shape>,
    /// The piece in play, and then those that are known to come.
    pub queue: VecDeque<Shape>,
    pub streak: Streak,
}

impl Solo {
    /// `None` if there is no piece, or no room for it.
    pub fn best_plan(&self, width: usize, weights: &Weights) -> Option<Plan> {
        let Solo { well, held, streak, .. } = *self;
        let piece = well.admit(*self.queue.front()?)?;
        let previews = self.queue.iter().skip(1).copied().collect();
        best_plan(&Sight { well, piece, previews, held, can_hold: true, streak }, width, weights)
    }

    /// Gives the rows that it sends.
    pub fn play(&mut self, plan: Plan) -> u32 {
        let in_play = self.queue.pop_front();
        if plan.holds && std::mem::replace(&mut self.held, in_play).is_none() {
            self.queue.pop_front();
        }
        let lines = self.well.lock(plan.piece).count_ones();
        self.streak.lock(lines, plan.spin, self.well == Well::default()).attack()
    }
}

/// The rows that it sends with so many pieces. `None` if it loses first.
pub fn rows_sent(seed: u64, pieces: u32, width: usize, weights: &Weights) -> Option<u32> {
    let (mut bag, mut game, mut sent) = (Bag::new(seed, &[]), Solo::default(), 0);
    for _ in 0..pieces {
        while game.queue.len() <= PREVIEW {
            game.queue.push_back(bag.deal());
        }
        let plan = game.best_plan(width, weights)?;
        sent += game.play(plan);
    }
    Some(sent)
}
