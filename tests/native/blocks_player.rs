//! Plays Falling Blocks by a narrow search of its bot, through the same inputs as a person.

use bullpen::coach::blocks::{Sight, Trait, Weights, best_plan, way_to};
use bullpen::rules::Rules;
use bullpen::rules::blocks::{Blocks, Control, Input, Motion, Piece, Position, Shape, Well};
use bullpen::rules::realtime::{self, Move, Simulation, Start};

pub type Run = realtime::Run<Blocks>;

pub fn deal(rules_version: u32, variant: &str, seed: u64, layout: Position) -> Run {
    Run::begin(variant.parse().unwrap(), Start { rules_version, seed, layout })
}

/// Under the newest rules, and past any countdown.
pub fn begin(variant: &str, seed: u64) -> Run {
    let mut run = deal(Blocks::RULES_VERSION, variant, seed, Position::default());
    while run.world().count().is_some() {
        wait(&mut run, 1);
    }
    run
}

/// Like the helpers after it, it does nothing once the game is over.
pub fn input(run: &mut Run, input: Input) {
    let _ = run.apply(Move::Input(input));
}

pub fn wait(run: &mut Run, ticks: u32) {
    for _ in 0..ticks {
        let _ = run.apply(Move::Tick);
    }
}

pub fn tap(run: &mut Run, control: Control) {
    input(run, Input::Press(control));
    input(run, Input::Release(control));
}

/// Places one piece where the hint says.
pub fn follow_hint(run: &mut Run) {
    for control in way_to_hint(run.world()) {
        tap(run, control);
    }
}

/// Those of a player who keeps the stack low, and builds no T-spins.
fn careful() -> Weights {
    use Trait::*;
    let ignored = [Overhangs, EmptySlot, SingleSlot, DoubleSlot, BackToBack, PlainClear, PlainRows, WastedT];
    Weights::TUNED.with(&ignored.map(|ignored| (ignored, 0.0))).with(&[(Holes, -5.0)])
}

/// The taps that take the piece there, with the drop.
pub fn way_to_hint(game: &Blocks) -> Vec<Control> {
    let sight = Sight { can_hold: false, ..Sight::of(game) };
    way_to(game, best_plan(&sight, 12, &careful()).unwrap()).unwrap()
}

/// The ways to place a sequence of pieces in turn.
pub fn count_placements(well: &Well, shapes: &[Shape], motions: &[Motion]) -> u64 {
    let placements = well.admit(shapes[0]).map(|piece| well.placements(piece, motions)).unwrap_or_default();
    let onward = |&piece: &Piece| {
        let mut next = *well;
        next.lock(piece);
        count_placements(&next, &shapes[1..], motions)
    };
    if shapes.len() == 1 { placements.len() as u64 } else { placements.iter().map(onward).sum() }
}
