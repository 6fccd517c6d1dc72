//! Plays sample games and writes them out in today's formats.
//!
//! With `fixtures`, it writes the files of tests/fixtures that do not exist yet. With `long`, it
//! prints an export of two half-hour games for the benchmark.

#[allow(dead_code)]
#[path = "../../tests/native/blocks_player.rs"]
mod blocks_player;
#[allow(dead_code)]
#[path = "../../tests/native/support.rs"]
mod support;

mod dailies;
mod store;
mod tapes;

use bullpen::{
    records::{Library, Sitting, Slot, link},
    rules::{
        Date, Dice, Game, Outcome, Script, Status, eggs, numbers,
        realtime::{QUIT, Run, Simulation, TICKS_A_SECOND},
        tanks::{Battle, Stage, Start, ally},
    },
};
use serde_json::json;
use std::{fs, path::Path};

const FORMAT_VERSION: u32 = 1;
const MINUTE: u32 = 60 * TICKS_A_SECOND;

/// A game, with its outcome if it is finished.
type Played = (Script, Option<Outcome>);

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("fixtures") => write_fixtures(),
        Some("long") => print!("{}", long_games()),
        _ => panic!("say `fixtures` or `long`"),
    }
}

fn write_fixtures() {
    let (mut library, dice) = (support::Device::new().tab(), &mut Dice::new(1));
    let (ann, ming) = (sit(&mut library, "Ann"), sit(&mut library, "小明"));
    let daily = |day| Slot::Daily(Date::new(2026, 9, day).unwrap());
    let own_stage = Stage::generate(dice);
    let challenge = guess_numbers("4x10-8", "0359", "");
    let games = [
        (ann, Game::Numbers, Slot::Regular, guess_numbers("4x10-8", "1358", "1426 3426 1530 1573 1538 1358")),
        (ann, Game::Numbers, Slot::Regular, guess_numbers("4x10-8", "7042", "0123 4567 2405 7240 7042")),
        (ann, Game::Numbers, Slot::Regular, guess_numbers("4x6r-10s", "0455", "0011 quit")),
        (ann, Game::Numbers, daily(20), guess_numbers("4x10-8", "9816", "0123 1456 7816 9816")),
        (
            ming,
            Game::Numbers,
            Slot::Challenge(challenge.0.clone()),
            guess_numbers("4x10-8", "0359", "0245 0359"),
        ),
        (ming, Game::Numbers, Slot::Regular, guess_numbers("4x10-8", "6291", "0123 1245 6217 6281 6291")),
        (ann, Game::Numbers, Slot::Regular, guess_numbers("4x10-8", "1358", "1426 3426 1530")),
        (ann, Game::Eggs, Slot::Regular, crack_eggs(usize::MAX, dice)),
        (ann, Game::Eggs, Slot::Regular, crack_eggs(30, dice)),
        (ann, Game::Blocks, Slot::Regular, quit(stack_blocks("marathon-1", MINUTE, dice))),
        (ming, Game::Blocks, Slot::Regular, played(stack_blocks("sprint", 2 * MINUTE, dice))),
        (ann, Game::Blocks, Slot::Regular, played(stack_blocks("marathon-1", MINUTE / 3, dice))),
        (ann, Game::Tanks, Slot::Regular, quit(drive_tanks("easy-ally", Start::Campaign(1), 3 * MINUTE, 1))),
        (
            ming,
            Game::Tanks,
            daily(21),
            played(drive_tanks("easy-1", Start::Single(own_stage), 9 * MINUTE, 2)),
        ),
        (
            ann,
            Game::Tanks,
            Slot::Regular,
            played(drive_tanks("easy-ally", Start::Campaign(2), MINUTE / 4, 3)),
        ),
    ];
    let mut links = vec![json!({ "address": address(Game::Numbers, &challenge.0), "score": null })];
    for (sitting, game, slot, (script, outcome)) in games {
        if let Some(outcome) = outcome.as_ref().filter(|_| !game.is_puzzle()) {
            links.push(json!({ "address": address(game, &script), "score": outcome.score }));
        } else if game == Game::Eggs && outcome.is_some() {
            links.push(json!({ "address": address(game, &script.unplayed()), "score": null }));
        }
        record(&mut library, sitting, game, &slot, (script, outcome));
    }
    library.save_stage(ann.player, "Moat | 护城河", own_stage).unwrap();
    library.set_setting("sound", "muted");
    library.stand_up();
    write_once("export", &library.export());
    write_once("links", &(serde_json::to_string_pretty(&links).unwrap() + "\n"));
    write_once("tapes", &json_lines(tapes::all()));
    write_once("dailies", &json_lines(dailies::digests()));
    let full = store::full();
    write_once("full-store", &(serde_json::to_string_pretty(&full.store).unwrap() + "\n"));
    write_once("full-export", &full.export);
    write_once("full-links", &json_lines(full.links));
}

/// A JSON list with an item a line.
fn json_lines(items: Vec<serde_json::Value>) -> String {
    format!("[\n{}\n]\n", items.iter().map(ToString::to_string).collect::<Vec<_>>().join(",\n"))
}

/// A released fixture stands for what players hold, so it is never rewritten.
fn write_once(name: &str, content: &str) {
    let path = format!("tests/fixtures/{name}-{FORMAT_VERSION}.json");
    if !Path::new(&path).exists() {
        fs::write(path, content).unwrap();
    }
}

fn long_games() -> String {
    let mut library = support::Device::new().tab();
    let ann = sit(&mut library, "Ann");
    // Practice stays at level 1, which is the only speed that lasts half an hour.
    let blocks = stack_blocks("practice", 30 * MINUTE, &mut Dice::new(1));
    let mut tanks = (0..).map(|seed| drive_tanks("easy-2", Start::Campaign(1), 30 * MINUTE, seed));
    record(&mut library, ann, Game::Blocks, &Slot::Regular, played(blocks));
    record(
        &mut library,
        ann,
        Game::Tanks,
        &Slot::Regular,
        played(tanks.find(|(_, run)| !run.is_over()).unwrap()),
    );
    library.export()
}

fn sit(library: &mut Library, name: &str) -> Sitting {
    let player = library.enrol(name).unwrap();
    library.sit_down(player)
}

fn record(library: &mut Library, sitting: Sitting, game: Game, slot: &Slot, (script, outcome): Played) {
    support::NOW.with_borrow_mut(|now| *now += 600_000);
    let mut record = library.begin(sitting.player, game, slot, script);
    outcome.into_iter().for_each(|outcome| library.finish(&mut record, outcome, sitting));
}

fn address(game: Game, script: &Script) -> String {
    format!("#/{}?link={}", game.slug(), link::encode(game, script))
}

fn guess_numbers(variant: &str, secret: &str, guesses: &str) -> Played {
    let script = Script { variant: variant.into(), start: secret.into(), moves: guesses.into() };
    let outcome = numbers::Round::from_script(&script).unwrap().outcome();
    (script, outcome)
}

/// Cracks or flags eggs that touch the open area, up to `moves` of them.
fn crack_eggs(moves: usize, dice: &mut Dice) -> Played {
    use eggs::*;
    let (size, start) = (Size::DEFAULT, 71);
    let field = deal_guess_free(size, start, dice, &|| true).unwrap();
    let mut round = Round::new(Variant { size, guess_free: true }, Some(field.clone()));
    let mut next = Some(start);
    while let Some(cell) = next.filter(|_| round.status() == Status::Playing && round.moves().len() < moves) {
        let action = if field.is_bone(cell) { Action::Flag } else { Action::Crack };
        round.play(Move { action, cell, millis: round.millis() + 400 + dice.below(900) as u32 });
        let is_open = |cell: usize| matches!(round.cells()[cell], Cell::Open(_));
        let eggs = (0..size.cells()).filter(|&cell| round.cells()[cell] == Cell::Egg);
        next = eggs.min_by_key(|&cell| !size.neighbours(cell).any(is_open));
    }
    (round.script(), round.outcome())
}

/// Follows the hints at two pieces a second.
fn stack_blocks(variant: &str, ticks: u32, dice: &mut Dice) -> (Script, Run) {
    let script = Script { start: format!("1:{}", dice.seed()), ..Script::of_variant(variant) };
    let mut run = Run::from_script(Game::Blocks, &script).unwrap();
    while run.tape.ticks() < ticks && !run.is_over() {
        blocks_player::follow_hint(&mut run);
        (0..TICKS_A_SECOND / 2).for_each(|_| run.step());
    }
    (script, run)
}

/// The ally drives every tank. In a long game it rests whenever that costs nothing.
fn drive_tanks(variant: &str, start: Start, ticks: u32, seed: u64) -> (Script, Run) {
    const SPELL: u32 = 5 * TICKS_A_SECOND;
    let script = Script { start: start.text(seed), ..Script::of_variant(variant) };
    let mut run = Run::from_script(Game::Tanks, &script).unwrap();
    let health =
        |battle: &Battle| (battle.base_hits_left, battle.seats.iter().map(|seat| seat.lives).sum::<u32>());
    while run.tape.ticks() < ticks && !run.is_over() {
        let battle: &Battle = run.game.as_game().unwrap();
        let mut unattended = battle.clone();
        (0..3 * SPELL).for_each(|_| unattended.step());
        let rests = ticks > 10 * MINUTE && health(&unattended) == health(battle);
        for _ in 0..SPELL {
            for seat in (0..2).filter(|_| !rests) {
                ally::inputs(run.game.as_game().unwrap(), seat)
                    .into_iter()
                    .for_each(|input| run.input(input));
            }
            run.step();
        }
    }
    (script, run)
}

fn played((script, run): (Script, Run)) -> Played {
    (Script { moves: run.tape.text(), ..script }, run.outcome())
}

fn quit((script, mut run): (Script, Run)) -> Played {
    run.input(QUIT);
    played((script, run))
}
