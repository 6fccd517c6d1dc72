//! A strong placement for the falling piece, judged together with the best for the next one.

use crate::coach::question::{Clock, Question, Unanswerable};
use crate::rules::blocks::{Motion, Piece, Shape, VISIBLE_ROWS, WIDTH, Well};
use serde::{Deserialize, Serialize};

/// The placements whose follow-ups are examined.
const SHORTLIST: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintQuestion {
    pub well: Well,
    pub piece: Piece,
    pub next: Shape,
}

impl Question for HintQuestion {
    const NAME: &'static str = "blocks-hint";
    type Answer = Piece;

    fn answer(&self, _: Clock, reply: &mut dyn FnMut(&Piece)) -> Result<(), Unanswerable> {
        reply(&best_placement(&self.well, self.piece, self.next).ok_or(Unanswerable::Impossible)?);
        Ok(())
    }
}

/// A place that `piece` can still reach, under any version of the rules.
pub fn best_placement(well: &Well, piece: Piece, next: Shape) -> Option<Piece> {
    let mut options: Vec<(i32, Piece)> = well
        .placements(piece, Motion::WITHOUT_HALF_TURN)
        .into_iter()
        .map(|placed| (total(judge(well, placed)), placed))
        .collect();
    options.sort_by_key(|&(merit, _)| -merit);
    let with_follow_up = |&(_, placed): &(i32, Piece)| {
        let (of_move, after) = judge(well, placed);
        let follow_ups = after
            .admit(next)
            .map(|next| after.placements(next, Motion::WITHOUT_HALF_TURN))
            .unwrap_or_default();
        follow_ups.into_iter().map(|next| total(judge(&after, next))).max().map(|best| of_move + best)
    };
    // Reversed, so that among equals the first stays ahead.
    options.into_iter().take(SHORTLIST).rev().max_by_key(with_follow_up).map(|(_, placed)| placed)
}

// The features are Pierre Dellacherie's, with the weights of Islam El-Ashi's player, times 100.
const LANDING_HEIGHT: i32 = -450;
const CLEARED_ROW: i32 = 342;
const ROW_TRANSITION: i32 = -322;
const COLUMN_TRANSITION: i32 = -935;
const HOLE: i32 = -790;
const SHAFT_DEPTH: i32 = -339;

/// The merit of the move itself, and the well it leaves.
fn judge(well: &Well, placed: Piece) -> (i32, Well) {
    let (mut after, [(_, bottom), .., (_, top)]) = (*well, placed.cells());
    let cleared = after.lock(placed).count_ones() as i32;
    let ends_the_game = if bottom >= VISIBLE_ROWS { -1_000_000 } else { 0 };
    (LANDING_HEIGHT * (bottom + top) / 2 + CLEARED_ROW * cleared + ends_the_game, after)
}

fn total((of_move, well): (i32, Well)) -> i32 {
    const FULL: u32 = (1 << WIDTH) - 1;
    let count = |bits: u32| bits.count_ones() as i32;
    let (mut merit, mut above, mut covered, mut depths) = (of_move, 0, 0, [0; WIDTH as usize]);
    for row in (0..VISIBLE_ROWS + 4).rev().map(|y| well.row(y)) {
        let walled = row << 1 | 1 | 1 << (WIDTH + 1);
        merit += ROW_TRANSITION * count((walled ^ walled >> 1) & (FULL << 1 | 1));
        merit += COLUMN_TRANSITION * count(row ^ above) + HOLE * count(covered & !row);
        let shafts = !row & walled & walled >> 2 & FULL;
        for (column, depth) in depths.iter_mut().enumerate() {
            *depth = if shafts >> column & 1 == 1 { *depth + 1 } else { 0 };
            merit += SHAFT_DEPTH * *depth;
        }
        (above, covered) = (row, covered | row);
    }
    merit + COLUMN_TRANSITION * count(above ^ FULL)
}
