//! A digest of each game's dailies, month by month. The fixtures' generator uses it too.

use bullpen::rules::realtime::Run;
use bullpen::rules::{Date, Pace, Rules, blocks, eggs, numbers, tanks};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub fn digests() -> Vec<Value> {
    [of::<numbers::Round>(), of::<eggs::Round>(), of::<Run<blocks::Blocks>>(), of::<Run<tanks::Battle>>()]
        .concat()
}

fn of<R: Rules>() -> Vec<Value> {
    let mut digests = Vec::new();
    for (year, month) in (2026..=2027).flat_map(|year| (1..=12).map(move |month| (year, month))) {
        let mut digest = Sha256::new();
        for date in (1..=31).filter_map(|day| Date::new(year, month, day)) {
            let daily = R::daily(date).transcript();
            // A real-time start begins with the version of its rules, which may rise.
            let deal = if R::GAME.pace == Pace::Turns {
                &daily.start
            } else {
                daily.start.split_once(':').unwrap().1
            };
            digest.update(format!("{date}|{}|{deal}\n", daily.variant));
        }
        let sha256 = format!("{:x}", digest.finalize());
        digests.push(json!({ "game": R::GAME.name, "year": year, "month": month, "sha256": sha256 }));
    }
    digests
}
