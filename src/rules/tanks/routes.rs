//! Shortest ways over the half-block grid that tanks turn on. Brick is passable, at a price.

use super::{Area, BASE, BLOCK, BLOCKS, Direction, PIECE, Terrain};

pub const HALF_BLOCK: i32 = BLOCK / 2;
const SIDE: usize = 2 * BLOCKS - 1;
/// With a border of impassable nodes, so that every real one has four neighbours.
const STRIDE: usize = SIDE + 2;
const UNREACHED: u16 = u16::MAX;
const BRICK_COST: u16 = 4;

/// For each place on the grid, the cost of the way from there to the nearest goal.
#[derive(Clone)]
pub struct Route([u16; STRIDE * STRIDE]);

pub fn is_on_grid(area: &Area) -> bool {
    area.x % HALF_BLOCK == 0 && area.y % HALF_BLOCK == 0
}

fn node(area: &Area) -> usize {
    let line = |units: i32| {
        ((units + HALF_BLOCK / 2).div_euclid(HALF_BLOCK) + 1).clamp(0, STRIDE as i32 - 1) as usize
    };
    line(area.y) * STRIDE + line(area.x)
}

impl Route {
    pub fn to_base(terrain: &Terrain) -> Route {
        Route::to(
            terrain,
            &[Direction::Left, Direction::Up, Direction::Right].map(|side| BASE.moved(side, BLOCK)),
            &|_| BRICK_COST,
        )
    }

    pub fn to_tanks(terrain: &Terrain, goals: &[Area]) -> Route {
        Route::to(terrain, goals, &|_| BRICK_COST)
    }

    /// `brick_cost` prices a place with brick in it; 0 forbids it.
    pub fn to(terrain: &Terrain, goals: &[Area], brick_cost: &dyn Fn(Area) -> u16) -> Route {
        let mut costs = [0; STRIDE * STRIDE];
        for row in 0..SIDE {
            let (brick, lasting) = terrain.obstacles(row * (HALF_BLOCK / PIECE) as usize);
            for column in 0..SIDE {
                let under_tank = 0b1111 << (column * (HALF_BLOCK / PIECE) as usize);
                let area = Area { x: column as i32 * HALF_BLOCK, y: row as i32 * HALF_BLOCK, ..BASE };
                if lasting & under_tank == 0 {
                    costs[(row + 1) * STRIDE + column + 1] =
                        if brick & under_tank == 0 { 1 } else { brick_cost(area) };
                }
            }
        }
        let mut distances = [UNREACHED; STRIDE * STRIDE];
        let mut waiting: Vec<usize> = goals.iter().filter(|goal| goal.is_in_field()).map(node).collect();
        for &goal in waiting.iter() {
            distances[goal] = 0;
        }
        let mut next = 0;
        while next < waiting.len() {
            let here = waiting[next];
            next += 1;
            let through_here = distances[here] + costs[here].max(1);
            let mut reach = |near: usize| {
                if through_here < distances[near] && costs[near] != 0 {
                    distances[near] = through_here;
                    waiting.push(near);
                }
            };
            reach(here - 1);
            reach(here + 1);
            reach(here - STRIDE);
            reach(here + STRIDE);
        }
        Route(distances)
    }

    pub fn distance(&self, from: &Area) -> Option<u16> {
        Some(self.0[node(from)]).filter(|&distance| distance != UNREACHED)
    }

    /// The way onward, straight ahead if that is as good. `None` at a goal, or with no way.
    pub fn direction(&self, from: &Area, facing: Direction) -> Option<Direction> {
        let onward = |direction: &Direction| self.0[node(&from.moved(*direction, HALF_BLOCK))];
        let best = [0, 1, 3, 2].map(|quarters| facing.turned(quarters)).into_iter().min_by_key(onward)?;
        (onward(&best) < self.0[node(from)]).then_some(best)
    }
}
