//! The bull's ladder: `cargo bench --no-default-features --bench versus`. A number after `--` sets the
//! matches of each pair.

#[path = "../tests/native/versus_player.rs"]
#[allow(dead_code)]
mod versus_player;

use bullpen::coach::blocks::Style;
use bullpen::rules::Ending;
use bullpen::rules::blocks::versus::{Level, Opponent, Outcome, Seat};
use versus_player::{child, played};

/// The levels were set on seeds below this.
const FIRST_SEED: u64 = 1000;

fn main() {
    let matches = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(100);
    compare("the child", child(), Level::Sleepy, matches);
    for pair in Level::ALL.windows(2) {
        compare(&format!("level {}", pair[1].number()), Style::of(pair[1]), pair[0], matches);
    }
}

fn compare(name: &str, style: Style, lower: Level, matches: u64) {
    let play = |seed| played(Opponent::Bull(lower), seed, [style, Style::of(lower)]);
    let outcomes = (FIRST_SEED..FIRST_SEED + matches).map(|seed| play(seed).world().outcome_for(Seat::First));
    let outcomes = Vec::from_iter(outcomes);
    let sum = |figure: fn(&Outcome) -> u32| f64::from(outcomes.iter().map(figure).sum::<u32>());
    let seconds = sum(|outcome| outcome.millis) / 1000.0;
    println!(
        "{name} beats level {} in {} of {matches}: {:.2} pieces a second, {:.1} rows sent a minute, {:.0} s a round",
        lower.number(),
        sum(|outcome| (outcome.ending == Ending::Won).into()),
        sum(|outcome| outcome.pieces) / seconds,
        sum(|outcome| outcome.rows_sent) * 60.0 / seconds,
        seconds / sum(|outcome| outcome.rounds_won + outcome.rounds_lost),
    );
}
