//! A digest of each game's dailies, month by month.

use bullpen::rules::{Date, Dice, Game, eggs, numbers, tanks::Stage};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

/// A day's start. That of a real-time game is without the version of its rules, which may rise.
fn deal(game: Game, date: Date) -> String {
    let dice = &mut Dice::daily(game, date);
    match game {
        Game::Numbers => numbers::Variant::CLASSIC.draw(dice).to_string(),
        Game::Eggs => eggs::deal_daily(eggs::Size::DEFAULT, dice).text(),
        Game::Blocks => dice.seed().to_string(),
        Game::Tanks => {
            let stage = Stage::generate(dice);
            format!("{}:{}", dice.seed(), stage.text())
        }
    }
}

pub fn digests() -> Vec<Value> {
    let mut digests = Vec::new();
    for game in Game::ALL {
        for (year, month) in (2026..=2027).flat_map(|year| (1..=12).map(move |month| (year, month))) {
            let mut digest = Sha256::new();
            for date in (1..=31).filter_map(|day| Date::new(year, month, day)) {
                digest.update(format!("{date}|{}|{}\n", game.default_variant(), deal(game, date)));
            }
            let sha256 = format!("{:x}", digest.finalize());
            digests.push(json!({ "game": game.slug(), "year": year, "month": month, "sha256": sha256 }));
        }
    }
    digests
}
