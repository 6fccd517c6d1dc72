//! A device that holds every kind of entry: each game of each kind, finished and unfinished.

use crate::bots::{Bot, as_practice, foreign_link, open, play_a_little, play_out};
use crate::support::{self, Device, HOST, raw, raw_of, sit};
use crate::tapes::own_stage;
use bullpen::records::{Address, Choice, FIRST_DAILY, Id, Library, OpenGame, STATISTICS_KEY, Signing};
use bullpen::rules::blocks::versus::{self, Contest};
use bullpen::rules::numbers::{self, duel, puzzle};
use bullpen::rules::realtime::{Move, Run};
use bullpen::rules::{GameOutcome, Pace, Rules, blocks, eggs, tanks};
use bullpen::ui::games::tanks::editor::draft::{Draft, Label};
use bullpen::ui::games::tanks::stars;
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub struct Full {
    pub store: BTreeMap<String, String>,
    pub export: String,
    pub links: Vec<Value>,
    pub statistics: String,
}

pub fn full() -> Full {
    let (device, mut links) = (Device::new(), Vec::new());
    let mut library = device.tab();
    play::<numbers::Round>(&mut library, &mut links);
    play::<eggs::Round>(&mut library, &mut links);
    play::<Run<blocks::Blocks>>(&mut library, &mut links);
    play::<Run<tanks::Battle>>(&mut library, &mut links);
    let [ming, ann] = ["小明", "Ann"].map(|name| sit(&mut library, name));
    play_together(&mut library, ann, ming);
    play_side_games(&mut library, ann);
    play_matches(&mut library, ann, ming, &mut links);
    win_stars(&mut library, ann);
    let map = || own_stage(&mut HOST.dice()).to_string();
    let moat = library.stages_mut().save(ann, "Moat", map()).unwrap();
    let label = Label { name: moat.name, origin: Some(moat.id) };
    Draft::latest(&mut library, ann).change(&mut library, map().parse().unwrap(), Some(label));
    for (name, value) in [
        ("learned-numbers-answers", "yes"),
        ("think", "0123:1A1B"),
        ("handling-millis", "100 0 17 1 7"),
        ("keys-blocks", "KeyJ,KeyL,KeyK,Space,KeyI,KeyZ,KeyC,KeyU,KeyH,KeyQ,KeyR"),
    ] {
        library.settings_mut().set(raw_of(ann, name), value.into());
    }
    for (name, value) in [("language", "en"), ("theme", "dark"), ("sound", "muted")] {
        library.settings_mut().set(raw(name), value.into());
    }
    let (store, export) = (device.snapshot(), device.export(&mut library));
    device.settled_tab();
    Full { store, export, links, statistics: device.snapshot()[STATISTICS_KEY].clone() }
}

/// A duel, and a game of Tanks.
fn play_together(library: &mut Library, first: Id, second: Id) {
    let mut game = open::<duel::Duel>(library, first, &Address::Current);
    game.start_anew(library, Choice::Variant(duel::Opponent::Friend));
    game.seat(library, Some(second));
    for digits in ["1358", "2468", "2468", "1358"] {
        game.play(library, duel::Move::Enter(numbers::Variant::default().read(digits).unwrap())).unwrap();
    }
    let mut game = open::<Run<tanks::Battle>>(library, first, &Address::mode("normal-2-endless"));
    game.seat(library, Some(second));
    library.settings_mut().set(raw_of(first, "partner"), second.to_string());
    play_out(&mut game, library);
}

/// One against a friend and one against the bull, and a third that waits.
fn play_matches(library: &mut Library, first: Id, second: Id, links: &mut Vec<Value>) {
    for (variant, other) in [("friend", Some(second)), ("bull-2", None)] {
        let mut game = open::<Run<Contest>>(library, first, &Address::mode(variant));
        game.seat(library, other);
        play_out(&mut game, library);
        let address = game.make_replay_link(library, Signing::Signed).hash(versus::GAME);
        links.push(json!({ "address": address, "score": game.outcome().unwrap().rounds_won }));
    }
    play_a_little(&mut open::<Run<Contest>>(library, first, &Address::mode("bull-7")), library);
}

/// In a campaign that waits at its first tally.
fn win_stars(library: &mut Library, player: Id) {
    let mut game = open::<Run<tanks::Battle>>(library, player, &Address::mode("easy-ally"));
    while game.state().world().phase != tanks::Phase::Tally {
        let inputs = [0, 1].map(|seat| tanks::ally::inputs(game.state().world(), seat)).concat();
        for next in inputs.into_iter().map(Move::Input).chain([Move::Tick]) {
            game.play(library, next).unwrap();
        }
    }
    game.save(library);
    stars::keep(&game, library);
}

/// A numbered puzzle, and a daily after its date.
fn play_side_games(library: &mut Library, player: Id) {
    let mut game = open::<puzzle::Puzzle>(library, player, &Address::numbered(12));
    game.play(library, numbers::Move::Guess(puzzle::Puzzle::numbered_start(12).unwrap().secret)).unwrap();
    play_out(&mut open::<eggs::Round>(library, player, &Address::daily_of(FIRST_DAILY)), library);
}

/// A friend on another device answers a result, and its sender opens the answer.
fn compete<R: Bot>(library: &mut Library, game: &OpenGame<R>, links: &mut Vec<Value>) {
    let (challenge, mut elsewhere) =
        (game.make_challenge_link(library, Signing::Signed), Device::new().tab());
    let friend = sit(&mut elsewhere, "Bo");
    let mut theirs = open::<R>(&mut elsewhere, friend, &challenge);
    play_out(&mut theirs, &mut elsewhere);
    let answer = theirs.make_challenge_link(&mut elsewhere, Signing::Signed);
    open::<R>(library, game.viewer(), &answer);
    for (address, sender) in [(challenge, "Ann"), (answer, "Bo")] {
        let (address, transcript) = (address.hash(R::GAME), &game.record().transcript);
        links.push(json!({ "address": address, "variant": transcript.variant, "start": transcript.start, "sender": sender }));
    }
}

fn play<R: Bot>(library: &mut Library, links: &mut Vec<Value>) {
    for (name, is_finished, hinted) in [("Ann", true, false), ("小明", true, true), ("Ann", false, false)] {
        let (player, link) = (sit(library, name), || foreign_link::<R>((HOST.random)()));
        for address in [Address::Current, Address::Daily, link(), as_practice(&link())] {
            support::pass(6 * support::HOUR);
            let mut game = open::<R>(library, player, &address);
            play_a_little(&mut game, library);
            if hinted {
                game.note_hint(library);
            }
            if is_finished {
                play_out(&mut game, library);
            }
            if is_finished && !hinted && matches!(address, Address::Current | Address::Daily) {
                compete(library, &game, links);
            }
            let (address, score) = match (address, game.outcome()) {
                (link @ (Address::Link(_) | Address::Practice(_)), _) => (link, None),
                (_, Some(outcome)) if R::GAME.pace == Pace::RealTime => {
                    (game.make_replay_link(library, Signing::Unsigned), Some(outcome.to_stored().score))
                }
                _ => continue,
            };
            let (address, transcript) = (address.hash(R::GAME), &game.record().transcript);
            links.push(json!({ "address": address, "variant": transcript.variant, "start": transcript.start, "score": score }));
        }
    }
}
