//! The state of a game of Tanks, and its course from stage to stage.

use super::enemies::Routes;
use super::{
    Area, Breakdown, Bullet, CAMPAIGN_STAGES, Course, Crew, GAME, Input, Model, Outcome, Power, PowerUp,
    Progress, Seat, Setup, Stage, Tally, Tank, Terrain, lineup, stage,
};
use crate::rules::realtime::{self, Cue, Cues, Simulation, Start, TICKS_A_SECOND};
use crate::rules::{Dice, Game, Totals, picture};

/// Play goes on this long after the deciding shot, so that it is seen.
pub(super) const AFTERMATH_TICKS: u32 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Fighting,
    Cleared,
    Tally,
    Falling,
    Won,
    Lost,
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
    pub stage_began: u32,
    pub phase_began: u32,
    /// On this stage, until its last enemy fell.
    pub fought_ticks: u32,
    pub seats: Vec<Seat>,
    pub terrain: Terrain,
    pub tanks: Vec<Tank>,
    pub bullets: Vec<Bullet>,
    pub bursts: Vec<Burst>,
    pub power_up: Option<PowerUp>,
    pub base_hits_left: u32,
    pub frozen_ticks: u32,
    pub events: Events,
    pub(super) rules_version: u32,
    pub(super) fortified_ticks: u32,
    pub(super) enemies_in_all: usize,
    /// The next is last.
    pub(super) waiting: Vec<Model>,
    pub(super) ticks_to_next_enemy: u32,
    pub(super) next_gate: usize,
    pub(super) routes: Routes,
    pub(super) dice: Dice,
    pub(super) cues: Cues,
    seed: u64,
    /// At the tallies that are over.
    stars_in_all: usize,
    /// These two are of the stages before this one.
    destroyed_before: u32,
    points_by_stage: [u32; CAMPAIGN_STAGES as usize],
}

/// When things last happened on this stage. They are kept for showing, and change nothing.
#[derive(Clone, Copy, Default)]
pub struct Events {
    pub power_taken: Option<(Power, u32)>,
    /// A player's tank was destroyed, or the base hit.
    pub blow: Option<u32>,
    pub enemy_near_base: Option<u32>,
    pub(super) alarm: Option<u32>,
}

impl Battle {
    /// From this version of the rules on, the tally is long enough to award stars.
    pub const VERSION_WITH_STARS: u32 = 3;

    /// A stage as it begins. Nothing of the stage before is left to linger.
    fn at(setup: Setup, start: &Start<Course>, seats: &[Seat], dice: Dice) -> Battle {
        let (stage, map, enemies) = match &start.layout {
            // An endless game's maps depend on its seed alone, so a challenge has the same ones.
            &Course::Campaign(number) if setup.is_endless => {
                let dice = &mut Dice::new(start.seed.wrapping_add(number.into()));
                (Some(number), Stage::generate(dice), lineup::endless(number))
            }
            &Course::Campaign(number) => {
                (Some(number), Stage::campaign(number), stage::campaign_enemies(number))
            }
            Course::Single(map) | Course::Named(map, _) => (None, *map, map.enemies()),
        };
        let mut battle = Battle {
            setup,
            stage,
            phase: Phase::Fighting,
            ticks: 0,
            stage_began: 0,
            phase_began: 0,
            fought_ticks: 0,
            seats: seats
                .iter()
                .map(|seat| Seat { returns_at: 0, tally: Tally::default(), ..seat.clone() })
                .collect(),
            terrain: map.terrain(),
            tanks: Vec::new(),
            bullets: Vec::new(),
            bursts: Vec::new(),
            power_up: None,
            base_hits_left: setup.difficulty.pick([3, 1, 1]),
            frozen_ticks: 0,
            events: Events::default(),
            rules_version: start.rules_version,
            fortified_ticks: 0,
            enemies_in_all: enemies.len(),
            waiting: enemies.into_iter().rev().collect(),
            ticks_to_next_enemy: TICKS_A_SECOND,
            next_gate: 0,
            routes: [None, None],
            dice,
            cues: Cues::default(),
            seed: start.seed,
            stars_in_all: 0,
            destroyed_before: 0,
            points_by_stage: Default::default(),
        };
        battle.return_players();
        for tank in battle.tanks.iter_mut() {
            tank.age = Tank::APPEARING_TICKS;
        }
        battle
    }

    pub fn score(&self) -> u32 {
        self.seats.iter().map(|seat| seat.points).sum()
    }

    /// On this stage.
    fn destroyed(&self) -> u32 {
        self.seats.iter().flat_map(|seat| seat.tally.destroyed).sum()
    }

    pub fn enemies_left(&self) -> usize {
        self.enemies_in_all - self.destroyed() as usize
    }

    /// Whether something happened fewer than so many ticks ago.
    pub fn is_recent(&self, event: Option<u32>, ticks: u32) -> bool {
        event.is_some_and(|tick| self.ticks - tick < ticks)
    }

    /// How hard the enemies press, from 1 to 12.
    pub(super) fn pressure(&self) -> u32 {
        self.stage.unwrap_or(CAMPAIGN_STAGES / 2).min(CAMPAIGN_STAGES)
    }

    pub fn breakdown(&self) -> Breakdown {
        let mut by_stage = self.points_by_stage;
        if let Some(points) = self.stage.and_then(|number| by_stage.get_mut(number as usize - 1)) {
            *points = self.seats.iter().map(|seat| seat.tally.points()).sum();
        }
        Breakdown {
            has_cleared: matches!(self.phase, Phase::Cleared | Phase::Tally | Phase::Won),
            by_seat: [0, 1].map(|id| self.seats.get(id).map_or(0, |seat| seat.points)),
            by_stage,
        }
    }

    pub(super) fn burst(&mut self, area: Area, is_large: bool) {
        self.bursts.retain(|burst| self.ticks - burst.tick < Burst::TICKS);
        self.bursts.push(Burst { area, tick: self.ticks, is_large });
        if is_large {
            self.cues.add(Cue::Blast);
        }
    }

    /// `by` is the `id` of the tank that did it.
    pub(super) fn destroy(&mut self, index: usize, by: usize) {
        let tank = self.tanks.remove(index);
        self.burst(tank.area, true);
        if tank.is_player() {
            self.seats[tank.id].lose_life(self.ticks);
            self.events.blow = Some(self.ticks);
        } else {
            self.seats[by].score_tank(tank.model);
        }
    }

    fn fight(&mut self) {
        self.lend_life();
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
        self.watch_base();
    }

    fn has_fallen(&self) -> bool {
        self.base_hits_left == 0 || self.people().iter().all(|seat| seat.lives == 0)
    }

    fn tally_ticks(&self) -> u32 {
        let has_stars = self.rules_version >= Battle::VERSION_WITH_STARS && self.campaign_stage().is_some();
        (if has_stars { 6 } else { 4 }) * TICKS_A_SECOND
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_began) = (phase, self.ticks);
    }

    fn move_on(&mut self) {
        self.stars_in_all += self.stars_won().len();
        let Some(number) = self.stage.filter(|&number| number < CAMPAIGN_STAGES || self.setup.is_endless)
        else {
            return self.enter(Phase::Won);
        };
        let next = Start {
            rules_version: self.rules_version,
            seed: self.seed,
            layout: Course::Campaign(number + 1),
        };
        *self = Battle {
            ticks: self.ticks,
            stage_began: self.ticks,
            phase_began: self.ticks,
            stars_in_all: self.stars_in_all,
            destroyed_before: self.destroyed_before + self.destroyed(),
            points_by_stage: self.breakdown().by_stage,
            ..Battle::at(self.setup, &next, &self.seats, self.dice.clone())
        };
    }
}

impl Simulation for Battle {
    const GAME: Game = GAME;
    /// Version 2 lends lives, and its outcomes have a [`Breakdown`].
    const RULES_VERSION: u32 = 3;

    type Variant = Setup;
    type Layout = Course;
    type Input = Input;
    type Outcome = Outcome;

    fn daily_layout(dice: &mut Dice) -> Course {
        Course::Single(Stage::generate(dice))
    }

    /// A campaign begins where the last one did.
    fn layout_after(setup: Setup, totals: &[u64]) -> Course {
        if setup.is_endless {
            Course::default()
        } else {
            Course::Campaign(Progress::from_stored(totals).first_stage())
        }
    }

    fn begin(setup: Setup, start: &Start<Course>) -> Battle {
        let seat = Seat { lives: setup.difficulty.pick([6, 4, 3]), ..Seat::default() };
        let seats = vec![seat; if setup.crew == Crew::One { 1 } else { 2 }];
        Battle::at(setup, start, &seats, Dice::new(start.seed))
    }

    fn input(&mut self, Input { seat, control, is_down }: Input) {
        if let Some(seat) = self.seats.get_mut(seat) {
            seat.input(control, is_down);
        }
    }

    fn step(&mut self) {
        if self.is_over() {
            return;
        }
        self.ticks += 1;
        self.fought_ticks += u32::from(self.phase == Phase::Fighting);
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
            (Phase::Tally, age) if age == self.tally_ticks() => self.move_on(),
            (Phase::Tally, _) => self.award_star(),
            _ => {}
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    fn standing(&self) -> Outcome {
        Outcome {
            won: self.phase == Phase::Won,
            points: self.score(),
            millis: realtime::millis(self.ticks),
            stage: self.stage,
            destroyed: self.destroyed_before + self.destroyed(),
            breakdown: (self.rules_version >= 2).then(|| self.breakdown()),
        }
    }

    fn take_cues(&mut self) -> Cues {
        std::mem::take(&mut self.cues)
    }

    fn is_for_two(setup: Setup) -> bool {
        setup.crew == Crew::Two
    }

    /// The last stage's enemies, the lives left, and the stars won.
    fn picture(&self) -> String {
        let lives: u32 = self.seats.iter().map(|seat| seat.lives).sum();
        let mut lines = vec![picture::progress(self.destroyed(), self.enemies_in_all as u32, '🟨')];
        if lives > 0 {
            lines.push("💛".repeat(lives.min(10) as usize));
        }
        if self.stars_in_all > 0 {
            lines.push(format!("⭐ × {}", self.stars_in_all));
        }
        lines.join("\n") + "\n"
    }
}
