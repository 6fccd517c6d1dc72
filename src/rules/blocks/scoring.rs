use super::{Piece, Shape, Well};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

impl Spin {
    /// `kick` is that of the turn that was the piece's last move, if one was.
    pub fn of(well: &Well, piece: Piece, kick: Option<usize>) -> Spin {
        Spin::among(|x, y| well.is_filled(x, y), piece, kick)
    }

    /// The same for any way of keeping the cells.
    pub fn among(is_filled: impl Fn(i32, i32) -> bool, piece: Piece, kick: Option<usize>) -> Spin {
        // Clockwise from the top left, so the front two start at the facing.
        const CORNERS: [(i32, i32); 4] = [(0, 2), (2, 2), (2, 0), (0, 0)];
        let is_filled =
            |corner: usize| is_filled(piece.x + CORNERS[corner % 4].0, piece.y + CORNERS[corner % 4].1);
        if piece.shape != Shape::T || kick.is_none() || (0..4).filter(|&corner| is_filled(corner)).count() < 3
        {
            Spin::None
        } else if kick == Some(4) || is_filled(piece.facing) && is_filled(piece.facing + 1) {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}

/// What one locked piece earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Award {
    pub lines: u32,
    pub spin: Spin,
    pub back_to_back: bool,
    /// Clears in a row before this one.
    pub combo: u32,
    pub empties_well: bool,
}

/// How much there is to celebrate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    None,
    Small,
    Great,
    Rare,
}

impl Award {
    /// The rows that it sends to a rival.
    pub fn attack(self) -> u32 {
        const BY_LINES: [[u32; 5]; 3] = [[0, 0, 1, 2, 4], [0, 0, 1, 2, 0], [0, 2, 4, 6, 0]];
        const BY_COMBO: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
        if self.empties_well {
            return 10;
        }
        let combo = BY_COMBO[(self.combo as usize).min(BY_COMBO.len() - 1)];
        BY_LINES[self.spin as usize][self.lines as usize] + u32::from(self.back_to_back) + combo
    }

    pub fn feat(self) -> Feat {
        if self.empties_well || self.back_to_back {
            Feat::Rare
        } else if self.lines == 4 || self.lines > 0 && self.spin == Spin::Full {
            Feat::Great
        } else if self != Award::default() {
            Feat::Small
        } else {
            Feat::None
        }
    }
}

/// What the clears so far add to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Streak {
    pub clears_in_a_row: u32,
    pub last_clear_was_hard: bool,
}

impl Streak {
    pub fn lock(&mut self, lines: u32, spin: Spin, empties_well: bool) -> Award {
        let is_hard = lines == 4 || lines > 0 && spin != Spin::None;
        let back_to_back = is_hard && self.last_clear_was_hard;
        let combo = if lines > 0 { self.clears_in_a_row } else { 0 };
        self.clears_in_a_row = if lines > 0 { combo + 1 } else { 0 };
        if lines > 0 {
            self.last_clear_was_hard = is_hard;
        }
        Award { lines, spin, back_to_back, combo, empties_well }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: u32,
    pub lines: u32,
    pub streak: Streak,
}

impl Score {
    pub fn add(&mut self, points: u32) {
        self.points = self.points.saturating_add(points);
    }

    pub fn lock(&mut self, lines: u32, spin: Spin, empties_well: bool, level: u32) -> Award {
        const POINTS: [[u32; 5]; 3] =
            [[0, 100, 300, 500, 800], [100, 200, 400, 1600, 0], [400, 800, 1200, 1600, 0]];
        const EMPTY_WELL: [u32; 5] = [0, 800, 1200, 1800, 2000];
        let award @ Award { back_to_back, combo, .. } = self.streak.lock(lines, spin, empties_well);
        let mut points =
            POINTS[spin as usize][lines as usize] * if back_to_back { 3 } else { 2 } / 2 + 50 * combo;
        if empties_well {
            points += if back_to_back && lines == 4 { 3200 } else { EMPTY_WELL[lines as usize] };
        }
        self.add(points.saturating_mul(level));
        self.lines += lines;
        award
    }
}
