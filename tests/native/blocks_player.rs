//! Plays Falling Blocks by its hints, through the same inputs as a person.

use bullpen::{
    coach::blocks::best_placement,
    rules::{
        Rules,
        blocks::{Blocks, Control, Input, Motion, Piece, Shape, Well},
        realtime::{self, Move, NoLayout, Start},
    },
};

pub type Run = realtime::Run<Blocks>;

pub fn begin(variant: &str, seed: u64) -> Run {
    Run::begin(variant.parse().unwrap(), Start { rules_version: 1, seed, layout: NoLayout })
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
    let game = run.world();
    let (well, from) = (game.state.well, game.state.piece);
    let goal = best_placement(&well, from, game.preview()[0]).unwrap();
    let mut paths: Vec<(Piece, Vec<Control>)> = vec![(from, Vec::new())];
    let mut next = 0;
    while well.dropped(paths[next].0).cells() != goal.cells() {
        let controls =
            [Control::Left, Control::Right, Control::Clockwise, Control::Anticlockwise, Control::SoftDrop];
        for (motion, control) in Motion::ALL.into_iter().zip(controls) {
            if let Some((moved, _)) = well
                .moved(paths[next].0, motion)
                .filter(|(moved, _)| paths.iter().all(|(seen, _)| seen != moved))
            {
                paths.push((moved, [&paths[next].1[..], &[control]].concat()));
            }
        }
        next += 1;
    }
    for &control in paths[next].1.iter().chain([&Control::HardDrop]) {
        tap(run, control);
    }
}

/// The ways to place a sequence of pieces in turn.
pub fn count_placements(well: &Well, shapes: &[Shape]) -> u64 {
    let placements = well.admit(shapes[0]).map(|piece| well.placements(piece)).unwrap_or_default();
    let onward = |&piece: &Piece| {
        let mut next = *well;
        next.lock(piece);
        count_placements(&next, &shapes[1..])
    };
    if shapes.len() == 1 { placements.len() as u64 } else { placements.iter().map(onward).sum() }
}
