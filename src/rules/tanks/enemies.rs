//! How enemies arrive and what they do: wander, then hunt the players, then go for the base.

use super::bullets::CALIBRE;
use super::routes::{Route, is_on_grid};
use super::{Area, BASE, BLOCK, Battle, Crew, FIELD, GATES, Ground, Model, Phase, Tank};
use crate::rules::realtime::{Cue, TICKS_A_SECOND};

/// Counted from 1 in the order they appear, the 4th enemy carries a power-up, and every 7th after it.
const FIRST_CARRIER: usize = 4;
const CARRIERS_APART: usize = 7;
/// After so many stages of an endless game, one more enemy is on the field at a time.
const STAGES_TO_A_REINFORCEMENT: u32 = 6;
/// An enemy within this distance of the base sets off the alarm, which repeats while one stays.
const ALARM_DISTANCE: i32 = 4 * BLOCK;
const ALARM_TICKS: u32 = 3 * TICKS_A_SECOND;
/// How long a route is used before it is worked out again.
const ROUTE_TICKS: u32 = 150;
/// Ticks of pushing before a tank tries another way. Brick is worth the wait for a shot.
const PATIENCE: u32 = 14;
const PATIENCE_WITH_BRICK: u32 = 160;
const DETOUR_TICKS: u32 = 50;

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Players,
    Base,
}

/// A route for each [`Aim`], with the tick at which it goes stale.
pub type Routes = [Option<(Box<Route>, u32)>; 2];

impl Battle {
    pub(super) fn send_enemy(&mut self) {
        self.ticks_to_next_enemy = self.ticks_to_next_enemy.saturating_sub(1);
        let endless_stage = if self.setup.is_endless { self.stage.unwrap_or(0) } else { 0 };
        let reinforcements = (endless_stage / STAGES_TO_A_REINFORCEMENT).min(4) as usize;
        let most = reinforcements + if self.setup.crew == Crew::One { 4 } else { 6 };
        if self.ticks_to_next_enemy > 0 || self.tanks.iter().filter(|tank| !tank.is_player()).count() >= most
        {
            return;
        }
        let (number, gate) =
            (self.enemies_in_all + 1 - self.waiting.len(), GATES[self.next_gate % GATES.len()]);
        let id = self.seats.len() + number;
        self.next_gate += 1;
        if self.is_free(&gate, id)
            && let Some(model) = self.waiting.pop()
        {
            self.tanks.push(Tank {
                carries_power: number % CARRIERS_APART == FIRST_CARRIER,
                ..Tank::new(id, model, gate)
            });
            self.ticks_to_next_enemy = self.setup.difficulty.pick([250, 190, 140]) - 6 * self.pressure();
        }
    }

    /// The enemies that are near the base.
    pub fn threats(&self) -> impl Iterator<Item = &Tank> {
        let is_near = |tank: &&Tank| !tank.is_player() && tank.area.distance(&BASE) <= ALARM_DISTANCE;
        self.tanks.iter().filter(move |tank| self.phase == Phase::Fighting && is_near(tank))
    }

    pub(super) fn watch_base(&mut self) {
        if self.threats().next().is_none() {
            return;
        }
        self.events.enemy_near_base = Some(self.ticks);
        if !self.is_recent(self.events.alarm, ALARM_TICKS) {
            self.events.alarm = Some(self.ticks);
            self.cues.add(Cue::Alarm);
        }
    }

    pub(super) fn step_enemy(&mut self, index: usize) {
        let Tank { area, facing, blocked_ticks, since_shot, .. } = self.tanks[index];
        let is_at_brick =
            blocked_ticks > 2 && self.terrain.has(Ground::Brick, &area.ahead(facing, CALIBRE, 1));
        let aim = self.aim(index);
        let is_digging =
            aim.is_some() && (is_at_brick || blocked_ticks > 2 && area.moved(facing, 1).overlaps(&BASE));
        let mut direction = facing;
        if blocked_ticks > if is_digging { PATIENCE_WITH_BRICK } else { PATIENCE } {
            direction = facing.turned(1 + self.dice.below(3));
            let tank = &mut self.tanks[index];
            (tank.blocked_ticks, tank.detour_until) = (0, tank.age + DETOUR_TICKS);
        }
        if self.drive(index, Some(direction)) && is_on_grid(&self.tanks[index].area) {
            self.choose_way(index, aim);
        }

        let difficulty = self.setup.difficulty;
        if since_shot >= difficulty.pick([80, 45, 25]) {
            let rarity = difficulty.pick([150, 80, 50]) - 3 * self.pressure();
            let roll = self.dice.below(rarity as usize);
            let sights = || area.ahead(facing, BLOCK / 2, FIELD.width);
            let sees_a_player =
                || self.tanks.iter().any(|tank| tank.is_player() && tank.area.overlaps(&sights()));
            if is_digging || roll == 0 || roll < 4 && sees_a_player() {
                self.fire(index);
            }
        }
    }

    /// `None` while it wanders.
    fn aim(&self, index: usize) -> Option<Aim> {
        let tank = &self.tanks[index];
        let spell = (self.setup.difficulty.pick([400, 190, 120]) * (24 - self.pressure())) / 24;
        let (wanders, hunts) = match tank.model {
            Model::Fast => (2, 4),
            Model::Power => (1, 12),
            Model::Armour => (2, 6),
            _ => (4, 8),
        };
        match tank.age {
            age if age < wanders * spell || age < tank.detour_until => None,
            age if age < hunts * spell => Some(Aim::Players),
            _ => Some(Aim::Base),
        }
    }

    /// At a place on the grid, where turning needs no snap.
    fn choose_way(&mut self, index: usize, aim: Option<Aim>) {
        let Tank { area, facing, .. } = self.tanks[index];
        self.tanks[index].facing = match aim {
            None if self.dice.below(10) == 0 => facing.turned(1 + 2 * self.dice.below(2)),
            None => facing,
            Some(aim) => self.route(aim).direction(&area, facing).unwrap_or(if aim == Aim::Base {
                area.toward(&BASE)
            } else {
                facing
            }),
        };
    }

    fn route(&mut self, aim: Aim) -> &Route {
        let known = &mut self.routes[aim as usize];
        known.take_if(|(_, stale_at)| *stale_at <= self.ticks);
        let find_route = || {
            let players: Vec<Area> =
                self.tanks.iter().filter(|tank| tank.is_player()).map(|tank| tank.area).collect();
            let route = if aim == Aim::Base {
                Route::to_base(&self.terrain)
            } else {
                Route::to_tanks(&self.terrain, &players)
            };
            (Box::new(route), self.ticks + ROUTE_TICKS * (1 + aim as u32))
        };
        &known.get_or_insert_with(find_route).0
    }
}
