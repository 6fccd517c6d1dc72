//! A half-hour game of each real-time kind, still in progress.

use crate::blocks_player::{self, follow_hint, wait};
use crate::tapes::{MINUTE, drive};
use bullpen::rules::realtime::{Move, Run, Simulation, Start, TICKS_A_SECOND};
use bullpen::rules::tanks::{Battle, Course};
use bullpen::rules::{Dice, Rules};
use serde_json::{Value, json};

const TICKS: u32 = 30 * MINUTE;

pub fn games() -> Vec<Value> {
    vec![describe(&stack()), describe(&(0..).map(fight).find(|run| !run.is_over()).unwrap())]
}

fn describe<R: Rules>(game: &R) -> Value {
    let transcript = game.transcript();
    json!({ "game": R::GAME.name, "variant": transcript.variant, "start": transcript.start, "moves": transcript.moves })
}

/// Two pieces a second in practice, which stays at the only speed that lasts half an hour.
fn stack() -> blocks_player::Run {
    let mut run = blocks_player::begin("practice", Dice::new(1).seed());
    while run.tape().ticks() < TICKS && !run.is_over() {
        follow_hint(&mut run);
        wait(&mut run, TICKS_A_SECOND / 2);
    }
    run
}

/// The ally drives both tanks, and rests whenever that costs nothing.
fn fight(seed: u64) -> Run<Battle> {
    const SPELL: u32 = 5 * TICKS_A_SECOND;
    let start = Start { rules_version: Battle::RULES_VERSION, seed, layout: Course::Campaign(1) };
    let mut run = Run::<Battle>::begin("easy-2".parse().unwrap(), start);
    let health =
        |battle: &Battle| (battle.base_hits_left, battle.seats.iter().map(|seat| seat.lives).sum::<u32>());
    while run.tape().ticks() < TICKS && !run.is_over() {
        let mut unattended = run.world().clone();
        for _ in 0..3 * SPELL {
            unattended.step();
        }
        let rests = health(&unattended) == health(run.world());
        for _ in 0..SPELL {
            if rests { _ = run.apply(Move::Tick) } else { drive(&mut run) }
        }
    }
    run
}
