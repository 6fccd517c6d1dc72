use crate::rules::eggs::Size;

/// How the cells are arranged on screen: a wide field stands upright in a tall window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub size: Size,
    is_turned: bool,
}

/// A move of the keyboard's cursor, in rows and columns on screen. It stops at the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    down: isize,
    right: isize,
}

impl Step {
    pub fn of_key(key: &str) -> Option<Step> {
        let (down, right) = match key {
            "ArrowUp" => (-1, 0),
            "ArrowDown" => (1, 0),
            "ArrowLeft" => (0, -1),
            "ArrowRight" => (0, 1),
            "PageUp" => (isize::MIN, 0),
            "PageDown" => (isize::MAX, 0),
            "Home" => (0, isize::MIN),
            "End" => (0, isize::MAX),
            _ => return None,
        };
        Some(Step { down, right })
    }
}

impl Layout {
    pub fn new(size: Size, is_portrait: bool) -> Layout {
        Layout { size, is_turned: is_portrait && size.width() > size.height() }
    }

    fn turn(self, (a, b): (usize, usize)) -> (usize, usize) {
        if self.is_turned { (b, a) } else { (a, b) }
    }

    pub fn rows_and_columns(self) -> (usize, usize) {
        self.turn((self.size.height(), self.size.width()))
    }

    pub fn row_and_column(self, cell: usize) -> (usize, usize) {
        self.turn((cell / self.size.width(), cell % self.size.width()))
    }

    pub fn cell_at(self, row: usize, column: usize) -> usize {
        let (y, x) = self.turn((row, column));
        y * self.size.width() + x
    }

    pub fn step(self, cell: usize, Step { down, right }: Step) -> usize {
        let ((rows, columns), (row, column)) = (self.rows_and_columns(), self.row_and_column(cell));
        self.cell_at(
            row.saturating_add_signed(down).min(rows - 1),
            column.saturating_add_signed(right).min(columns - 1),
        )
    }
}
