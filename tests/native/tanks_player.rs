//! Plays the stages of Tanks with the ally at the controls.

use bullpen::rules::Rules;
use bullpen::rules::realtime::{Move, Run, Simulation, Start, TICKS_A_SECOND};
use bullpen::rules::tanks::{Battle, Course, Difficulty, Phase, Setup, ally};
use std::ops::Range;

const CLEARS_FOR_A_PAR: usize = 15;
/// A game that takes longer is stuck.
const MOST_TICKS: u32 = 6 * 60 * TICKS_A_SECOND;

/// One tick, with the ally in some seats.
pub fn drive_seats(run: &mut Run<Battle>, seats: Range<usize>) {
    let inputs = Vec::from_iter(seats.flat_map(|seat| ally::inputs(run.world(), seat)));
    for next in inputs.into_iter().map(Move::Input).chain([Move::Tick]) {
        let _ = run.apply(next);
    }
}

/// Seed after seed, the games for one player that reach the stage's tally.
pub fn clears(stage: u32, difficulty: Difficulty) -> impl Iterator<Item = Run<Battle>> {
    (0..).filter_map(move |seed| {
        let start = Start { rules_version: Battle::RULES_VERSION, seed, layout: Course::Campaign(stage) };
        let mut run = Run::<Battle>::begin(Setup { difficulty, ..Setup::default() }, start);
        while !run.is_over() && run.world().phase != Phase::Tally && run.world().ticks < MOST_TICKS {
            drive_seats(&mut run, 0..1);
        }
        (run.world().phase == Phase::Tally).then_some(run)
    })
}

pub fn seconds(battle: &Battle) -> u32 {
    battle.fought_ticks / TICKS_A_SECOND
}

/// The ally's median time, and a quarter more for a person, up to the next five seconds.
pub fn par_of(stage: u32, difficulty: Difficulty) -> u32 {
    let mut times =
        Vec::from_iter(clears(stage, difficulty).take(CLEARS_FOR_A_PAR).map(|run| seconds(run.world())));
    times.sort_unstable();
    (times[CLEARS_FOR_A_PAR / 2] * 5 / 4).next_multiple_of(5)
}
