//! The long move counts, and the hints' endurance: `cargo bench --bench blocks`.

#[path = "../tests/native/blocks_player.rs"]
#[allow(dead_code)]
mod blocks_player;

use blocks_player::{begin, count_placements, follow_hint};
use bullpen::rules::blocks::{Motion, Shape::*, Well};
use std::time::Instant;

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
    let survives = |&seed: &u64| {
        // Practice stays at level 1, where hints are offered.
        let mut run = begin("practice", seed);
        while run.world().state.pieces < 10_000 && !run.is_over() {
            follow_hint(&mut run);
        }
        !run.is_over()
    };
    println!(
        "following the hints survives 10,000 pieces on {} of 20 seeds",
        (0..20).filter(survives).count()
    );
}
