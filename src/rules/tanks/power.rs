//! Power-ups.

use super::geometry::FORT;
use super::routes::Route;
use super::{Area, BASE, BLOCKS, Battle, Ground, PIECE};
use crate::rules::realtime::{Cue, TICKS_A_SECOND};

const SHIELD_TICKS: u32 = 10 * TICKS_A_SECOND;
const MOST_STARS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Shield,
    Freeze,
    /// Walls of steel around the base.
    Fortify,
    Life,
    Bomb,
    /// Fast bullets, then two at once, then steel-breaking.
    Star,
}

impl Power {
    pub const ALL: [Power; 6] =
        [Power::Shield, Power::Freeze, Power::Fortify, Power::Life, Power::Bomb, Power::Star];
}

#[derive(Clone, Copy, Debug)]
pub struct PowerUp {
    pub power: Power,
    pub area: Area,
}

impl Battle {
    /// How much longer a power-up works. Of two players' shields, it is the later one's time.
    pub fn ticks_left(&self, power: Power) -> u32 {
        match power {
            Power::Shield => {
                // A new tank's own shield ends at a younger age than any power-up's.
                let taken = self.tanks.iter().filter(|tank| tank.age + tank.shielded_ticks >= SHIELD_TICKS);
                taken.map(|tank| tank.shielded_ticks).max().unwrap_or(0)
            }
            Power::Freeze => self.frozen_ticks,
            Power::Fortify => self.fortified_ticks,
            Power::Life | Power::Bomb | Power::Star => 0,
        }
    }

    /// Somewhere that a player can get to.
    pub(super) fn drop_power_up(&mut self) {
        use Power::*;
        let route = Route::to_base(&self.terrain);
        let is_reachable = |area: &Area| route.distance(area).is_some() && !area.overlaps(&FORT);
        let places: Vec<Area> = (BLOCKS..BLOCKS * BLOCKS).map(Area::nth_block).filter(is_reachable).collect();
        let power = [Shield, Freeze, Fortify, Life, Bomb, Star, Star][self.dice.below(7)];
        self.power_up = places.get(self.dice.below(places.len().max(1))).map(|&area| PowerUp { power, area });
    }

    pub(super) fn step_powers(&mut self) {
        self.frozen_ticks = self.frozen_ticks.saturating_sub(1);
        if self.fortified_ticks == 1 {
            self.build_fort(Ground::Brick);
        }
        self.fortified_ticks = self.fortified_ticks.saturating_sub(1);

        let Some(PowerUp { power, area }) = self.power_up else { return };
        let Some(tank) = self.tanks.iter_mut().find(|tank| tank.is_player() && tank.area.overlaps(&area))
        else {
            return;
        };
        let (taker, seat) = (tank.id, &mut self.seats[tank.id]);
        seat.score_power_up();
        match power {
            Power::Shield => tank.shielded_ticks = SHIELD_TICKS,
            Power::Freeze => self.frozen_ticks = 10 * TICKS_A_SECOND,
            Power::Life => seat.lives += 1,
            Power::Star => seat.stars = (seat.stars + 1).min(MOST_STARS),
            Power::Fortify => {
                self.fortified_ticks = 20 * TICKS_A_SECOND;
                self.build_fort(Ground::Steel);
            }
            Power::Bomb => {
                while let Some(enemy) =
                    self.tanks.iter().position(|tank| !tank.is_player() && !tank.is_appearing())
                {
                    self.destroy(enemy, taker);
                }
            }
        }
        (self.power_up, self.events.power_taken) = (None, Some((power, self.ticks)));
        self.cues.add(Cue::Reward);
    }

    /// Leaves gaps where tanks stand, or they would be stuck inside the wall.
    fn build_fort(&mut self, ground: Ground) {
        for index in 0..FORT.width / PIECE * (FORT.height / PIECE) {
            let (column, row) = (index % (FORT.width / PIECE), index / (FORT.width / PIECE));
            let piece =
                Area { x: FORT.x + column * PIECE, y: FORT.y + row * PIECE, width: PIECE, height: PIECE };
            if !piece.overlaps(&BASE) && !self.tanks.iter().any(|tank| tank.area.overlaps(&piece)) {
                self.terrain.set(&piece, ground);
            }
        }
    }
}
