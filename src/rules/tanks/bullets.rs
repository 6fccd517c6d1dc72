//! Bullets. All advance together, a unit at a time, so that none can pass through anything.

use super::{Area, BASE, BLOCK, Battle, Difficulty, Direction, Ground, Model, PIECE};
use crate::rules::realtime::Cue;

pub const CALIBRE: i32 = 4;
/// Units a tick.
const SLOW: u32 = 2;
const FAST: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Bullet {
    pub area: Area,
    pub facing: Direction,
    /// The `id` of the tank that fired it.
    pub owner: usize,
    pub is_players: bool,
    speed: u32,
    breaks_steel: bool,
    is_spent: bool,
}

impl Battle {
    /// Fires, unless the tank has all its bullets in flight.
    pub(super) fn fire(&mut self, index: usize) {
        let tank = &mut self.tanks[index];
        let stars = if tank.is_player() { self.seats[tank.id].stars } else { 0 };
        if self.bullets.iter().filter(|bullet| bullet.owner == tank.id).count() > usize::from(stars >= 2) {
            return;
        }
        tank.since_shot = 0;
        // It starts inside the muzzle, so that its first unit of flight meets a wall at point blank.
        let area = tank.area.ahead(tank.facing, CALIBRE, CALIBRE).moved(tank.facing, -CALIBRE);
        let speed = if stars >= 1 || tank.model == Model::Power { FAST } else { SLOW };
        let is_players = tank.is_player();
        self.bullets.push(Bullet {
            area,
            facing: tank.facing,
            owner: tank.id,
            is_players,
            speed,
            breaks_steel: stars >= 3,
            is_spent: false,
        });
        if is_players {
            self.cues.add(Cue::Shot);
        }
    }

    pub(super) fn fly_bullets(&mut self) {
        // First those that a tank has driven onto or a wall has been built on.
        for leg in 0..=FAST {
            for index in 0..self.bullets.len() {
                let bullet = &mut self.bullets[index];
                if !bullet.is_spent && leg <= bullet.speed {
                    bullet.area = bullet.area.moved(bullet.facing, i32::from(leg > 0));
                    self.strike(index);
                }
            }
        }
        self.bullets.retain(|bullet| !bullet.is_spent);
    }

    fn strike(&mut self, index: usize) {
        let bullet = self.bullets[index];
        let meets = |other: &Bullet| {
            other.area.overlaps(&bullet.area) && !other.is_spent && other.owner != bullet.owner
        };
        if self.terrain.stops_bullet(&bullet.area) {
            self.hit_wall(&bullet);
        } else if let Some(target) =
            self.tanks.iter().position(|tank| tank.area.overlaps(&bullet.area) && tank.id != bullet.owner)
        {
            // A tank stops its own side's bullets unharmed.
            if self.tanks[target].is_player() != bullet.is_players {
                self.hit_tank(target, bullet.owner);
            }
        } else if let Some(other) =
            self.bullets.iter_mut().find(|other| meets(other) && (other.is_players || bullet.is_players))
        {
            other.is_spent = true;
        } else {
            return;
        }
        self.bullets[index].is_spent = true;
        self.burst(bullet.area, false);
    }

    /// Takes a slice as wide as a tank out of the wall, so that a tank can follow its shots.
    fn hit_wall(&mut self, bullet: &Bullet) {
        let depth = if bullet.breaks_steel { PIECE + 1 } else { 1 };
        let slice = bullet.area.moved(bullet.facing, -1).ahead(bullet.facing, BLOCK, depth);
        let is_harmless = bullet.is_players && self.setup.difficulty == Difficulty::Easy;
        if bullet.area.overlaps(&BASE) && !is_harmless {
            self.base_hits_left = self.base_hits_left.saturating_sub(1);
            self.burst(BASE, true);
            self.events.blow = Some(self.ticks);
        }
        self.terrain.clear(&slice, Ground::Brick);
        if bullet.breaks_steel {
            self.terrain.clear(&slice, Ground::Steel);
        }
        if bullet.is_players {
            self.cues.add(Cue::Knock);
        }
    }

    fn hit_tank(&mut self, index: usize, by: usize) {
        let tank = &mut self.tanks[index];
        if tank.is_appearing() || tank.shielded_ticks > 0 {
            return;
        }
        (tank.hits_left, tank.hit_at) = (tank.hits_left - 1, Some(self.ticks));
        let is_destroyed = tank.hits_left == 0;
        if std::mem::take(&mut tank.carries_power) {
            self.drop_power_up();
        }
        if is_destroyed { self.destroy(index, by) } else { self.cues.add(Cue::Turn) }
    }
}
