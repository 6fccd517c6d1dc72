//! Tunes the weights of the Falling Blocks bot, and prints them after each generation. The arguments are
//! the generations and the width of the search. It starts from today's weights, and uses every core.

use bullpen::coach::blocks::{TRAITS, Weights, rows_sent};
use bullpen::rules::Dice;
use std::thread;

/// Each generation tries so many changes, each both ways and on the same pieces.
const CHANGES: u64 = 16;
const PIECES: u32 = 400;
/// A change is about this share of a weight, and a step is so many times their mean effect.
const SPREAD: f32 = 0.25;
const STEP: f32 = 20.0;

/// Rows a piece. A lost game counts as a poor one, so that a single loss does not outweigh all else.
fn strength(weights: &Weights, seed: u64, width: usize) -> f32 {
    rows_sent(seed, PIECES, width, weights).map_or(0.45, |sent| sent as f32 / PIECES as f32)
}

/// A change, and the strengths with it and with its opposite.
fn try_change(weights: Weights, seed: u64, width: usize) -> ([f32; TRAITS], [f32; 2]) {
    let mut dice = Dice::new(seed);
    let change = weights.0.map(|weight| (weight.abs() + 0.03) * SPREAD * [-1.0, 1.0][dice.below(2)]);
    let changed = |sign: f32| Weights(std::array::from_fn(|place| weights.0[place] + sign * change[place]));
    (change, [1.0, -1.0].map(|sign| strength(&changed(sign), seed, width)))
}

fn main() {
    let argument =
        |place, default| std::env::args().nth(place).map_or(default, |text| text.parse().expect("a number"));
    let (generations, width) = (argument(1, 100), argument(2, 30) as usize);
    let mut weights = Weights::TUNED;
    for generation in 0..generations {
        let seeds = generation * CHANGES..(generation + 1) * CHANGES;
        let trials = thread::scope(|scope| {
            let threads =
                Vec::from_iter(seeds.map(|seed| scope.spawn(move || try_change(weights, seed, width))));
            Vec::from_iter(threads.into_iter().map(|thread| thread.join().expect("a finished trial")))
        });
        for (change, [with, against]) in &trials {
            for (weight, change) in weights.0.iter_mut().zip(change) {
                *weight += STEP * (with - against) * change / CHANGES as f32;
            }
        }
        let mean = trials.iter().flat_map(|(_, strengths)| strengths).sum::<f32>() / (2 * CHANGES) as f32;
        println!("{generation}: {mean:.3} rows a piece near {:.3?}", weights.0);
    }
}
