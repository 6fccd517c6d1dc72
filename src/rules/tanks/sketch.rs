//! A stage being painted, with undo and redo.

use super::{BLOCKS, Ground, Lineup, Stage};

pub struct Sketch {
    pub stage: Stage,
    pub brush: Ground,
    /// Whether each block is also painted on the other side of the middle.
    pub is_mirrored: bool,
    pub cursor: usize,
    /// The stage before each change, and after each that has been undone.
    earlier: Vec<Stage>,
    later: Vec<Stage>,
    stroke: Option<Stroke>,
}

#[derive(Clone, Copy)]
struct Stroke {
    ground: Ground,
    before: Stage,
}

impl Sketch {
    pub fn of(stage: Stage) -> Sketch {
        Sketch {
            stage,
            brush: Ground::Brick,
            is_mirrored: false,
            cursor: BLOCKS * BLOCKS / 2,
            earlier: Vec::new(),
            later: Vec::new(),
            stroke: None,
        }
    }

    /// All that is painted until the stroke ends is undone at once.
    pub fn begin_stroke(&mut self, block: usize, ground: Ground) {
        self.end_stroke();
        self.cursor = block;
        self.stroke = Some(Stroke { ground, before: self.stage });
    }

    pub fn end_stroke(&mut self) {
        let painted = self.stage;
        self.cancel_stroke();
        if painted != self.stage {
            self.replace(painted);
        }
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

    pub fn replace(&mut self, stage: Stage) {
        self.earlier.push(std::mem::replace(&mut self.stage, stage));
        self.later.clear();
    }

    /// So that Undo leads to no map from before.
    pub fn forget_changes(&mut self) {
        self.earlier.clear();
        self.later.clear();
    }

    /// A run of these is undone at once, since a slider passes many values.
    pub fn choose_enemies(&mut self, lineup: Lineup) {
        let chosen = self.stage.with_lineup(lineup);
        if self.earlier.last().is_some_and(|before| before.with_lineup(lineup) == chosen) {
            self.undo();
        }
        self.replace(chosen);
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        self.later.extend(self.earlier.pop().map(|stage| std::mem::replace(&mut self.stage, stage)));
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        self.earlier.extend(self.later.pop().map(|stage| std::mem::replace(&mut self.stage, stage)));
    }

    fn paint(&mut self) -> bool {
        let (mut painted, ground) = (self.stage, self.stroke.map_or(self.brush, |stroke| stroke.ground));
        let took_paint = painted.paint(self.cursor, ground);
        if self.is_mirrored {
            let (row, column) = (self.cursor / BLOCKS, self.cursor % BLOCKS);
            painted.paint(row * BLOCKS + BLOCKS - 1 - column, ground);
        }
        if self.is_stroking() {
            self.stage = painted;
        } else if painted != self.stage {
            self.replace(painted);
        }
        took_paint
    }
}
