//! A device that holds every kind of entry: each game of each kind, finished and unfinished.

use crate::{
    MINUTE, Played, address, crack_eggs, drive_tanks, guess_numbers, played, quit, sit, stack_blocks, support,
};
use bullpen::{
    records::{Record, Slot},
    rules::{
        Date, Dice, Game,
        tanks::{Stage, Start},
    },
};
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub struct Full {
    pub store: BTreeMap<String, String>,
    pub export: String,
    pub links: Vec<Value>,
}

fn play(game: Game, is_finished: bool, dice: &mut Dice) -> Played {
    let end = if is_finished { quit } else { played };
    match game {
        Game::Numbers => {
            let secret = format!("98{}6", dice.below(6));
            let guesses = if is_finished { format!("0123 4567 {secret}") } else { "0123 4567".into() };
            guess_numbers("4x10-8", &secret, &guesses)
        }
        Game::Eggs => crack_eggs(if is_finished { usize::MAX } else { 12 }, dice),
        Game::Blocks => end(stack_blocks("marathon-1", MINUTE / 4, dice)),
        Game::Tanks => {
            let start =
                if dice.below(2) == 0 { Start::Campaign(3) } else { Start::Single(Stage::generate(dice)) };
            end(drive_tanks("easy-1", start, MINUTE / 3, dice.seed()))
        }
    }
}

pub fn full() -> Full {
    let (device, dice, mut links) = (support::Device::new(), &mut Dice::new(3), Vec::new());
    let mut library = device.tab();
    let (ming, ann) = (sit(&mut library, "小明"), sit(&mut library, "Ann"));
    for game in Game::ALL {
        for (sitting, is_finished, hinted, day) in
            [(ann, true, false, 19), (ming, true, true, 19), (ann, false, false, 20)]
        {
            for kind in 0..4 {
                let (script, outcome) = play(game, is_finished, dice);
                let slot = match kind {
                    0 => Slot::Regular,
                    1 => Slot::Daily(Date::new(2026, 9, day).unwrap()),
                    2 => Slot::Challenge(script.unplayed()),
                    _ => Slot::Practice(script.unplayed()),
                };
                if sitting == ann {
                    let link = address(game, &script.unplayed());
                    let link = if kind == 3 { link.replace("?link=", "?practice=") } else { link };
                    if kind >= 2 {
                        links.push(
                            json!({ "address": link, "variant": script.variant, "start": script.start }),
                        );
                    } else if let Some(outcome) = outcome.as_ref().filter(|_| !game.is_puzzle()) {
                        let (variant, start) = (&script.variant, &script.start);
                        links.push(json!({ "address": address(game, &script), "variant": variant, "start": start, "score": outcome.score }));
                    }
                }
                support::NOW.with_borrow_mut(|now| *now += 600_000);
                let notes = ["x.o......x", "61000", "", ""][game as usize].into();
                let hinted = game.is_puzzle() && (hinted || kind == 2 && !is_finished);
                let mut record =
                    Record { hinted, notes, ..library.begin(sitting.player, game, &slot, script) };
                match outcome {
                    Some(outcome) => library.finish(&mut record, outcome, sitting),
                    None => assert!(library.save(&record)),
                }
            }
        }
        let untouched = play(game, false, dice).0.unplayed();
        library.begin(ming.player, game, &Slot::Regular, untouched);
    }
    library.save_stage(ann.player, "Moat", Stage::generate(dice)).unwrap();
    library.set_draft(ann.player, &Stage::generate(dice));
    for (name, value) in [
        ("language", "en"),
        ("theme", "dark"),
        ("sound", "muted"),
        ("handling", "6 0 0"),
        ("keys-blocks", "KeyJ,KeyL,KeyK,Space,KeyI,KeyZ,KeyC,KeyU,KeyH"),
        ("keys-tanks", "KeyI,KeyL,KeyK,KeyJ,Enter,KeyW,KeyD,KeyS,KeyA,KeyF"),
        ("think", "0123:1A1B"),
    ] {
        library.set_setting(name, value);
    }
    Full { store: device.snapshot(), export: library.export(), links }
}
