//! The long move counts, and the bot's strength: `cargo bench --bench blocks`.

#[path = "../tests/native/blocks_player.rs"]
#[allow(dead_code)]
mod blocks_player;

use blocks_player::count_placements;
use bullpen::coach::blocks::{FULL_WIDTH, Weights, rows_sent};
use bullpen::rules::blocks::{Motion, Shape::*, Well};
use std::time::Instant;

/// The bot was tuned on seeds below these.
const SEEDS: std::ops::Range<u64> = 2_000_000..2_000_020;
const PIECES: u32 = 500;

fn main() {
    for (shapes, motions, expected) in [
        (&[I, O, L, J, S][..], Motion::WITHOUT_HALF_TURN, 3_497_187),
        (&[I, O, L, J, S], Motion::ALL, 3_500_883),
        (&[I; 6], Motion::WITHOUT_HALF_TURN, 33_325_345),
    ] {
        let started = Instant::now();
        let count = count_placements(&Well::default(), shapes, motions);
        println!("{shapes:?}: {count} placements in {:.1?}", started.elapsed());
        assert_eq!(count, expected);
    }
    let started = Instant::now();
    let games = Vec::from_iter(SEEDS.map(|seed| rows_sent(seed, PIECES, FULL_WIDTH, &Weights::TUNED)));
    let (pieces, lost) = (PIECES * games.len() as u32, games.iter().filter(|sent| sent.is_none()).count());
    let rate = f64::from(games.iter().flatten().sum::<u32>()) / f64::from(pieces);
    println!(
        "the bot sends {rate:.3} rows a piece at {:.1?}, and loses {lost} games",
        started.elapsed() / pieces
    );
}
