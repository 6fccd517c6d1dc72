//! Everything that moves.

use super::scenery::{self, parts, units};
use super::sprites;
use crate::browser::canvas::Canvas;
use crate::browser::page;
use crate::rules::tanks::{Area, BASE, Battle, Burst, FIELD, Phase, PowerUp, Tank};

const HIT_TICKS: u32 = 8;
/// For how long a blow reddens the field's edge.
pub const BLOW_TICKS: u32 = 24;
const DANGER: &str = "#ff5a4d";

pub fn draw(canvas: &mut Canvas, battle: &Battle) {
    // Decoration stands still for those who ask for less motion.
    let is_still = page::prefers_less_motion();
    let clock = if is_still { 0 } else { battle.ticks };
    scenery::ground(canvas, &battle.terrain, (clock / 30 % 2) as i8);
    scenery::base(canvas, battle.base_hits_left);
    canvas.keep_as_backdrop();
    for each in &battle.tanks {
        tank(canvas, battle, each, clock);
    }
    for bullet in &battle.bullets {
        canvas.rounded(if bullet.is_players { "#fff" } else { "#ffb38a" }, units(&bullet.area), 2.0);
    }
    scenery::forest(canvas, &battle.terrain);
    if let Some(PowerUp { power, area }) = &battle.power_up {
        canvas.rounded(sprites::BADGE, units(area), 4.0);
        parts(canvas, area, 0, 1.0, sprites::sign(*power));
    }
    for threat in battle.threats() {
        let pulse = (clock / 10 % 3) as f32;
        ring(canvas, DANGER, &threat.area, 11.0 + pulse);
        ring(canvas, DANGER, &BASE, 11.0 + pulse);
    }
    if battle.base_hits_left == 0 {
        smoke(canvas, clock);
    }
    for each in &battle.bursts {
        burst(canvas, each, (battle.ticks - each.tick) as f32 / Burst::TICKS as f32, is_still);
    }
    if battle.is_recent(battle.events.blow, BLOW_TICKS) || battle.base_hits_left == 0 {
        canvas.outline("#ff5a4d66", units(&FIELD), 0.0, 6.0);
    }
    if battle.phase == Phase::Tally {
        canvas.rectangle("#191b20e6", units(&FIELD));
    }
}

fn ring(canvas: &mut Canvas, colour: &'static str, around: &Area, radius: f32) {
    let (x, y) = around.centre();
    canvas.outline(colour, [x as f32 - radius, y as f32 - radius, 2.0 * radius, 2.0 * radius], radius, 1.0);
}

fn tank(canvas: &mut Canvas, battle: &Battle, tank: &Tank, clock: u32) {
    let ((hull, turret), area) = (sprites::paint(tank.model, tank.id, tank.hits_left), &tank.area);
    if tank.is_appearing() {
        ring(canvas, hull, area, 7.0);
        return ring(canvas, hull, area, 2.0 + (clock % 15) as f32 / 3.0);
    }
    let quarters = tank.facing as usize;
    let hull = if battle.is_recent(tank.hit_at, HIT_TICKS) { "#fff" } else { hull };
    let turret = if tank.carries_power && clock % 30 < 15 { "#fff36b" } else { turret };
    parts(canvas, area, quarters, 0.0, sprites::tracks(tank.model, tank.odometer).as_flattened());
    parts(canvas, area, quarters, 1.5, &sprites::body(tank.model, (hull, turret)));
    if tank.since_shot < 4 {
        parts(canvas, area, quarters, 3.0, &[("#ffb13d", [5, -5, 6, 6]), ("#fff", [7, -3, 2, 3])]);
    }
    if tank.shielded_ticks > 0 {
        ring(canvas, "#bfe3ff", area, 10.0 + (clock / 8 % 2) as f32 / 2.0);
    }
    if battle.frozen_ticks > 0 && !tank.is_player() {
        canvas.rounded("#bfe3ff77", units(area), 2.0);
    }
}

/// A fireball that fades. Unless it is still, it swells, and throws out crumbs and a shock wave.
fn burst(canvas: &mut Canvas, burst: &Burst, age: f32, is_still: bool) {
    let (age, size) = match burst.is_large {
        true if burst.area == BASE => (age, 26.0),
        true => (age, 14.0),
        false => (age * 2.0, 5.0),
    };
    if age >= 1.0 {
        return;
    }
    let (x, y) = burst.area.centre();
    let (x, y, radius) = (x as f32, y as f32, size * if is_still { 0.75 } else { 0.5 + age / 2.0 });
    canvas.opacity(1.0 - age);
    canvas.disc("#f2732b", x, y, radius);
    canvas.disc("#ffe27a", x, y, radius * 0.6);
    if !is_still {
        let reach = age * (size + 6.0);
        for (right, down) in [(-1.0, -0.6), (0.5, -1.1), (1.1, 0.4), (-0.4, 1.0)] {
            canvas.rectangle("#d98060", [x + right * reach, y + down * reach, 2.0, 2.0]);
        }
        if burst.is_large {
            ring(canvas, "#fff3d6", &burst.area, size * (0.6 + age));
        }
    }
    canvas.opacity(1.0);
}

/// It rises from the fallen base.
fn smoke(canvas: &mut Canvas, clock: u32) {
    let (x, y) = BASE.centre();
    for (puff, drift) in (0..).zip([-3.0, 4.0, -1.0, 2.0]) {
        let age = ((clock + 20 * puff) % 80) as f32 / 80.0;
        canvas.opacity(0.7 * (1.0 - age));
        canvas.disc("#9aa0ab", x as f32 + drift * (1.0 + age), y as f32 - 34.0 * age, 4.0 + 7.0 * age);
    }
    canvas.opacity(1.0);
}
