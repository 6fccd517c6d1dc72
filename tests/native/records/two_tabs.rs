//! A seeded model test: two tabs, two players, reloads, the archive and a moving clock. Whatever they do, no
//! game is lost and none is counted twice.

use crate::bots::*;
use crate::database::ALL;
use crate::support::*;
use bullpen::records::{Address, Batch, Choice, Failure, Id, Kept, Kind, Library, OpenGame, Owner, Record};
use bullpen::rules::{Date, Dice, Rules, engine_of};
use std::collections::{BTreeMap, HashSet};

struct Tab<R: Rules> {
    library: Library,
    events_seen: usize,
    player: Id,
    game: OpenGame<R>,
    /// A round of upkeep whose reply has yet to arrive.
    upkeep: Option<(Batch, Result<Kept, Failure>)>,
}

/// What the test has seen on screen, which the store must bear out.
#[derive(Default)]
struct Model {
    /// Each game that has begun, with the date on which it did.
    begun: BTreeMap<Id, (Record, Date)>,
    /// The stored text of each result, as first written.
    results: BTreeMap<String, String>,
}

/// What a player has one go at. Each regular game is a go of its own.
fn attempt(record: &Record) -> (Id, String) {
    let name = match record.kind {
        Kind::Daily => format!("daily {:?}", record.date),
        Kind::Challenge | Kind::Numbered => format!("challenge {}", record.transcript.start),
        Kind::Regular | Kind::Practice => record.id.to_string(),
    };
    (record.player, name)
}

impl<R: Bot> Tab<R> {
    fn load(device: &Device, player: Id, address: &Address) -> Tab<R> {
        let (mut library, events_seen) = (device.tab(), device.events.borrow().len());
        let game = device.open(&mut library, player, address);
        let game = game.unwrap_or_else(|_| open(&mut library, player, &Address::Current));
        Tab { library, events_seen, player, game, upkeep: None }
    }

    fn go(&mut self, device: &Device, address: Address) {
        if let Ok(game) = device.open(&mut self.library, self.player, &address) {
            self.game = game;
        }
    }

    fn act(&mut self, device: &Device, players: [Id; 2], model: &Model, dice: &mut Dice) {
        let link = foreign_link::<R>(dice.below(4) as u64);
        let (library, game) = (&mut self.library, &mut self.game);
        match dice.below(28) {
            0..=6 => play_a_little(game, library),
            7 | 8 => play_out(game, library),
            9 => game.give_up(library),
            10 => game.note_hint(library),
            11 | 12 => {
                if let Some(address) = game.start_anew(library, Choice::Another) {
                    self.go(device, address);
                }
            }
            13 => {
                game.drop_game(library);
                self.go(device, Address::Current);
            }
            14 => self.go(device, Address::Current),
            15 | 16 => self.go(device, Address::Daily),
            17 => self.go(device, link),
            18 => self.go(device, as_practice(&link)),
            19 => {
                if let Some(&id) = model.begun.keys().nth(dice.below(model.begun.len() + 1)) {
                    self.go(device, Address::of_game(id));
                }
            }
            20 => *self = Tab::load(device, self.player, &self.game.address().clone()),
            21 => {
                self.player = players[dice.below(2)];
                self.library.visits().switch_to(Some(self.player));
                self.go(device, Address::Current);
            }
            22..=25 => match self.upkeep.take() {
                Some((round, reply)) => library.upkeep().finish(round, reply),
                None => {
                    self.upkeep = library.upkeep().begin().map(|round| {
                        let reply = device.ask(&round.request);
                        (round, reply)
                    })
                }
            },
            _ => pass(dice.below(20) as u64 * HOUR),
        }
    }
}

impl Model {
    fn look_at<R: Rules>(&mut self, game: &OpenGame<R>) {
        if game.owner() == Owner::Viewer && game.state().has_begun() {
            let entry = self.begun.entry(game.record().id).or_insert((game.record().clone(), HOST.today()));
            if game.record().transcript.moves.len() >= entry.0.transcript.moves.len() {
                entry.0 = game.record().clone();
            }
        }
    }

    fn check_results_stand(&mut self, device: &Device) {
        for (key, value) in
            device.snapshot().into_iter().filter(|(key, _)| key.starts_with("bullpen.result."))
        {
            assert_eq!(*self.results.entry(key).or_insert(value.clone()), value, "a result changed");
        }
    }

    fn check<R: Rules>(&self, device: &Device, players: [Id; 2]) {
        let (mut library, game) = (device.tab(), R::GAME);
        let results: Vec<_> =
            players.iter().flat_map(|&player| device.history(&mut library, player, game, ALL)).collect();
        let counted: Vec<Record> =
            results.iter().map(|result| device.whole_game(&mut library, result).unwrap()).collect();
        let attempts: HashSet<_> = counted.iter().map(attempt).collect();
        let played: u32 =
            players.iter().map(|&player| library.standings().career(player, game).played()).sum();
        assert_eq!((attempts.len(), played as usize), (counted.len(), counted.len()), "counted twice");
        for record in &counted {
            assert_ne!(record.kind, Kind::Practice);
            assert_eq!((engine_of(game).play_back)(&record.transcript), Ok(record.outcome().cloned()));
            assert!(
                record.date.is_none_or(|date| record.transcript.begins_like(&R::daily(date).transcript()))
            );
        }
        for (id, (seen, began_on)) in self.begun.iter().filter(|(_, (seen, _))| seen.kind != Kind::Practice) {
            assert!(seen.date.is_none_or(|date| date == *began_on), "counted for another date");
            let Some(kept) = device.whole_game(&mut library, seen) else {
                // Two tabs began the same daily or challenge, and the other ended first.
                assert!(attempts.contains(&attempt(seen)), "lost: {seen:?}");
                continue;
            };
            let is_listed =
                library.attempts().unfinished(seen.player, game).iter().any(|record| record.id == *id);
            assert!(is_listed || attempts.contains(&attempt(seen)), "out of reach: {kept:?}");
            assert!(kept.player == seen.player && kept.hinted >= seen.hinted);
            assert!(kept.transcript.moves.len() >= seen.transcript.moves.len(), "moves lost: {kept:?}");
        }
    }
}

fn no_game_is_lost_or_counted_twice<R: Bot>() {
    let mut kinds = Vec::new();
    for seed in 0..40 {
        go_to_day(1);
        let (device, mut dice, mut model) = (Device::new(), Dice::new(seed), Model::default());
        let players = ["Ann", "Bo"].map(|name| sit(&mut device.tab(), name));
        let mut tabs = [(); 2].map(|()| Tab::<R>::load(&device, players[0], &Address::Current));
        for step in 0..150 {
            let tab = &mut tabs[dice.below(2)];
            // Storage events are sometimes late.
            if dice.below(4) > 0 {
                device.send_events(&mut tab.library, &mut tab.events_seen);
                tab.game.catch_up(&mut tab.library);
            }
            tab.act(&device, players, &model, &mut dice);
            model.look_at(&tab.game);
            model.check_results_stand(&device);
            if step % 10 == 9 {
                model.check::<R>(&device, players);
            }
        }
        kinds.extend(model.begun.values().filter(|(seen, _)| seen.is_finished()).map(|(seen, _)| seen.kind));
    }
    for kind in [Kind::Regular, Kind::Daily, linked_kind::<R>(), Kind::Practice] {
        assert!(kinds.iter().filter(|&&finished| finished == kind).count() > 20, "too few of {kind:?}");
    }
}

for_every_game!(no_game_is_lost_or_counted_twice);
