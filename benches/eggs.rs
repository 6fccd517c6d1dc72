//! The dealers' speed and the coach's win rate: `cargo bench --bench eggs`. `FIELDS` and `FIRST_SEED` choose the fields.

use bullpen::{
    coach::{
        Question,
        eggs::{DealQuestion, Knowledge, Odds, best_guess},
    },
    rules::{Dice, Rules, Status, eggs::*},
};
use std::{
    env,
    time::{Duration, Instant},
};

/// The coach was tuned on seeds below this.
const FIRST_SEED: u64 = 2_000_000;
const FIELDS: u64 = 100_000;

fn main() {
    let (expert, mut dice) = (Size::PRESETS[3], Dice::new(1));
    for (size, runs) in [(expert, 2000), (Size::new(100, 100, 2000).unwrap(), 20)] {
        report(&format!("no-guess {size}"), runs, || {
            deal_guess_free(size, dice.below(size.cells()), &mut dice, &|| true).unwrap();
        });
    }
    for grade in Grade::ALL {
        report(&format!("{grade:?} {expert}"), 1000, || {
            let question =
                DealQuestion { size: expert, grade, start: dice.below(expert.cells()), seed: dice.seed() };
            question.answer(&|| 0, &mut |field| assert!(field.is_some())).unwrap();
        });
    }
    let setting = |name, default| env::var(name).map_or(default, |number| number.parse().expect("a number"));
    let (first, fields) = (setting("FIRST_SEED", FIRST_SEED), setting("FIELDS", FIELDS));
    let wins = (first..first + fields)
        .filter(|&seed| coach_wins(&safe_corner_field(expert, &mut Dice::new(seed))))
        .count();
    let rate = wins as f64 / fields as f64;
    let margin = 1.96 * (rate * (1.0 - rate) / fields as f64).sqrt();
    println!(
        "the coach wins {wins} of {fields} fields: {:.2}%, ± {:.2} at 95%",
        rate * 100.0,
        margin * 100.0
    );
}

fn report(name: &str, runs: usize, mut deal: impl FnMut()) {
    let time = |_| {
        let started = Instant::now();
        deal();
        started.elapsed()
    };
    let mut times: Vec<Duration> = (0..runs).map(time).collect();
    times.sort();
    println!("{name}: median {:.2?}, p99 {:.2?}", times[runs / 2], times[runs * 99 / 100]);
}

/// As in the published figures, only the corner itself is sure to be safe.
fn safe_corner_field(size: Size, dice: &mut Dice) -> Field {
    let mut cells: Vec<usize> = (1..size.cells()).collect();
    dice.shuffle(&mut cells);
    let mut file = vec![size.width() as u8, size.height() as u8, 0, size.bones() as u8];
    file.extend(
        cells[..size.bones()]
            .iter()
            .flat_map(|cell| [(cell % size.width()) as u8, (cell / size.width()) as u8]),
    );
    mbf::read(&file).unwrap()
}

fn coach_wins(field: &Field) -> bool {
    let variant = Variant { size: field.size(), dealing: Dealing::Ordinary };
    let (mut round, mut targets) = (Round::begin(variant, Some(field.clone())), vec![0]);
    let mut knowledge = Knowledge::of(&round.visible());
    loop {
        for &cell in &targets {
            let _ = round.apply(Move::Click(Click { action: Action::Crack, cell, millis: 0 }));
        }
        if round.status() != Status::Playing {
            return round.status() == Status::Won;
        }
        knowledge.see(round.cells());
        let odds = Odds::of(&knowledge).expect("a position that play produces");
        targets = knowledge.settle(&odds);
        if targets.is_empty() {
            targets.extend(best_guess(&knowledge, &odds));
        }
    }
}
