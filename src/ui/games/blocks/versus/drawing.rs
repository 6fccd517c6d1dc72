//! What a match adds to a well.

use crate::browser::canvas::Canvas;
use crate::rules::Status;
use crate::rules::blocks::{Blocks, VISIBLE_ROWS, WIDTH};
use crate::ui::games::blocks::drawing::SIDE;

const FLOOR: f32 = VISIBLE_ROWS as f32 + 1.0;

/// A notch for each row that is waiting, as high as the stack would rise.
pub fn draw_meter(canvas: &mut Canvas, well: &Blocks) {
    for row in 1..=well.attacks.waiting().min(VISIBLE_ROWS as u32) {
        canvas.rectangle("#e5483d", [SIDE - 0.5, FLOOR - row as f32 + 0.05, 0.42, 0.9]);
    }
}

pub fn dim_if_lost(canvas: &mut Canvas, well: &Blocks) {
    if well.status == Status::Lost {
        canvas.rounded("#191b20b3", [SIDE, 1.0, WIDTH as f32, VISIBLE_ROWS as f32], 0.25);
    }
}
