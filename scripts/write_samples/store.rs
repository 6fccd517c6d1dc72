//! A device that holds every kind of entry: each game of each kind, finished and unfinished.

use crate::{
    bots::{Bot, as_practice, foreign_link, open, play_a_little, play_out},
    support::{self, Device, HOST, sit},
};
use bullpen::{
    records::{Address, Library},
    rules::{Game, GameOutcome, blocks, eggs, numbers, realtime::Run, tanks},
};
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub struct Full {
    pub store: BTreeMap<String, String>,
    pub export: String,
    pub links: Vec<Value>,
}

pub fn full() -> Full {
    let (device, mut links) = (Device::new(), Vec::new());
    let mut library = device.tab();
    play::<numbers::Round>(&mut library, &mut links);
    play::<eggs::Round>(&mut library, &mut links);
    play::<Run<blocks::Blocks>>(&mut library, &mut links);
    play::<Run<tanks::Battle>>(&mut library, &mut links);
    let (ann, map) = (sit(&mut library, "Ann"), || tanks::Stage::generate(&mut HOST.dice()).to_string());
    library.save_stage(ann, "Moat", map()).unwrap();
    library.set_personal(ann, "draft", &map());
    library.set_personal(ann, "think", "0123:1A1B");
    for (name, value) in [
        ("language", "en"),
        ("theme", "dark"),
        ("sound", "muted"),
        ("handling", "6 0 0"),
        ("keys-blocks", "KeyJ,KeyL,KeyK,Space,KeyI,KeyZ,KeyC,KeyU,KeyH"),
        ("keys-tanks", "KeyI,KeyL,KeyK,KeyJ,Enter,KeyW,KeyD,KeyS,KeyA,KeyF"),
    ] {
        library.set_setting(name, value);
    }
    Full { store: device.snapshot(), export: device.export(&mut library), links }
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
            let (address, score) = match (address, game.outcome()) {
                (link @ (Address::Link(_) | Address::Practice(_)), _) => (link, None),
                (_, Some(outcome)) if !R::IS_PUZZLE => {
                    (game.make_replay_link(library), Some(outcome.to_stored().score))
                }
                _ => continue,
            };
            let (address, transcript) = (address.hash(Game::of::<R>()), &game.record().transcript);
            links.push(json!({ "address": address, "variant": transcript.variant, "start": transcript.start, "score": score }));
        }
    }
}
