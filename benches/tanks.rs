//! Ten million ticks of random play under each version of the rules: `cargo bench --bench tanks`.

#[path = "../tests/native/tanks/checks.rs"]
mod tanks_checks;

use bullpen::rules::{Dice, realtime::Simulation, tanks::Battle};
use std::time::Instant;

fn main() {
    for version in 1..=Battle::RULES_VERSION {
        let started = Instant::now();
        let ticks = tanks_checks::play_at_random(version, 715_000, &mut Dice::new(version.into()));
        println!("version {version}: {ticks} ticks without a violation in {:.1?}", started.elapsed());
    }
}
