//! The ground and the base, as the game and the editor draw them.

use super::sprites::Part;
use crate::browser::canvas::Canvas;
use crate::rules::tanks::{Area, BASE, BLOCKS, FIELD, GATES, Ground, PIECE, STARTS, Stage, Terrain};

pub const NIGHT: &str = "#262a33";

pub fn units(area: &Area) -> [f32; 4] {
    [area.x, area.y, area.width, area.height].map(|units| units as f32)
}

/// Draws parts in a block, turned clockwise by some quarters.
pub fn parts(canvas: &mut Canvas, block: &Area, quarters: usize, radius: f32, parts: &[Part]) {
    for &(colour, part) in parts {
        let [x, y, width, height] = (0..quarters).fold(part.map(i32::from), |[x, y, width, height], _| {
            [block.width - y - height, x, height, width]
        });
        let area = units(&Area { x: block.x + x, y: block.y + y, width, height });
        canvas.rounded(colour, area, radius);
    }
}

/// Draws every block of one ground, a part at a time: changing colour is the slow part.
fn cover(canvas: &mut Canvas, terrain: &Terrain, ground: Ground, radius: f32, pattern: &[Part]) {
    let all = (0..BLOCKS * BLOCKS).map(Area::nth_block);
    let blocks = Vec::from_iter(all.filter(|block| terrain.has(ground, block)));
    for &part in pattern {
        for block in &blocks {
            parts(canvas, block, 0, radius, &[part]);
        }
    }
}

/// Everything that lies under the tanks. `ripple` moves the water.
pub fn ground(canvas: &mut Canvas, terrain: &Terrain, ripple: i8) {
    const ICE: [Part; 4] = [
        ("#5b7488", [0, 0, 16, 16]),
        ("#a9c4d6", [3, 3, 4, 1]),
        ("#a9c4d6", [3, 3, 1, 3]),
        ("#89a5b8", [9, 11, 4, 1]),
    ];
    let water = [
        ("#2a5fa5", [0, 0, 16, 16]),
        ("#7db7ff", [2 + ripple, 4, 5, 1]),
        ("#7db7ff", [9 - ripple, 11, 5, 1]),
    ];
    canvas.rectangle(NIGHT, units(&FIELD));
    cover(canvas, terrain, Ground::Water, 0.0, &water);
    cover(canvas, terrain, Ground::Ice, 0.0, &ICE);
    for (ground, colour, side, gap) in [
        (Ground::Brick, "#b8553a", 1, 0.75),
        (Ground::Steel, "#8f99a8", 1, 0.0),
        (Ground::Steel, "#d5dbe4", 2, 4.0),
    ] {
        for row in (0..FIELD.height / PIECE).step_by(side as usize) {
            let mut bits = terrain.row(ground, row as usize);
            while bits != 0 {
                let column = bits.trailing_zeros() as i32;
                // Bricks are two pieces long, in staggered courses.
                let is_paired = (column + row) % 2 == 0 && bits >> column & 2 != 0;
                let length = if ground == Ground::Brick { 1 + i32::from(is_paired) } else { side };
                bits &= !(((1 << length) - 1) << column);
                let [x, y, width, height] = [column, row, length, side].map(|pieces| (pieces * PIECE) as f32);
                canvas.rectangle(colour, [x + gap / 2.0, y + gap / 2.0, width - gap, height - gap]);
            }
        }
    }
}

pub fn forest(canvas: &mut Canvas, terrain: &Terrain) {
    const TREES: [Part; 5] = [
        ("#24602f", [0, 0, 16, 16]),
        ("#3c8c46", [0, 0, 9, 9]),
        ("#2f7a3b", [7, 1, 9, 9]),
        ("#2f7a3b", [0, 7, 9, 9]),
        ("#4aa055", [7, 7, 9, 9]),
    ];
    cover(canvas, terrain, Ground::Forest, 4.5, &TREES);
}

/// The flag, with a light for each hit that it can still take beyond the next.
pub fn base(canvas: &mut Canvas, hits_left: u32) {
    const FLYING: [Part; 5] = [
        ("#f0ebdf", [3, 1, 1, 14]),
        ("#f2c744", [4, 2, 10, 3]),
        ("#f2c744", [4, 4, 8, 2]),
        ("#f2c744", [4, 5, 10, 3]),
        ("#f0ebdf", [1, 14, 5, 1]),
    ];
    const FALLEN: [Part; 2] = [("#8b8f99", [1, 13, 13, 1]), ("#8b8f99", [8, 9, 6, 4])];
    parts(canvas, &BASE, 0, 0.0, if hits_left > 0 { &FLYING } else { &FALLEN });
    for light in 1..hits_left {
        canvas.disc("#7fd48a", (BASE.x + 5 + 4 * light as i32) as f32, (BASE.y + 12) as f32, 1.5);
    }
}

/// A map as the editor shows it: with a grid, the gates and starts, and the cursor.
pub fn plan(canvas: &mut Canvas, stage: &Stage, cursor: usize) {
    let terrain = stage.terrain();
    ground(canvas, &terrain, 0);
    forest(canvas, &terrain);
    base(canvas, 1);
    for block in 0..BLOCKS * BLOCKS {
        canvas.outline("#ffffff0c", units(&Area::nth_block(block)), 0.0, 0.3);
    }
    for (areas, colour) in [(&GATES[..], "#ee6a62"), (&STARTS[..], "#f2b824")] {
        for (x, y) in areas.iter().map(Area::centre) {
            canvas.disc(colour, x as f32, y as f32, 4.0);
        }
    }
    canvas.outline("#fff", units(&Area::nth_block(cursor)), 2.0, 1.0);
}
