//! Whether a piece was placed with the fewest presses.

use super::edition::Edition;
use super::well::Visited;
use super::{Motion, Piece, Well};

/// A press that steers a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Tap(Motion),
    /// A key that is held so that it repeats: left, right or down.
    Held(Motion),
}

/// A placement that took more presses than it needed. The final drop is in neither list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub pressed: Vec<Stroke>,
    pub shortest: Vec<Stroke>,
    pub wasted: u32,
    /// Or else the piece locked by itself.
    pub was_dropped: bool,
}

/// No place on an empty well takes more than four.
const MOST_PRESSES_FROM_ABOVE: u32 = 6;
const SOFT_DROP: Stroke = Stroke::Held(Motion::Down);

/// A place that the search has reached, and by which stroke from which earlier one.
#[derive(Clone, Copy)]
struct Reached {
    piece: Piece,
    from: Option<(usize, Stroke)>,
}

pub(super) struct Finesse<'a> {
    pub well: &'a Well,
    pub edition: Edition,
    pub falls_instantly: bool,
    /// Those that a way may tap.
    pub motions: &'static [Motion],
}

impl Finesse<'_> {
    /// The shortest way from `start` to `end` and the presses that it takes, if those are fewer than
    /// `presses`.
    pub fn shorter_way(&self, start: Piece, end: Piece, presses: u32) -> Option<(Vec<Stroke>, u32)> {
        if self.edition.follows_finesse_tables
            && !self.falls_instantly
            && let Some((way, fewest)) = self.search(start, end, MOST_PRESSES_FROM_ABOVE + 1, false)
        {
            return (fewest < presses).then_some((way, fewest));
        }
        self.search(start, end, presses, true)
    }

    /// Among the ways of fewer than `presses`.
    fn search(
        &self,
        start: Piece,
        end: Piece,
        presses: u32,
        may_soft_drop: bool,
    ) -> Option<(Vec<Stroke>, u32)> {
        let (well, goal) = (self.well, end.cells());
        let drops_to_goal =
            |piece: Piece| piece.cells()[0].0 == goal[0].0 && well.dropped(piece).cells() == goal;
        let mut search =
            Search { reached: vec![Reached { piece: start, from: None }], visited: Visited::default() };
        // Those from here on took `fewest` presses.
        let mut first = 0;
        for fewest in 0..presses {
            for index in first..search.reached.len() {
                let dropped = well.dropped(search.reached[index].piece);
                if self.falls_instantly {
                    search.reached[index].piece = dropped;
                } else if self.edition.counts_steering_only && may_soft_drop {
                    search.add(dropped, index, SOFT_DROP);
                }
            }
            let latest = std::mem::replace(&mut first, search.reached.len())..first;
            if let Some(found) = latest.clone().find(|&index| drops_to_goal(search.reached[index].piece)) {
                return Some((search.way_to(found), fewest));
            }
            if fewest + 1 >= presses {
                break;
            }
            for index in latest {
                for (stroke, next) in self.strokes(search.reached[index].piece) {
                    if may_soft_drop || stroke != SOFT_DROP {
                        search.add(next, index, stroke);
                    }
                }
            }
        }
        None
    }

    fn strokes(&self, piece: Piece) -> impl Iterator<Item = (Stroke, Piece)> {
        let taps = (self.motions.iter().filter(|&&motion| motion != Motion::Down))
            .filter_map(move |&motion| Some((Stroke::Tap(motion), self.well.moved(piece, motion)?.0)));
        taps.chain([
            (Stroke::Held(Motion::Left), self.well.slid(piece, -1, 0)),
            (Stroke::Held(Motion::Right), self.well.slid(piece, 1, 0)),
            (SOFT_DROP, self.well.dropped(piece)),
        ])
    }
}

struct Search {
    reached: Vec<Reached>,
    visited: Visited,
}

impl Search {
    fn add(&mut self, piece: Piece, from: usize, stroke: Stroke) {
        if self.visited.insert(piece) {
            self.reached.push(Reached { piece, from: Some((from, stroke)) });
        }
    }

    fn way_to(&self, index: usize) -> Vec<Stroke> {
        let steps =
            std::iter::successors(self.reached[index].from, |&(earlier, _)| self.reached[earlier].from);
        let mut way = Vec::from_iter(steps.map(|(_, stroke)| stroke));
        way.reverse();
        way
    }
}
