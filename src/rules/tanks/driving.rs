//! Moving tanks. They go a unit at a time and never onto anything solid, so nothing overlaps.

use super::routes::HALF_BLOCK;
use super::{Area, Battle, Direction, Ground};

/// How far a tank slides on ice once the driver lets go.
const SLIDE: u32 = 14;

impl Battle {
    /// Whether the tank with this `id` could stand on an area.
    pub(super) fn is_free(&self, area: &Area, id: usize) -> bool {
        for other in &self.tanks {
            if other.id != id && other.area.overlaps(area) {
                return false;
            }
        }
        !self.terrain.stops_tank(area)
    }

    /// Where a tank would stand after turning. A quarter turn takes it to the nearest free half
    /// block, which is what lets it slip into a gap.
    pub(super) fn after_turning(&self, index: usize, direction: Direction) -> Area {
        let tank = &self.tanks[index];
        if direction.is_vertical() == tank.facing.is_vertical() {
            return tank.area;
        }
        let (along, back) = if direction.is_vertical() {
            (tank.area.x, Direction::Left)
        } else {
            (tank.area.y, Direction::Up)
        };
        let past = along % HALF_BLOCK;
        let shifts =
            if past < HALF_BLOCK / 2 { [past, past - HALF_BLOCK] } else { [past - HALF_BLOCK, past] };
        shifts
            .into_iter()
            .map(|shift| tank.area.moved(back, shift))
            .find(|area| self.is_free(area, tank.id))
            .unwrap_or(tank.area)
    }

    /// One tick of driving; `None` is hands off. Says whether the tank moved on by a unit.
    pub(super) fn drive(&mut self, index: usize, steering: Option<Direction>) -> bool {
        if let Some(direction) = steering.filter(|&direction| direction != self.tanks[index].facing) {
            self.tanks[index].area = self.after_turning(index, direction);
            self.tanks[index].facing = direction;
        }
        let tank = &mut self.tanks[index];
        if steering.is_none() && tank.momentum == 0 {
            tank.blocked_ticks = 0;
            return false;
        }
        tank.blocked_ticks += 1;
        tank.quarter_units += tank.model.speed();
        if tank.quarter_units < 4 {
            return false;
        }
        tank.quarter_units -= 4;
        let (ahead, id) = (tank.area.moved(tank.facing, 1), tank.id);
        let is_free = self.is_free(&ahead, id);
        let tank = &mut self.tanks[index];
        let slides = is_free && tank.is_player() && self.terrain.has(Ground::Ice, &ahead);
        tank.momentum = if !slides { 0 } else { steering.map_or(tank.momentum.saturating_sub(1), |_| SLIDE) };
        if is_free {
            (tank.area, tank.odometer, tank.blocked_ticks) = (ahead, tank.odometer + 1, 0);
        }
        is_free
    }
}
