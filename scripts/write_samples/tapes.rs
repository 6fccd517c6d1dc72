//! Played tapes of every real-time variant and stage, each with how it ended.

use crate::blocks_player::{self, follow_hint, input, wait};
use crate::tanks_player::drive_seats;
use crate::versus_player::{child, played};
use bullpen::coach::blocks::Style;
use bullpen::rules::blocks::versus::{Level, Opponent};
use bullpen::rules::blocks::{Control, Handling, Input, Variant};
use bullpen::rules::realtime::{Move, Run, Simulation, TICKS_A_SECOND};
use bullpen::rules::tanks::{self, Battle, CAMPAIGN_STAGES, Course, Crew, Difficulty, Model, Setup, Stage};
use bullpen::rules::{Dice, GameOutcome, Rules};
use serde_json::{Value, json};

pub const MINUTE: u32 = 60 * TICKS_A_SECOND;

pub fn all() -> Vec<Value> {
    let (mut tapes, dice) = (Vec::new(), &mut Dice::new(2));
    for variant in Variant::STARTING_LEVELS.map(Variant::Marathon).chain(Variant::BESIDES_MARATHON) {
        for slips_in_100 in [0, 8, 100] {
            tapes.push(describe(stack(variant, slips_in_100, dice)));
        }
    }
    for stage in 1..=CAMPAIGN_STAGES {
        for difficulty in Difficulty::ALL {
            for crew in Crew::ALL {
                tapes.push(describe(fight(
                    Setup { difficulty, crew, is_endless: false },
                    Course::Campaign(stage),
                    dice,
                )));
            }
        }
    }
    for (stage, crew) in [1, 6, 12].into_iter().zip(Crew::ALL) {
        tapes.push(describe(fight(
            Setup { crew, is_endless: true, ..Setup::default() },
            Course::Campaign(stage),
            dice,
        )));
    }
    tapes.push(describe(fight(Setup::default(), Course::Single(own_stage(dice)), dice)));
    tapes.push(describe(borrow_lives(dice)));
    for opponent in Opponent::all() {
        let second = Style::of(opponent.level().unwrap_or(Level::Steady));
        let first = if opponent == Opponent::default() { child() } else { Style::of(Level::Quick) };
        tapes.push(describe(played(opponent, dice.seed(), [first, second])));
    }
    tapes.push(describe(fight(
        Setup::default(),
        Course::Named(own_stage(dice), "Moat | 护城河".into()),
        dice,
    )));
    tapes
}

/// With enemies of its maker's choice.
pub fn own_stage(dice: &mut Dice) -> Stage {
    let stage = Stage::generate(dice);
    stage.with_lineup(stage.lineup().with(Model::Basic, 2).with(Model::Armour, 5))
}

/// The first player sits still until they are out, and then borrows a life.
fn borrow_lives(dice: &mut Dice) -> Run<Battle> {
    loop {
        let setup = Setup { difficulty: Difficulty::Hard, crew: Crew::Two, is_endless: false };
        let mut run = Run::<Battle>::begin(setup, Run::<Battle>::deal_on(Course::Campaign(3), dice));
        while !run.is_over() && run.world().borrower() != Some(0) {
            drive_seats(&mut run, 1..2);
        }
        if run
            .apply(Move::Input(tanks::Input { seat: 0, control: tanks::Control::Fire, is_down: true }))
            .is_ok()
        {
            (0..MINUTE).for_each(|_| drive(&mut run));
            return run;
        }
    }
}

fn describe<S: Simulation>(mut run: Run<S>) -> Value {
    let _ = run.apply(Move::Quit);
    let (transcript, outcome) = (run.transcript(), run.outcome().unwrap().to_stored());
    json!({
        "game": S::GAME.name, "variant": transcript.variant, "start": transcript.start, "moves": transcript.moves,
        "won": outcome.won, "score": outcome.score, "millis": outcome.millis, "figures": outcome.figures,
    })
}

/// Follows the hints, but for some pieces changes the handling and holds keys at random.
fn stack(variant: Variant, slips_in_100: usize, dice: &mut Dice) -> blocks_player::Run {
    let mut run = Run::begin(variant, blocks_player::Run::deal(variant, dice));
    let set = |run: &mut blocks_player::Run, handling: Handling| {
        for setting in run.world().inputs_for(handling, true) {
            input(run, setting);
        }
    };
    let longest = if variant == Variant::Attack { 3 * MINUTE } else { MINUTE };
    while run.tape().ticks() < longest && !run.is_over() {
        if dice.below(100) >= slips_in_100 {
            follow_hint(&mut run);
            wait(&mut run, dice.below(45) as u32);
            continue;
        }
        let ranges = [Handling::DELAYS, Handling::RATES, Handling::CUTS, Handling::SOFT_DROPS];
        let [delay, rate, cut, soft_drop] =
            ranges.map(|range| range.start() + dice.below(range.len()) as u16);
        set(&mut run, Handling { delay, rate, cut, soft_drop });
        for _ in 0..12 {
            let control = Control::ALL[dice.below(Control::ALL.len())];
            input(&mut run, if dice.below(3) > 0 { Input::Press(control) } else { Input::Release(control) });
            wait(&mut run, dice.below(14) as u32);
        }
        for control in Control::ALL {
            input(&mut run, Input::Release(control));
        }
        set(&mut run, Handling::default());
    }
    run
}

/// The ally drives every tank, until the game ends or the next stage is under way.
fn fight(setup: Setup, course: Course, dice: &mut Dice) -> Run<Battle> {
    let mut run = Run::<Battle>::begin(setup, Run::<Battle>::deal_on(course, dice));
    let is_past = |battle: &Battle| battle.stage_began > 0 && battle.ticks - battle.phase_began > MINUTE / 6;
    while run.tape().ticks() < 6 * MINUTE && !run.is_over() && !is_past(run.world()) {
        drive(&mut run);
    }
    run
}

/// One tick, with the ally in every seat.
pub fn drive(run: &mut Run<Battle>) {
    drive_seats(run, 0..run.world().seats.len());
}
