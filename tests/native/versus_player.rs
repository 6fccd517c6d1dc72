//! Plays matches in which both seats press as the bull does.

use bullpen::coach::blocks::{Plan, Sight, Style, Trait, presses, tidy};
use bullpen::rules::Rules;
use bullpen::rules::blocks::versus::{Contest, Input, Opponent, Seat};
use bullpen::rules::realtime::{Move, Run, Simulation, Start, TICKS_A_SECOND};

pub fn deal(opponent: Opponent, seed: u64) -> Run<Contest> {
    Run::begin(opponent, Start { rules_version: Contest::RULES_VERSION, seed, layout: Seat::First })
}

/// A piece every three seconds, and one row at a time.
pub fn child() -> Style {
    let weights =
        tidy().with(&[(Trait::PlainClear, 50.0), (Trait::PlainRows, -49.0), (Trait::FourRows, -99.0)]);
    Style { ticks_a_piece: 3 * TICKS_A_SECOND, previews: 0, holds: false, width: 1, weights }
}

/// Until the match is over, or `is_done` says so. Each plan comes `late` ticks after it is asked for.
pub fn play(
    run: &mut Run<Contest>,
    styles: [Style; 2],
    late: u32,
    mut is_done: impl FnMut(&Contest) -> bool,
) {
    let mut thoughts: [((u32, u32), u32, Option<Plan>); 2] = Default::default();
    while !run.is_over() && !is_done(run.world()) {
        for (seat, style) in Seat::BOTH.into_iter().zip(&styles) {
            let (well, now) = (run.world().well(seat), run.tape().ticks());
            let turn = (run.world().round(), well.state.pieces);
            let (planned_turn, ready_at, plan) = &mut thoughts[seat as usize];
            if *planned_turn != turn {
                (*planned_turn, *ready_at, *plan) = (turn, now + late, style.plan(&Sight::of(well)));
            }
            if now >= *ready_at {
                for input in presses(well, *plan, style.ticks_a_piece) {
                    let _ = run.apply(Move::Input(Input(seat, input)));
                }
            }
        }
        let _ = run.apply(Move::Tick);
    }
}

/// With answers as late as the worker's usually are.
pub fn played(opponent: Opponent, seed: u64, styles: [Style; 2]) -> Run<Contest> {
    let mut run = deal(opponent, seed);
    play(&mut run, styles, 3, |_| false);
    run
}
