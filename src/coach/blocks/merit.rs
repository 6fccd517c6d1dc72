//! What a clear and a stack are worth to the bot, in rows sent.

use super::stack::{COLUMNS, Stack};
use crate::rules::blocks::{Award, Piece, Shape, Spin, Streak};

/// What is counted. Each has a weight.
#[derive(Clone, Copy, Debug)]
pub enum Trait {
    Height,
    HeightAboveHalf,
    HeightNearTop,
    /// Empty cells under a filled one, and the filled cells that must go to open them.
    Holes,
    Cover,
    /// Holes that are open to the side.
    Overhangs,
    RowTransitions,
    /// The steps between neighbouring columns, the shaft aside.
    Bumps,
    BumpsSquared,
    /// The rows that an I would clear in the lowest column.
    ShaftRows,
    ShaftAtWall,
    /// A place for a T-spin, by the rows that it would clear.
    EmptySlot,
    SingleSlot,
    DoubleSlot,
    BackToBack,
    Combo,
    HeldT,
    HeldI,
    /// The rest are of a move, and add up along a line of play.
    PlainClear,
    PlainRows,
    FourRows,
    MiniSpin,
    SpinSingle,
    WastedT,
}

pub const TRAITS: usize = Trait::WastedT as usize + 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights(pub [f32; TRAITS]);

impl Weights {
    /// From scripts/tune_bot.rs, in the order of the traits.
    pub const TUNED: Weights = Weights([
        -0.091, -0.482, -1.068, -0.487, -0.084, 0.300, -0.263, -0.092, -0.003, 0.202, -0.334, 0.392, 1.658,
        2.395, 0.570, 0.297, 1.135, 0.091, -0.409, -0.560, -1.138, -0.501, -0.343, -1.370,
    ]);

    pub fn with(mut self, changes: &[(Trait, f32)]) -> Weights {
        for &(counted, weight) in changes {
            self.0[counted as usize] = weight;
        }
        self
    }

    fn of(&self, counted: Trait, count: i32) -> f32 {
        self.0[counted as usize] * count as f32
    }

    pub fn of_move(&self, shape: Shape, award: Award) -> f32 {
        let mut merit = award.attack() as f32;
        match (award.spin, award.lines) {
            (_, 0) => {}
            (_, 4) => merit += self.of(Trait::FourRows, 1),
            (Spin::None, lines) => {
                merit += self.of(Trait::PlainClear, 1) + self.of(Trait::PlainRows, lines as i32)
            }
            (Spin::Mini, _) => merit += self.of(Trait::MiniSpin, 1),
            (Spin::Full, lines) => merit += self.of(Trait::SpinSingle, (lines == 1).into()),
        }
        let is_wasted = shape == Shape::T && (award.spin != Spin::Full || award.lines == 0);
        merit + self.of(Trait::WastedT, is_wasted.into())
    }

    pub fn of_position(&self, stack: &Stack, streak: Streak, held: Option<Shape>) -> f32 {
        let mut merit = self.of(Trait::BackToBack, streak.last_clear_was_hard.into())
            + self.of(Trait::Combo, streak.clears_in_a_row.min(3) as i32)
            + self.of(Trait::HeldT, (held == Some(Shape::T)).into())
            + self.of(Trait::HeldI, (held == Some(Shape::I)).into());
        let top = stack.heights().into_iter().max().unwrap_or(0);
        merit += self.of(Trait::HeightAboveHalf, (top - 10).max(0))
            + self.of(Trait::HeightNearTop, (top - 14).max(0));
        // A slot for a double is judged as if its T had come, so that its overhang counts as no fault.
        let mut stack = *stack;
        if let Some(t) = slot(&stack) {
            let mut after = stack;
            let lines = after.lock(t);
            merit +=
                self.of([Trait::EmptySlot, Trait::SingleSlot, Trait::DoubleSlot][lines.min(2) as usize], 1);
            if lines >= 2 {
                stack = after;
            }
        }
        let heights = stack.heights();
        merit + self.of_holes(&stack, &heights) + self.of_surface(&stack, &heights)
    }

    fn of_holes(&self, stack: &Stack, heights: &[i32; COLUMNS]) -> f32 {
        let (mut holes, mut cover, mut overhangs) = (0, 0, 0);
        let sky = |x: usize| heights.get(x).map_or(0, |height| u32::MAX << height);
        for (x, column) in stack.0.into_iter().enumerate() {
            let covered = !column & !sky(x);
            if covered != 0 {
                let (left, right) =
                    (sky(x.wrapping_sub(1)) & sky(x.wrapping_sub(2)), sky(x + 1) & sky(x + 2));
                holes += covered.count_ones();
                overhangs += (covered & (left | right)).count_ones();
                cover += (column >> covered.trailing_zeros()).count_ones().min(6);
            }
        }
        self.of(Trait::Holes, holes as i32)
            + self.of(Trait::Cover, cover as i32)
            + self.of(Trait::Overhangs, overhangs as i32)
    }

    fn of_surface(&self, stack: &Stack, heights: &[i32; COLUMNS]) -> f32 {
        let shaft = (0..COLUMNS).min_by_key(|&x| heights[x]).unwrap_or(0);
        let top = heights.iter().copied().max().unwrap_or(0);
        let wall = (1 << top) - 1;
        let (mut transitions, mut before) = ((wall ^ stack.0[COLUMNS - 1]).count_ones(), wall);
        let (mut full, mut bumps, mut squares, mut last_height) =
            (u32::MAX, 0, 0, heights[usize::from(shaft == 0)]);
        for (x, column) in stack.0.into_iter().enumerate() {
            transitions += (before ^ column).count_ones();
            before = column;
            if x != shaft {
                let step = (heights[x] - last_height).abs();
                (full, bumps, squares, last_height) =
                    (full & column, bumps + step, squares + step * step, heights[x]);
            }
        }
        self.of(Trait::Height, top)
            + self.of(Trait::RowTransitions, transitions as i32 - 2 * top)
            + self.of(Trait::Bumps, bumps)
            + self.of(Trait::BumpsSquared, squares)
            + self.of(Trait::ShaftRows, (full >> heights[shaft]).trailing_ones().min(4) as i32)
            + self.of(Trait::ShaftAtWall, (shaft == 0 || shaft == COLUMNS - 1).into())
    }
}

/// A T that points down into a notch, with one arm under an overhang and the other open to the sky.
fn slot(stack: &Stack) -> Option<Piece> {
    let heights = stack.heights();
    for middle in 1..COLUMNS - 1 {
        for (open, roofed) in [(middle - 1, middle + 1), (middle + 1, middle - 1)] {
            let y = heights[open];
            if y > heights[middle] && stack.0[roofed] >> (y - 1) & 0b111 == 0b101 {
                return Some(Piece { shape: Shape::T, facing: 2, x: middle as i32 - 1, y: y - 1 });
            }
        }
    }
    None
}
