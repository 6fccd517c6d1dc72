//! The no-guess generator's speed and the coach's win rate: `cargo bench --bench eggs`.

use bullpen::{
    coach::eggs::{Knowledge, Reason, hint},
    rules::{Dice, Rules, Status, eggs::*},
};
use std::time::{Duration, Instant};

const FIELDS: usize = 20_000;

fn main() {
    let (expert, mut dice) = (Size::PRESETS[3], Dice::new(1));
    for (size, runs) in [(expert, 2000), (Size::new(100, 100, 2000).unwrap(), 20)] {
        let time = |_| {
            let started = Instant::now();
            deal_guess_free(size, dice.below(size.cells()), &mut dice, &|| true).unwrap();
            started.elapsed()
        };
        let mut times: Vec<Duration> = (0..runs).map(time).collect();
        times.sort();
        println!("no-guess {size:?}: median {:.2?}, p99 {:.2?}", times[runs / 2], times[runs * 99 / 100]);
    }
    let wins = (0..FIELDS).filter(|_| coach_wins(&safe_corner_field(expert, &mut dice))).count();
    println!("the coach wins {wins} of {FIELDS} fields: {:.2}%", wins as f64 * 100.0 / FIELDS as f64);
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
    let variant = Variant { size: field.size(), guess_free: false };
    let (mut round, mut targets) = (Round::begin(variant, Some(field.clone())), vec![0]);
    loop {
        for &cell in &targets {
            let _ = round.apply(Move::Click(Click { action: Action::Crack, cell: cell as usize, millis: 0 }));
        }
        if round.status() != Status::Playing {
            return round.status() == Status::Won;
        }
        let hint = hint(&Knowledge::of(&round.visible()), true);
        assert_ne!(hint.reason, Reason::TooTangled);
        targets = hint.targets;
    }
}
