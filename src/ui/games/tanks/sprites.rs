//! The shapes of tanks and power-ups, for the canvas and for pictures alike.

use crate::rules::tanks::{Model, Power};

/// A coloured rectangle: x, y, width and height within a block.
pub type Part = (&'static str, [i8; 4]);

/// What a power-up's sign is drawn on.
pub const BADGE: &str = "#fffdf8";
const TRACK: &str = "#59606e";
const GUN: &str = "#e8e4d8";
const INK: &str = "#23201a";

/// Facing up: where the left track begins, then hull, turret and barrel. Each model has its own outline.
const BUILDS: [(i8, [[i8; 4]; 3]); 5] = [
    (1, [[3, 3, 10, 12], [5, 7, 6, 6], [7, 1, 2, 7]]),
    (3, [[5, 1, 6, 15], [6, 9, 4, 4], [7, 3, 2, 7]]),
    (1, [[3, 6, 10, 9], [4, 8, 8, 5], [6, 0, 4, 9]]),
    (0, [[1, 2, 14, 13], [4, 5, 8, 8], [7, 0, 2, 6]]),
    (0, [[3, 3, 10, 12], [5, 6, 6, 7], [7, 0, 2, 7]]),
];

/// Hull and turret. A player's colour goes by their seat, and armour darkens with each hit.
pub fn paint(model: Model, seat: usize, hits_left: u32) -> (&'static str, &'static str) {
    match (model, seat) {
        (Model::Player, 0) => ("#f2b824", "#a87c10"),
        (Model::Player, _) => ("#58b6f5", "#2670ab"),
        (Model::Basic, _) => ("#c3c9d2", "#7d8591"),
        (Model::Fast, _) => ("#6fdcb0", "#2c8c68"),
        (Model::Power, _) => ("#ee6a62", "#a5332e"),
        (Model::Armour, _) => {
            (["#5d4a78", "#7d5aa8", "#9b6cd4", "#b988f5"][(hits_left as usize + 3) % 4], "#432c66")
        }
    }
}

/// The treads move with the distance driven.
pub fn tracks(model: Model, odometer: u32) -> [[Part; 5]; 2] {
    let (left, _) = BUILDS[model as usize];
    [left, 13 - left].map(|side| {
        let tread = |link: i8| (INK, [side, 2 + 3 * link + (2 - odometer % 3) as i8, 3, 1]);
        [(TRACK, [side, 2, 3, 14]), tread(0), tread(1), tread(2), tread(3)]
    })
}

pub fn body(model: Model, (hull_colour, turret_colour): (&'static str, &'static str)) -> [Part; 3] {
    let (_, [hull, turret, barrel]) = BUILDS[model as usize];
    [(hull_colour, hull), (GUN, barrel), (turret_colour, turret)]
}

pub fn sign(power: Power) -> &'static [Part] {
    const SIGNS: [&[Part]; 6] = [
        &[("#1f5fa8", [4, 3, 8, 7]), ("#1f5fa8", [5, 8, 6, 4]), ("#1f5fa8", [7, 10, 2, 4])],
        &[
            ("#1796b8", [7, 2, 2, 12]),
            ("#1796b8", [2, 7, 12, 2]),
            ("#1796b8", [4, 4, 2, 2]),
            ("#1796b8", [10, 4, 2, 2]),
            ("#1796b8", [4, 10, 2, 2]),
            ("#1796b8", [10, 10, 2, 2]),
        ],
        &[(TRACK, [3, 7, 10, 6]), (TRACK, [3, 3, 2, 6]), (TRACK, [7, 3, 2, 6]), (TRACK, [11, 3, 2, 6])],
        &[
            ("#d9342b", [3, 3, 4, 6]),
            ("#d9342b", [9, 3, 4, 6]),
            ("#d9342b", [4, 5, 8, 6]),
            ("#d9342b", [6, 9, 4, 4]),
        ],
        &[(INK, [3, 7, 9, 5]), (INK, [5, 5, 5, 9]), (INK, [7, 3, 4, 2]), ("#f2732b", [10, 2, 3, 3])],
        &[
            ("#d98b00", [7, 1, 2, 4]),
            ("#d98b00", [6, 3, 4, 4]),
            ("#d98b00", [1, 5, 14, 2]),
            ("#d98b00", [3, 6, 10, 3]),
            ("#d98b00", [4, 8, 8, 4]),
            ("#d98b00", [3, 11, 3, 3]),
            ("#d98b00", [10, 11, 3, 3]),
        ],
    ];
    SIGNS[power as usize]
}
