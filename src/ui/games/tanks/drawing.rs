//! Everything that moves.

use super::scenery::{self, Part, parts, units};
use crate::{
    browser::{canvas::Canvas, page},
    rules::tanks::{Battle, Burst, FIELD, Model, Phase, PowerUp, Tank},
};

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

/// Hull and turret.
fn paint(tank: &Tank) -> (&'static str, &'static str) {
    match (tank.model, tank.id) {
        (Model::Player, 0) => ("#f2b824", "#a87c10"),
        (Model::Player, _) => ("#58b6f5", "#2670ab"),
        (Model::Basic, _) => ("#c3c9d2", "#7d8591"),
        (Model::Fast, _) => ("#6fdcb0", "#2c8c68"),
        (Model::Power, _) => ("#ee6a62", "#a5332e"),
        (Model::Armour, _) => {
            (["#5d4a78", "#7d5aa8", "#9b6cd4", "#b988f5"][(tank.hits_left as usize + 3) % 4], "#432c66")
        }
    }
}

pub fn draw(canvas: &mut Canvas, battle: &Battle) {
    // Decoration stands still for those who ask for less motion.
    let clock = if page::prefers_less_motion() { 0 } else { battle.ticks };
    scenery::ground(canvas, &battle.terrain, (clock / 30 % 2) as i8);
    scenery::base(canvas, battle.base_hits_left);
    canvas.keep_as_backdrop();
    for each in &battle.tanks {
        tank(canvas, each, clock, battle.frozen_ticks > 0);
    }
    for bullet in &battle.bullets {
        canvas.rounded(if bullet.is_players { "#fff" } else { "#ffb38a" }, units(&bullet.area), 2.0);
    }
    scenery::forest(canvas, &battle.terrain);
    if let Some(waiting) = &battle.power_up {
        power_up(canvas, waiting);
    }
    for each in &battle.bursts {
        burst(canvas, each, (battle.ticks - each.tick) as f32 / Burst::TICKS as f32);
    }
    if battle.phase == Phase::Tally {
        canvas.rectangle("#191b20cc", units(&FIELD));
    }
}

fn tank(canvas: &mut Canvas, tank: &Tank, clock: u32, enemies_are_frozen: bool) {
    let ((hull_colour, turret_colour), (x, y)) = (paint(tank), tank.area.centre());
    let ring = |canvas: &mut Canvas, colour, radius: f32| {
        canvas.outline(
            colour,
            [x as f32 - radius, y as f32 - radius, 2.0 * radius, 2.0 * radius],
            radius,
            1.0,
        )
    };
    if tank.is_appearing() {
        ring(canvas, hull_colour, 7.0);
        return ring(canvas, hull_colour, 2.0 + (clock % 15) as f32 / 3.0);
    }
    let ((track, [hull, turret, barrel]), quarters) = (BUILDS[tank.model as usize], tank.facing as usize);
    for side in [track, 13 - track] {
        let tread = |link: i8| (INK, [side, 2 + 3 * link + (2 - tank.odometer % 3) as i8, 3, 1]);
        parts(
            canvas,
            &tank.area,
            quarters,
            0.0,
            &[(TRACK, [side, 2, 3, 14]), tread(0), tread(1), tread(2), tread(3)],
        );
    }
    let turret_colour = if tank.carries_power && clock % 30 < 15 { "#fff36b" } else { turret_colour };
    parts(canvas, &tank.area, quarters, 1.5, &[(hull_colour, hull), (GUN, barrel), (turret_colour, turret)]);
    if tank.since_shot < 4 {
        parts(canvas, &tank.area, quarters, 3.0, &[("#ffb13d", [5, -5, 6, 6]), ("#fff", [7, -3, 2, 3])]);
    }
    if tank.shielded_ticks > 0 {
        ring(canvas, "#bfe3ff", 10.0 + (clock / 8 % 2) as f32 / 2.0);
    }
    if enemies_are_frozen && !tank.is_player() {
        canvas.rounded("#bfe3ff77", units(&tank.area), 2.0);
    }
}

fn power_up(canvas: &mut Canvas, PowerUp { power, area }: &PowerUp) {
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
            ("#d98b00", [7, 2, 2, 5]),
            ("#d98b00", [2, 6, 12, 2]),
            ("#d98b00", [5, 6, 6, 5]),
            ("#d98b00", [4, 10, 3, 4]),
            ("#d98b00", [9, 10, 3, 4]),
        ],
    ];
    canvas.rounded("#fffdf8", units(area), 4.0);
    parts(canvas, area, 0, 1.0, SIGNS[*power as usize]);
}

/// A fireball that swells and fades, throwing out crumbs.
fn burst(canvas: &mut Canvas, burst: &Burst, age: f32) {
    let (age, size) = if burst.is_large { (age, 14.0) } else { (age * 2.0, 5.0) };
    if age >= 1.0 {
        return;
    }
    let (x, y) = burst.area.centre();
    let (x, y, radius) = (x as f32, y as f32, size * (0.5 + age / 2.0));
    canvas.opacity(1.0 - age);
    canvas.disc("#f2732b", x, y, radius);
    canvas.disc("#ffe27a", x, y, radius * 0.6);
    for (right, down) in [(-1.0, -0.6), (0.5, -1.1), (1.1, 0.4), (-0.4, 1.0)] {
        canvas
            .rectangle("#d98060", [x + right * age * (size + 6.0), y + down * age * (size + 6.0), 2.0, 2.0]);
    }
    canvas.opacity(1.0);
}
