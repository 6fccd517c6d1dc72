//! The dealers' speed, the length of the hardest hints, and the coach's win rate: `cargo bench --bench eggs`. `FIELDS` and `FIRST_SEED` choose the fields.

use bullpen::{
    coach::{
        Question,
        eggs::{DealQuestion, Knowledge, Odds, StepKind, best_guess, hint},
    },
    rules::{Dice, Rules, Status, eggs::*},
};
use std::{
    collections::BTreeMap,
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
    report_hints(expert, 1000, &mut dice);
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

/// Follows the hints through fields of the hardest grade, and does what each says. A hint
/// is hard if it takes more than pairs of numbers.
fn report_hints(size: Size, fields: usize, dice: &mut Dice) {
    let (mut times, mut lengths, mut numbers_a_step) = (Vec::new(), Vec::new(), BTreeMap::new());
    let mut suppositions = 0;
    for _ in 0..fields {
        let (start, mut dealt) = (dice.below(size.cells()), None);
        let question = DealQuestion { size, grade: Grade::Several, start, seed: dice.seed() };
        question.answer(&|| 0, &mut |text| dealt = text.clone()).unwrap();
        let field = Field::parse(size, &dealt.unwrap()).unwrap();
        let mut round = Round::begin(Variant { size, dealing: Dealing::GuessFree }, Some(field.clone()));
        let mut next = start;
        loop {
            let action = if field.is_bone(next) { Action::Flag } else { Action::Crack };
            round.apply(Move::Click(Click { action, cell: next, millis: 0 })).unwrap();
            if round.status() != Status::Playing {
                break;
            }
            let started = Instant::now();
            let hint = hint(&Knowledge::of(&round.visible()), false);
            let (time, steps) = (started.elapsed(), hint.steps());
            let supposes = steps.iter().any(|step| step.kind == StepKind::Supposes);
            if supposes
                || steps.is_empty()
                || steps.iter().any(|step| step.uses_count() || step.numbers().len() > 2)
            {
                times.push(time);
                lengths.push(steps.len());
                suppositions += usize::from(supposes);
                for step in steps.iter().filter(|step| step.kind != StepKind::Supposes) {
                    *numbers_a_step.entry(step.numbers().len()).or_insert(0) += 1;
                }
            }
            next = hint.egg().unwrap();
        }
    }
    times.sort();
    lengths.sort();
    let (count, untold) = (times.len(), lengths.iter().filter(|&&length| length == 0).count());
    println!(
        "{count} hard hints in {fields} fields: {suppositions} with a supposition, {untold} too long to tell"
    );
    println!("  time: median {:.2?}, p99 {:.2?}", times[count / 2], times[count * 99 / 100]);
    println!(
        "  steps: median {}, p99 {}, most {}",
        lengths[count / 2],
        lengths[count * 99 / 100],
        lengths[count - 1]
    );
    println!("  steps by their numbers: {numbers_a_step:?}");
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
