//! A beam search through the previews and the hold.

use super::merit::Weights;
use super::reach::placements;
use super::stack::Stack;
use crate::rules::blocks::{Piece, Shape, Spin, Streak, VISIBLE_ROWS, Well};
use fnv::FnvHashSet;
use serde::{Deserialize, Serialize};

/// All that a player sees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sight {
    pub well: Well,
    /// Where it is now.
    pub piece: Piece,
    pub previews: Vec<Shape>,
    pub held: Option<Shape>,
    pub can_hold: bool,
    pub streak: Streak,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The piece in play is held first, and the one that then comes is placed.
    pub holds: bool,
    pub piece: Piece,
    pub spin: Spin,
}

/// Where a line of play has led.
#[derive(Clone, Copy)]
struct Line {
    stack: Stack,
    streak: Streak,
    held: Option<Shape>,
    /// The place in the queue of the piece that comes next.
    next: u8,
    /// The place of its first move among the plans.
    plan: u16,
    /// Of its moves, and of those with its position.
    earned: f32,
    merit: f32,
}

/// Of each move, the `width` best lines are followed further. `None` if every move ends the game.
pub fn best_plan(sight: &Sight, width: usize, weights: &Weights) -> Option<Plan> {
    let queue = [&[sight.piece.shape], &sight.previews[..]].concat();
    let stack = Stack::of(&sight.well);
    let start =
        Line { stack, streak: sight.streak, held: sight.held, next: 0, plan: 0, earned: 0.0, merit: 0.0 };
    let (mut plans, mut beam) = (Vec::new(), Beam::new(width));
    start.branch(&queue, Some(sight.piece), sight.can_hold, weights, |line, plan| {
        beam.offer(Line { plan: plans.len() as u16, ..line });
        plans.push(plan);
    });
    let mut lines = beam.into_lines();
    // Holding for the first time uses up a preview, so every line stops one short of the last.
    let depth = if sight.held.is_none() && sight.can_hold { queue.len() - 1 } else { queue.len() };
    for _ in 1..depth {
        let mut beam = Beam::new(width);
        for line in &lines {
            line.branch(&queue, None, true, weights, |line, _| beam.offer(line));
        }
        let further = beam.into_lines();
        if further.is_empty() {
            break;
        }
        lines = further;
    }
    Some(plans[usize::from(lines.first()?.plan)])
}

impl Line {
    /// Gives `take` each line that is one move longer. `piece` is where the next one is, if it has moved.
    fn branch(
        &self,
        queue: &[Shape],
        piece: Option<Piece>,
        can_hold: bool,
        weights: &Weights,
        mut take: impl FnMut(Line, Plan),
    ) {
        let Some(&shape) = queue.get(usize::from(self.next)) else { return };
        let mut place = |from: Piece, holds: bool, used: u8| {
            let (held, next) = (if holds { Some(shape) } else { self.held }, self.next + used);
            placements(&self.stack, from, |piece, spin| {
                if piece.bottom() < VISIBLE_ROWS {
                    take(
                        Line { held, next, ..*self }.after(piece, spin, weights),
                        Plan { holds, piece, spin },
                    );
                }
            });
        };
        place(piece.unwrap_or(Piece::appearing(shape)), false, 1);
        match (self.held, queue.get(usize::from(self.next) + 1)) {
            _ if !can_hold => {}
            (Some(held), _) if held != shape => place(Piece::appearing(held), true, 1),
            (None, Some(&following)) => place(Piece::appearing(following), true, 2),
            _ => {}
        }
    }

    fn after(mut self, piece: Piece, spin: Spin, weights: &Weights) -> Line {
        let lines = self.stack.lock(piece);
        let award = self.streak.lock(lines, spin, lines > 0 && self.stack == Stack::default());
        self.earned += weights.of_move(piece.shape, award);
        self.merit = self.earned + weights.of_position(&self.stack, self.streak, self.held);
        self
    }
}

/// The best lines of one length.
struct Beam {
    width: usize,
    lines: Vec<Line>,
    /// No line below this can still get in.
    least_merit: f32,
}

impl Beam {
    fn new(width: usize) -> Beam {
        Beam { width, lines: Vec::new(), least_merit: f32::MIN }
    }

    fn offer(&mut self, line: Line) {
        if line.merit > self.least_merit {
            self.lines.push(line);
        }
        if self.lines.len() == 4 * self.width {
            self.trim();
        }
    }

    /// Of lines that have led to the same, the best stays.
    fn trim(&mut self) {
        self.lines.sort_by(|one, other| other.merit.total_cmp(&one.merit));
        let mut seen = FnvHashSet::default();
        self.lines.retain(|line| {
            seen.len() < self.width && seen.insert((line.stack, line.streak, line.held, line.next))
        });
        if let Some(last) = self.lines.get(self.width - 1) {
            self.least_merit = last.merit;
        }
    }

    /// The best first.
    fn into_lines(mut self) -> Vec<Line> {
        self.trim();
        self.lines
    }
}
