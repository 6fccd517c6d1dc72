//! A stage being painted.

use super::{BLOCKS, Ground, Stage};

pub struct Sketch {
    pub stage: Stage,
    pub brush: Ground,
    /// Whether each block is also painted on the other side of the middle.
    pub is_mirrored: bool,
    pub cursor: usize,
    stroke: Option<Stroke>,
}

#[derive(Clone, Copy)]
struct Stroke {
    ground: Ground,
    before: Stage,
}

impl Sketch {
    pub fn of(stage: Stage) -> Sketch {
        Sketch { stage, brush: Ground::Brick, is_mirrored: false, cursor: BLOCKS * BLOCKS / 2, stroke: None }
    }

    pub fn begin_stroke(&mut self, block: usize, ground: Ground) {
        self.cursor = block;
        self.stroke = Some(Stroke { ground, before: self.stage });
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// As if it had never begun.
    pub fn cancel_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.stage = stroke.before;
        }
    }

    pub fn is_stroking(&self) -> bool {
        self.stroke.is_some()
    }

    /// Moves the cursor at most one block each way.
    pub fn step(&mut self, right: i32, down: i32) {
        let line =
            |line: usize, step: i32| line.saturating_add_signed(step.signum() as isize).min(BLOCKS - 1);
        self.cursor = line(self.cursor / BLOCKS, down) * BLOCKS + line(self.cursor % BLOCKS, right);
    }

    /// Paints all the way from the cursor, as a quick stroke skips blocks between its events.
    /// Says whether the last block is one that can be painted.
    pub fn paint_to(&mut self, block: usize) -> bool {
        let mut took_paint = self.paint();
        while self.cursor != block {
            let apart = |line: fn(usize) -> usize| line(block) as i32 - line(self.cursor) as i32;
            self.step(apart(|block| block % BLOCKS), apart(|block| block / BLOCKS));
            took_paint = self.paint();
        }
        took_paint
    }

    fn paint(&mut self) -> bool {
        let ground = self.stroke.map_or(self.brush, |stroke| stroke.ground);
        if self.is_mirrored {
            let (row, column) = (self.cursor / BLOCKS, self.cursor % BLOCKS);
            self.stage.paint(row * BLOCKS + BLOCKS - 1 - column, ground);
        }
        self.stage.paint(self.cursor, ground)
    }
}
