//! The state of a game of Tanks, and its course from stage to stage.

use super::{
    Area, Bullet, CAMPAIGN_STAGES, Control, Course, Crew, Direction, Input, Model, Outcome, PowerUp,
    Progress, STARTS, Setup, Stage, Tank, Terrain, ally, enemies::Routes,
};
use crate::rules::{
    Dice, Rank, picture,
    realtime::{self, Cue, Cues, Simulation, Start, TICKS_A_SECOND},
};
use std::cmp::Reverse;

pub(super) const ENEMIES_A_STAGE: usize = 20;

/// The least time between a player's shots, however close the target.
const RELOAD_TICKS: u32 = 12;
const NEW_SHIELD_TICKS: u32 = 4 * TICKS_A_SECOND;
const RESPAWN_TICKS: u32 = 50;
/// Play goes on this long after the deciding shot, so that it is seen.
const AFTERMATH_TICKS: u32 = 80;
const TALLY_TICKS: u32 = 4 * TICKS_A_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Fighting,
    Cleared,
    Tally,
    Falling,
    Won,
    Lost,
}

/// A player, whose tank comes and goes.
#[derive(Clone, Default)]
pub struct Seat {
    /// Including the tank on the field.
    pub lives: u32,
    pub stars: u32,
    /// The directions held, the latest last. It is the one that counts.
    pub(super) steering: Vec<Direction>,
    pub(super) is_firing: bool,
    /// Fire was pressed since the last tick, however briefly.
    has_pressed_fire: bool,
    returns_at: u32,
}

/// An explosion, kept for showing.
#[derive(Clone, Copy)]
pub struct Burst {
    pub area: Area,
    pub tick: u32,
    pub is_large: bool,
}

impl Burst {
    pub const TICKS: u32 = 24;
}

#[derive(Clone)]
pub struct Battle {
    pub setup: Setup,
    /// `None` on a single stage of any other map.
    pub stage: Option<u32>,
    pub phase: Phase,
    pub ticks: u32,
    pub phase_began: u32,
    pub score: u32,
    /// On this stage, by model.
    pub destroyed: [u32; 4],
    pub seats: Vec<Seat>,
    pub terrain: Terrain,
    pub tanks: Vec<Tank>,
    pub bullets: Vec<Bullet>,
    pub bursts: Vec<Burst>,
    pub power_up: Option<PowerUp>,
    pub base_hits_left: u32,
    pub frozen_ticks: u32,
    pub(super) fortified_ticks: u32,
    pub(super) waiting: Vec<Model>,
    pub(super) ticks_to_next_enemy: u32,
    pub(super) next_gate: usize,
    pub(super) routes: Routes,
    pub(super) dice: Dice,
    destroyed_in_all: u32,
    pub(super) cues: Cues,
}

impl Battle {
    /// A stage as it begins. Nothing of the stage before is left to linger.
    fn at(course: Course, setup: Setup, seats: Vec<Seat>, dice: Dice) -> Battle {
        let (stage, map) = match course {
            Course::Campaign(number) => (Some(number), Stage::campaign(number)),
            Course::Single(map) => (None, map),
        };
        let mut battle = Battle {
            setup,
            stage,
            phase: Phase::Fighting,
            ticks: 0,
            phase_began: 0,
            score: 0,
            destroyed: [0; 4],
            seats,
            terrain: map.terrain(),
            tanks: Vec::new(),
            bullets: Vec::new(),
            bursts: Vec::new(),
            power_up: None,
            base_hits_left: setup.difficulty.pick([3, 1, 1]),
            frozen_ticks: 0,
            fortified_ticks: 0,
            waiting: Stage::enemies(stage),
            ticks_to_next_enemy: TICKS_A_SECOND,
            next_gate: 0,
            routes: [None, None],
            dice,
            destroyed_in_all: 0,
            cues: Cues::default(),
        };
        for seat in battle.seats.iter_mut() {
            seat.returns_at = 0;
        }
        battle.return_players();
        for tank in battle.tanks.iter_mut() {
            tank.age = Tank::APPEARING_TICKS;
        }
        battle
    }

    pub fn enemies_left(&self) -> usize {
        ENEMIES_A_STAGE - self.destroyed.iter().sum::<u32>() as usize
    }

    /// How hard the enemies press, from 1 to 12.
    pub(super) fn pressure(&self) -> u32 {
        self.stage.unwrap_or(CAMPAIGN_STAGES / 2)
    }

    pub(super) fn burst(&mut self, area: Area, is_large: bool) {
        self.bursts.retain(|burst| self.ticks - burst.tick < Burst::TICKS);
        self.bursts.push(Burst { area, tick: self.ticks, is_large });
        if is_large {
            self.cues.add(Cue::Blast);
        }
    }

    pub(super) fn destroy(&mut self, index: usize) {
        let tank = self.tanks.remove(index);
        self.burst(tank.area, true);
        if tank.is_player() {
            let seat = &mut self.seats[tank.id];
            (seat.lives, seat.stars, seat.returns_at) = (seat.lives - 1, 0, self.ticks + RESPAWN_TICKS);
        } else {
            self.destroyed[tank.model as usize] += 1;
            self.destroyed_in_all += 1;
            self.score += tank.model.points();
        }
    }

    /// A player appears on their own start or, if that is taken, the other.
    fn return_players(&mut self) {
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

    fn fight(&mut self) {
        self.return_players();
        self.send_enemy();
        for index in 0..self.tanks.len() {
            let tank = &mut self.tanks[index];
            (tank.age, tank.since_shot, tank.shielded_ticks) =
                (tank.age + 1, tank.since_shot + 1, tank.shielded_ticks.saturating_sub(1));
            match (tank.is_appearing(), tank.is_player()) {
                (false, true) => self.step_player(index),
                (false, false) if self.frozen_ticks == 0 => self.step_enemy(index),
                _ => {}
            }
        }
        for seat in self.seats.iter_mut() {
            seat.has_pressed_fire = false;
        }
        self.step_powers();
        self.fly_bullets();
    }

    fn step_player(&mut self, index: usize) {
        let seat = &self.seats[self.tanks[index].id];
        let wants_to_fire = seat.is_firing || seat.has_pressed_fire;
        self.drive(index, seat.steering.last().copied());
        if wants_to_fire && self.tanks[index].since_shot >= RELOAD_TICKS {
            self.fire(index);
        }
    }

    fn has_fallen(&self) -> bool {
        // An ally does not play on alone.
        let people = if self.setup.crew == Crew::Two { 2 } else { 1 };
        self.base_hits_left == 0 || self.seats[..people].iter().all(|seat| seat.lives == 0)
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_began) = (phase, self.ticks);
    }

    fn move_on(&mut self) {
        let Some(number) = self.stage.filter(|&number| number < CAMPAIGN_STAGES) else {
            return self.enter(Phase::Won);
        };
        *self = Battle {
            ticks: self.ticks,
            phase_began: self.ticks,
            score: self.score,
            destroyed_in_all: self.destroyed_in_all,
            ..Battle::at(Course::Campaign(number + 1), self.setup, self.seats.clone(), self.dice.clone())
        };
    }
}

impl Simulation for Battle {
    const NAME: &'static str = "tanks";
    const DAILY_SERIES: u32 = 3;
    const RULES_VERSION: u32 = 1;

    type Variant = Setup;
    type Layout = Course;
    type Input = Input;
    type Outcome = Outcome;
    type Totals = Progress;

    fn daily_layout(dice: &mut Dice) -> Course {
        Course::Single(Stage::generate(dice))
    }

    fn begin(setup: Setup, start: &Start<Course>) -> Battle {
        let seat = Seat { lives: setup.difficulty.pick([6, 4, 3]), ..Seat::default() };
        let seats = vec![seat; if setup.crew == Crew::One { 1 } else { 2 }];
        Battle::at(start.layout, setup, seats, Dice::new(start.seed))
    }

    fn input(&mut self, Input { seat, control, is_down }: Input) {
        let Some(seat) = self.seats.get_mut(seat) else { return };
        match control {
            Control::Drive(direction) => {
                seat.steering.retain(|&held| held != direction);
                if is_down {
                    seat.steering.push(direction);
                }
            }
            Control::Fire => {
                seat.is_firing = is_down;
                seat.has_pressed_fire |= is_down;
            }
        }
    }

    fn computer_inputs(&self) -> Vec<Input> {
        if self.setup.crew == Crew::Ally { ally::inputs(self, 1) } else { Vec::new() }
    }

    fn step(&mut self) {
        if self.is_over() {
            return;
        }
        self.ticks += 1;
        if self.phase != Phase::Tally {
            self.fight();
        }
        match (self.phase, self.ticks - self.phase_began) {
            (Phase::Fighting | Phase::Cleared, _) if self.has_fallen() => self.enter(Phase::Falling),
            (Phase::Fighting, _) if self.enemies_left() == 0 => self.enter(Phase::Cleared),
            (Phase::Cleared, AFTERMATH_TICKS) => {
                self.enter(Phase::Tally);
                self.cues.add(Cue::Fanfare);
            }
            (Phase::Falling, AFTERMATH_TICKS) => self.enter(Phase::Lost),
            (Phase::Tally, TALLY_TICKS) => self.move_on(),
            _ => {}
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    fn standing(&self) -> Outcome {
        Outcome {
            won: self.phase == Phase::Won,
            points: self.score,
            millis: realtime::millis(self.ticks),
            stage: self.stage,
            destroyed: self.destroyed_in_all,
        }
    }

    fn take_cues(&mut self) -> Cues {
        std::mem::take(&mut self.cues)
    }

    /// The last stage's enemies, and the lives left.
    fn picture(&self) -> String {
        let (destroyed, lives): (u32, u32) =
            (self.destroyed.iter().sum(), self.seats.iter().map(|seat| seat.lives).sum());
        let progress = picture::progress(destroyed, destroyed + self.enemies_left() as u32);
        format!("{progress} {}\n", "♥".repeat(lives.min(12) as usize))
    }

    fn rank(_: Setup, outcome: &Outcome) -> Option<Rank> {
        Some(Rank::Points(Reverse(outcome.points)))
    }
}
