//! A computer player. It looks at the field and presses a seat's controls, as a person would.

use super::bullets::CALIBRE;
use super::geometry::FORT;
use super::routes::{HALF_BLOCK, Route, is_on_grid};
use super::{Area, BASE, BLOCK, Battle, Bullet, Control, Direction, FIELD, Ground, Input, Tank};
use crate::rules::Dice;

/// A bullet nearer than this gets an answer.
const DANGER: i32 = 5 * BLOCK;
/// Brick is shot through to reach a target no further than this.
const DIGGING_RANGE: i32 = 3 * BLOCK;
const WORTH_A_DETOUR: i32 = 6 * BLOCK;
const PATIENCE: u32 = 45;

/// What to press and release before the next tick.
pub fn inputs(battle: &Battle, seat: usize) -> Vec<Input> {
    let Some(hands) = battle.seats.get(seat) else { return Vec::new() };
    let index = battle.tanks.iter().position(|tank| tank.id == seat);
    let (steering, fires) = match index {
        Some(index) if battle.enemies_left() > 0 => {
            Ally { battle, index, tank: &battle.tanks[index] }.decide()
        }
        _ => (None, false),
    };
    let input = |control, is_down| Input { seat, control, is_down };
    let mut inputs: Vec<Input> = hands
        .steering
        .iter()
        .filter(|&&held| Some(held) != steering)
        .map(|&held| input(Control::Drive(held), false))
        .collect();
    inputs.extend(
        steering
            .filter(|wanted| !hands.steering.contains(wanted))
            .map(|wanted| input(Control::Drive(wanted), true)),
    );
    inputs.extend((fires != hands.is_firing).then(|| input(Control::Fire, fires)));
    inputs
}

/// Whatever stands in between may be gone by the time the bullet gets there.
fn spares_the_base(from: &Area, direction: Direction) -> bool {
    !from.ahead(direction, CALIBRE, FIELD.width).overlaps(&BASE)
        && !from.ahead(direction, BLOCK, BLOCK).overlaps(&FORT)
}

struct Ally<'a> {
    battle: &'a Battle,
    index: usize,
    tank: &'a Tank,
}

impl Ally<'_> {
    fn decide(&self) -> (Option<Direction>, bool) {
        let Tank { area, facing, .. } = *self.tank;
        if let Some(direction) = self.shot() {
            return (Some(direction).filter(|&direction| direction != facing), direction == facing);
        }
        let steering = self.dodge().or_else(|| self.way());
        let is_at_brick = self.battle.terrain.has(Ground::Brick, &area.ahead(facing, CALIBRE, BLOCK / 2));
        (steering, steering == Some(facing) && is_at_brick && spares_the_base(&area, facing))
    }

    fn enemies(&self) -> impl Iterator<Item = &Tank> {
        self.battle.tanks.iter().filter(|tank| !tank.is_player())
    }

    fn can_hit(&self, from: &Area, direction: Direction, target: &Area) -> bool {
        if !from.ahead(direction, CALIBRE, FIELD.width).overlaps(target) {
            return false;
        }
        let gap = match direction.is_vertical() {
            true => (from.centre().1 - target.centre().1).abs(),
            false => (from.centre().0 - target.centre().0).abs(),
        } - (from.width + target.width) / 2;
        let (flight, terrain) = (from.ahead(direction, CALIBRE, gap.max(0)), &self.battle.terrain);
        !from.ahead(direction, CALIBRE, FIELD.width).overlaps(&BASE)
            && !terrain.has(Ground::Steel, &flight)
            && !(terrain.has(Ground::Brick, &flight) && (gap > DIGGING_RANGE || flight.overlaps(&FORT)))
            && !self.battle.tanks.iter().any(|friend| {
                friend.is_player() && friend.id != self.tank.id && friend.area.overlaps(&flight)
            })
    }

    /// The bullets on their way to this tank.
    fn threats(&self) -> impl Iterator<Item = &Bullet> {
        let hostile = self.battle.bullets.iter().filter(|bullet| !bullet.is_players);
        hostile.filter(|bullet| bullet.area.ahead(bullet.facing, CALIBRE, DANGER).overlaps(&self.tank.area))
    }

    /// The direction of the nearest bullet or enemy that a shot would meet.
    fn shot(&self) -> Option<Direction> {
        let targets = self.threats().map(|bullet| bullet.area).chain(self.enemies().map(|enemy| enemy.area));
        let aimed =
            targets.map(|target| (self.tank.area.distance(&target), self.tank.area.toward(&target), target));
        let hits = aimed.filter(|(_, direction, target)| {
            self.can_hit(&self.battle.after_turning(self.index, *direction), *direction, target)
        });
        hits.min_by_key(|&(distance, ..)| distance).map(|(_, direction, _)| direction)
    }

    /// Out of the path of a bullet that cannot be shot down.
    fn dodge(&self) -> Option<Direction> {
        let (bullet, area) = (self.threats().next()?, &self.tank.area);
        let path = bullet.area.ahead(bullet.facing, CALIBRE, FIELD.width);
        let escape = |side: Direction| {
            (1..=BLOCK).map(|units| (units, area.moved(side, units))).find(|(_, area)| !area.overlaps(&path))
        };
        let sides = [1, 3].map(|quarters| bullet.facing.turned(quarters));
        let escapes = sides.into_iter().filter_map(|side| {
            Some((escape(side).filter(|(_, area)| self.battle.is_free(area, self.tank.id))?.0, side))
        });
        escapes.min_by_key(|&(units, _)| units).map(|(_, side)| side)
    }

    fn way(&self) -> Option<Direction> {
        let (Tank { area, facing, blocked_ticks, .. }, battle) = (*self.tank, self.battle);
        if blocked_ticks > PATIENCE {
            return Some(Direction::ALL[Dice::new((battle.ticks / 8).into()).below(4)]);
        }
        if !is_on_grid(&area) {
            return Some(facing);
        }
        // The enemy that matters most is near the base, and failing that, near this tank.
        let quarry = self
            .enemies()
            .min_by_key(|enemy| 2 * enemy.area.distance(&BASE) + enemy.area.distance(&area))
            .map(|enemy| enemy.area);
        let is_calm = quarry.is_none_or(|quarry| quarry.distance(&BASE) > WORTH_A_DETOUR);
        let goals = match battle
            .power_up
            .filter(|power_up| is_calm && power_up.area.distance(&area) < WORTH_A_DETOUR)
        {
            Some(power_up) => vec![power_up.area],
            None => self.firing_places(&quarry?),
        };
        // Brick in line with the base can be dug only from the side.
        let brick_cost = |place: Area| match (
            place.overlaps(&FORT),
            place.x == BASE.x || place.y + HALF_BLOCK >= BASE.y,
        ) {
            (true, _) => 0,
            (false, true) => 20,
            (false, false) => 4,
        };
        Route::to(&battle.terrain, &goals, &brick_cost).direction(&area, facing)
    }

    fn firing_places(&self, quarry: &Area) -> Vec<Area> {
        let snap = |units: i32| (units + HALF_BLOCK / 2) / HALF_BLOCK * HALF_BLOCK;
        let on_grid = Area { x: snap(quarry.x), y: snap(quarry.y), ..*quarry };
        let mut places = Vec::new();
        for side in Direction::ALL {
            let in_line = (2..10).map(|halves| on_grid.moved(side, halves * HALF_BLOCK));
            places.extend(in_line.filter(|place| {
                !self.battle.terrain.stops_tank(place) && self.can_hit(place, side.turned(2), quarry)
            }));
        }
        if places.is_empty() { vec![on_grid] } else { places }
    }
}
