//! Solves Guess Numbers from nothing, without the book: `cargo bench --bench numbers`.

use bullpen::coach::numbers::Situation;
use std::time::Instant;

fn main() {
    for variant in ["3x10-20", "4x6r-20", "4x6r-20s", "4x10-20s", "4x10-20"] {
        let started = Instant::now();
        let line = Situation::parse(variant, "").unwrap().search_best_line(&|| true).unwrap();
        println!("{variant}: {} guesses, {} at most, {:.1?}", line.total, line.longest, started.elapsed());
    }
}
