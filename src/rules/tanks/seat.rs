//! The players: their inputs, their lives, and how their tanks come back.

use super::{Battle, Control, Crew, Direction, Model, Phase, STARTS, Tank};
use crate::rules::realtime::{Cue, TICKS_A_SECOND};

/// The least time between a player's shots, however close the target.
const RELOAD_TICKS: u32 = 12;
const NEW_SHIELD_TICKS: u32 = 4 * TICKS_A_SECOND;
const RESPAWN_TICKS: u32 = 50;

/// A player, whose tank comes and goes.
#[derive(Clone, Default)]
pub struct Seat {
    /// Including the tank on the field.
    pub lives: u32,
    pub stars: u32,
    pub points: u32,
    pub tally: Tally,
    /// The directions held, the latest last. It is the one that counts.
    pub(super) steering: Vec<Direction>,
    pub(super) is_firing: bool,
    /// Fire was pressed since the last tick, however briefly.
    pub(super) has_pressed_fire: bool,
    pub(super) returns_at: u32,
}

/// How a player has done on one stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// By model.
    pub destroyed: [u32; 4],
    pub power_ups: u32,
    pub lives_lost: u32,
}

impl Tally {
    pub const POINTS_A_POWER_UP: u32 = 500;

    pub fn points(&self) -> u32 {
        let for_tanks: u32 =
            Model::ENEMIES.iter().zip(self.destroyed).map(|(model, count)| count * model.points()).sum();
        for_tanks + self.power_ups * Self::POINTS_A_POWER_UP
    }
}

impl Seat {
    pub(super) fn input(&mut self, control: Control, is_down: bool) {
        match control {
            Control::Drive(direction) => {
                self.steering.retain(|&held| held != direction);
                if is_down {
                    self.steering.push(direction);
                }
            }
            Control::Fire => {
                self.is_firing = is_down;
                self.has_pressed_fire |= is_down;
            }
        }
    }

    pub(super) fn lose_life(&mut self, now: u32) {
        (self.lives, self.stars, self.returns_at) = (self.lives - 1, 0, now + RESPAWN_TICKS);
        self.tally.lives_lost += 1;
    }

    pub(super) fn score_tank(&mut self, model: Model) {
        self.tally.destroyed[model as usize] += 1;
        self.points += model.points();
    }

    pub(super) fn score_power_up(&mut self) {
        self.tally.power_ups += 1;
        self.points += Tally::POINTS_A_POWER_UP;
    }
}

impl Battle {
    /// The player who is out, while the other has a life to spare. Pressing fire borrows it.
    pub fn borrower(&self) -> Option<usize> {
        let is_allowed = self.rules_version >= 2
            && self.setup.crew == Crew::Two
            && matches!(self.phase, Phase::Fighting | Phase::Cleared);
        let can_borrow = |&id: &usize| {
            self.seats[id].lives == 0
                && self.seats[id].returns_at <= self.ticks
                && self.seats[1 - id].lives > 1
        };
        is_allowed.then(|| (0..2).find(can_borrow))?
    }

    pub(super) fn lend_life(&mut self) {
        if let Some(id) = self.borrower().filter(|&id| self.seats[id].has_pressed_fire) {
            self.seats[id].lives += 1;
            self.seats[1 - id].lives -= 1;
            self.cues.add(Cue::Reward);
        }
    }

    /// A player appears on their own start or, if that is taken, the other.
    pub(super) fn return_players(&mut self) {
        for id in 0..self.seats.len() {
            let is_due = self.seats[id].lives > 0
                && self.seats[id].returns_at <= self.ticks
                && self.tanks.iter().all(|tank| tank.id != id);
            if is_due
                && let Some(area) =
                    [STARTS[id], STARTS[1 - id]].into_iter().find(|area| self.is_free(area, id))
            {
                self.tanks
                    .push(Tank { shielded_ticks: NEW_SHIELD_TICKS, ..Tank::new(id, Model::Player, area) });
            }
        }
    }

    pub(super) fn step_player(&mut self, index: usize) {
        let seat = &self.seats[self.tanks[index].id];
        let wants_to_fire = seat.is_firing || seat.has_pressed_fire;
        self.drive(index, seat.steering.last().copied());
        if wants_to_fire && self.tanks[index].since_shot >= RELOAD_TICKS {
            self.fire(index);
        }
    }

    /// The seats of those who keep the game going. An ally does not play on alone.
    pub(super) fn people(&self) -> &[Seat] {
        &self.seats[..if self.setup.crew == Crew::Two { 2 } else { 1 }]
    }
}
