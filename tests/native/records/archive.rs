//! Results and replays move to the archive. Whatever breaks on the way, none is lost or doubled.

use crate::bots::*;
use crate::database::ALL;
use crate::records::basics::{NUMBERS, play, stats};
use crate::records::formats::{device_holding, imported};
use crate::records::samples::*;
use crate::support::*;
use bullpen::records::archive::*;
use bullpen::records::stats::{Career, ModeStats};
use bullpen::records::*;
use bullpen::rules::realtime::Run;
use bullpen::rules::{Dice, GAMES, Game, GameOutcome, Rules, Totals, eggs, numbers, tanks};
use serde_json::json;

const EGGS: Game = eggs::Round::GAME;

/// Ann and Bo, with games that are all still in the store.
pub fn device_with(games: u64, seed: u64) -> (Device, [Id; 2]) {
    let (device, mut dice) = (Device::new(), Dice::new(seed));
    for (number, name) in [(1, "Ann"), (2, "Bo")] {
        let value = json!({ "v": 1, "value": name }).to_string();
        device.clone().set(&format!("bullpen.player.{}", id(number)), &value).unwrap();
    }
    for number in 0..games {
        plant_any(&device, id(1 + dice.below(2) as u64), number, &mut dice);
    }
    (device, [id(1), id(2)])
}

pub fn careers(library: &Library) -> Vec<Career> {
    let players = library.players().all();
    players
        .iter()
        .flat_map(|player| GAMES.iter().map(|&game| library.standings().career(player.id, game).into_owned()))
        .collect()
}

/// Those of challenges aside: a second go at one that is archived is known only at its own round.
fn tallies(careers: &[Career]) -> Vec<&ModeStats> {
    careers.iter().flat_map(|career| &career.modes).filter(|tally| tally.kind != Kind::Challenge).collect()
}

/// The archive's statistics as they are stored, or as they are made again from its rows.
fn archived_careers(device: &Device, rebuilds: bool) -> Vec<Career> {
    let copy = Device::new();
    copy.database.rows.replace(device.database.rows.borrow().clone());
    copy.database.rows.borrow_mut().retain(|name, _| !(rebuilds && name == "statistics"));
    careers(&copy.settled_tab())
}

/// The statistics, and every counted game with its moves.
fn contents(device: &Device, library: &mut Library) -> (Vec<Career>, Vec<Record>) {
    (careers(library), crate::records::formats::games_in(device, library))
}

fn assert_settles_to(device: &Device, expected: &(Vec<Career>, Vec<Record>)) {
    device.database.fault.set(Fault::None);
    device.changes_left.set(usize::MAX);
    device.settled_tab();
    assert!(contents(device, &mut device.tab()) == *expected);
    assert!(device.count_of("result") <= RECENT_RESULTS && device.count_of("replay") == 0);
}

#[test]
fn older_results_and_all_replays_move_and_nothing_looks_different() {
    let (device, _) = device_with(1300, 1);
    let (mut library, expected) = (device.tab(), contents(&device, &mut device.tab()));
    while let Some(round) = library.upkeep().begin() {
        let reply = device.ask(&round.request);
        library.upkeep().finish(round, reply);
        assert!(tallies(&careers(&library)) == tallies(&expected.0));
        assert!(careers(&device.tab()) == careers(&library));
    }
    assert_settles_to(&device, &expected);
    let (store, rows) = (device.snapshot(), device.database.rows.borrow().clone());
    assert_eq!(device.upkeep(&mut device.tab()), 1);
    assert!(device.snapshot() == store && *device.database.rows.borrow() == rows);
}

#[test]
fn a_tab_may_close_after_any_change_to_the_store() {
    let (games, mut has_finished) = (RECENT_RESULTS as u64 + 20, false);
    let expected = contents(&device_with(games, 2).0, &mut device_with(games, 2).0.tab());
    for changes in (0..4).chain((4..).step_by(53)) {
        let (device, _) = device_with(games, 2);
        let mut library = device.tab();
        device.changes_left.set(changes);
        while let Some(round) = library.upkeep().begin() {
            let reply = device.ask(&round.request);
            let is_closed = device.changes_left.get() == 0;
            library.upkeep().finish(round, reply);
            if is_closed {
                break;
            }
        }
        has_finished |= device.changes_left.get() > 0;
        assert!(tallies(&careers(&device.tab())) == tallies(&expected.0), "after {changes} changes");
        assert_settles_to(&device, &expected);
        if has_finished {
            break;
        }
    }
}

#[test]
fn the_database_may_refuse_any_write_and_the_worker_may_die_at_any() {
    let expected = contents(&device_with(30, 3).0, &mut device_with(30, 3).0.tab());
    for fault in (0..63).flat_map(|writes| [Fault::RefusesAfter(writes), Fault::CrashesAfter(writes)]) {
        let (device, _) = device_with(30, 3);
        let before = device.snapshot();
        device.database.fault.set(fault);
        let mut library = device.settled_tab();
        assert!(device.snapshot() == before && careers(&library) == expected.0, "{fault:?}");
        assert!(library.upkeep().begin().is_none());
        assert_settles_to(&device, &expected);
    }
}

#[test]
fn a_replay_that_is_seen_before_its_result_moves_after_it() {
    let (device, _) = device_with(30, 5);
    let results: Vec<_> =
        device.snapshot().into_iter().filter(|(key, _)| key.starts_with("bullpen.result.")).collect();
    for (key, _) in &results {
        device.clone().remove(key);
    }
    let mut library = device.settled_tab();
    assert!(device.count_of("replay") > 0);
    for (key, value) in &results {
        device.clone().set(key, value).unwrap();
        library.notice_change(key, None);
    }
    device.upkeep(&mut library);
    assert_eq!(device.count_of("replay"), 0);
}

#[test]
fn a_store_that_is_full_to_the_last_byte_is_freed() {
    let (device, [ann, _]) = device_with(900, 4);
    device.quota.replace(device.used());
    let mut library = device.tab();
    play(&mut library, ann, Address::Current, 3, false);
    assert!(library.health().full);
    let expected = careers(&library);
    device.upkeep(&mut library);
    assert!(!library.health().full && careers(&device.tab()) == expected);
}

/// Two tabs without locks, results that turn up in the store, faults and reloads, in any order.
#[test]
fn the_stored_statistics_equal_those_made_from_the_results() {
    for seed in 0..30 {
        let ((device, players), mut dice) =
            (device_with(if seed % 3 == 0 { 560 } else { 20 }, seed), Dice::new(seed));
        // It gets the same results and never moves them, so it sums them all up afresh.
        let (control, mut next) = (Device::without_database(), 1000);
        control.values.replace(device.snapshot());
        let mut tabs = [(); 2].map(|()| (device.tab(), device.events.borrow().len(), None, None));
        for step in 0..80 {
            let (library, seen, round, reply) = &mut tabs[dice.below(2)];
            match dice.below(12) {
                0..=2 => {
                    let (player, seed) = (players[dice.below(2)], dice.seed());
                    for device in [&device, &control] {
                        plant_any(device, player, next, &mut Dice::new(seed));
                    }
                    next += 1;
                }
                3 | 4 => device.send_events(library, seen),
                5 => {
                    (*library, *seen, *round, *reply) =
                        (device.tab(), device.events.borrow().len(), None, None)
                }
                6 => device
                    .database
                    .fault
                    .set([Fault::None, Fault::RefusesAfter(2), Fault::CrashesAfter(3)][dice.below(3)]),
                _ => match (round.take(), reply.take()) {
                    (None, _) => *round = library.upkeep().begin(),
                    (Some(sent), None) => (*reply, *round) = (Some(device.ask(&sent.request)), Some(sent)),
                    (Some(sent), Some(kept)) => library.upkeep().finish(sent, kept),
                },
            }
            if step % 8 == 0 {
                assert!(archived_careers(&device, false) == archived_careers(&device, true));
                let played = |device: &Device| {
                    tallies(&careers(&device.tab())).iter().map(|tally| tally.played).sum::<u32>()
                };
                assert!(played(&device) <= played(&control), "counted twice");
            }
        }
        assert_settles_to(&device, &contents(&control, &mut control.tab()));
    }
}

#[test]
fn damaged_statistics_are_made_again_in_either_store() {
    let (device, mut dice) = (device_with(600, 5).0, Dice::new(5));
    let expected = careers(&device.settled_tab());
    for turn in 1..=24 {
        if turn % 3 != 0 {
            let damaged = damage(&device.snapshot()[STATISTICS_KEY], &mut dice);
            device.clone().set(STATISTICS_KEY, &damaged).unwrap();
        }
        if turn % 3 != 1 {
            let mut rows = device.database.rows.borrow_mut();
            let json = &mut rows.get_mut("statistics").unwrap().json;
            *json = damage(json, &mut dice);
        }
        let library = device.settled_tab();
        assert!(careers(&library) == expected && careers(&device.tab()) == expected);
        assert_eq!((library.health().unreadable, library.settings().get(ARCHIVE_LOST)), (0, false));
    }
}

#[test]
fn a_cleared_store_gets_its_players_back_and_a_cleared_archive_is_reported() {
    let (device, _) = device_with(600, 6);
    let mut library = device.settled_tab();
    let expected = contents(&device, &mut library);
    device.values.take();
    library.notice_all_changes();
    device.upkeep(&mut library);
    assert_settles_to(&device, &expected);

    assert!(!device.tab().settings().get(ARCHIVE_LOST));
    device.database.rows.take();
    assert!(device.settled_tab().settings().get(ARCHIVE_LOST));
}

#[test]
fn deleting_a_player_covers_both_stores_also_after_a_reload() {
    for reloads in [false, true] {
        let (device, [ann, bo]) = device_with(600, 7);
        let mut library = device.settled_tab();
        let of_bo = |library: &Library| {
            GAMES.iter().map(|&game| library.standings().career(bo, game).into_owned()).collect::<Vec<_>>()
        };
        let expected = of_bo(&library);
        library.delete_player(ann);
        if reloads {
            library = device.tab();
        }
        device.upkeep(&mut library);
        let rows = device.database.rows.borrow().clone();
        assert!(rows.values().all(|row| row.listed.iter().all(|key| !key.starts_with(&ann.to_string()))));
        assert_eq!(rows.keys().filter(|name| name.starts_with("replay")).count(), (rows.len() - 2) / 2);
        assert!(device.settled_tab().players().all().len() == 1 && of_bo(&device.tab()) == expected);
    }
}

#[test]
fn a_store_that_is_cleared_during_a_round_deletes_nobody() {
    let (device, _) = device_with(600, 10);
    let expected = contents(&device, &mut device.settled_tab());
    let mut library = device.tab();
    let round = library.upkeep().begin().unwrap();
    let reply = device.ask(&round.request);
    device.values.take();
    library.notice_all_changes();
    library.upkeep().finish(round, reply);
    device.upkeep(&mut library);
    assert_settles_to(&device, &expected);
}

#[test]
fn an_archive_that_is_cleared_under_an_open_tab_gets_the_stores_results_again() {
    let (device, [ann, _]) = device_with(600, 11);
    let mut library = device.settled_tab();
    device.database.rows.take();
    play(&mut library, ann, Address::Current, 1, false);
    device.upkeep(&mut library);
    assert!(device.database.rows.borrow().len() > device.count_of("result"));
    assert!(careers(&library).iter().map(Career::played).sum::<u32>() > 400);
}

#[test]
fn a_deleted_player_who_is_imported_again_stays_whatever_a_sleeping_tab_knew() {
    let (device, [ann, _]) = device_with(600, 12);
    let (mut library, mut sleeper) = (device.settled_tab(), device.settled_tab());
    let (file, expected) = (device.export(&mut library), contents(&device, &mut library));
    library.delete_player(ann);
    let merged = device.begin_import(&mut library, &file).unwrap();
    sleeper.notice_all_changes();
    device.upkeep(&mut sleeper);
    library.upkeep().finish_import(merged).unwrap();
    device.upkeep(&mut library);
    assert_settles_to(&device, &expected);
}

#[test]
fn a_game_that_ends_in_a_full_store_stays_finished() {
    let device = Device::new();
    let mut library = device.tab();
    let ann = sit(&mut library, "Ann");
    let mut game = open::<numbers::Round>(&mut library, ann, &Address::Current);
    play_a_little(&mut game, &mut library);
    device.upkeep(&mut library);
    device.quota.replace(device.used());
    play_out(&mut game, &mut library);
    device.upkeep(&mut library);
    assert!(library.attempts().unfinished(ann, NUMBERS).is_empty());
    assert_eq!(stats(&device.settled_tab(), ann, Kind::Regular).won, 1);
}

#[test]
fn a_player_whose_entry_is_damaged_is_exported_whole() {
    let (device, [ann, _]) = device_with(600, 13);
    let expected = careers(&device.settled_tab());
    device.clone().set(&format!("bullpen.player.{ann}"), "{oops").unwrap();
    assert!(careers(&imported(&device.export(&mut device.tab())).0.tab()) == expected);
}

/// Makes the games so far older than those that the store keeps.
fn bury(device: &Device) {
    let player = device.tab().players_mut().enrol("Busy").unwrap();
    for number in 0..RECENT_RESULTS as u64 {
        let mut fields = eggs_win(9000);
        fields["at"] = ((HOST.now)() + HOUR + number).into();
        plant(device, player, number, fields);
    }
    device.settled_tab();
}

fn archived_games_open_and_stay_finished<R: Bot>() {
    go_to_day(1);
    let (device, link) = (Device::new(), foreign_link::<R>(1));
    let mut library = device.tab();
    let (bo, ann) = (sit(&mut library, "Bo"), sit(&mut library, "Ann"));
    let records = [&Address::Current, &Address::Daily, &link].map(|address| {
        let mut game = open::<R>(&mut library, ann, address);
        play_out(&mut game, &mut library);
        game.record().clone()
    });
    let own_links: Vec<Address> = (2..300)
        .map(|seed| R::begin(R::Variant::default(), R::deal_daily(&mut Dice::new(seed))).transcript())
        .map(|transcript| library.attempts_mut().make_link(ann, R::GAME, &transcript.into()))
        .collect();
    library.visits().end();
    bury(&device);
    assert_eq!(device.count_of("setting.known-"), 0);

    let opened = |player, address: &Address| device.open::<R>(&mut device.tab(), player, address);
    for (record, address) in
        records.iter().zip([Address::of_game(records[0].id), Address::Daily, link.clone()])
    {
        assert!(!device.snapshot().contains_key(&format!("bullpen.result.{}", record.id)));
        assert_eq!(opened(ann, &address).unwrap().record(), record);
    }
    assert!(own_links.iter().step_by(50).all(|link| !opened(ann, link).unwrap().counts()));
    let daily = Address::of_game(records[1].id);
    assert!(matches!(opened(bo, &daily), Err(OpenError::Spoiler(asked)) if asked.own_game == Address::Daily));
    assert!(opened(bo, &link).unwrap().counts());
}

for_every_game!(archived_games_open_and_stay_finished);

#[test]
fn a_visits_games_are_all_in_its_figures() {
    let device = Device::new();
    let mut library = device.tab();
    let ann = sit(&mut library, "Ann");
    for _ in 0..RECENT_RESULTS + 5 {
        play(&mut library, ann, Address::Current, 1, false);
    }
    device.upkeep(&mut library);
    assert_eq!(library.visits().end().len(), RECENT_RESULTS + 5);
    assert_eq!(stats(&device.tab(), ann, Kind::Regular).streak as usize, RECENT_RESULTS + 5);
}

#[test]
fn history_comes_page_by_page_and_the_bests_are_in_their_orders() {
    let (device, [ann, _]) = device_with(1500, 8);
    let all = device.history(&mut device.tab(), ann, EGGS, ALL);
    let stages = in_store(&device.tab(), ann, Run::<tanks::Battle>::GAME);
    let mut library = device.settled_tab();
    for count in (20..all.len() + 20).step_by(20) {
        assert!(device.history(&mut library, ann, EGGS, count) == all[..count.min(all.len())]);
    }

    let mode = Mode::standard(EGGS, Kind::Regular);
    let mut games: Vec<&Record> =
        all.iter().map(|record| &**record).filter(|record| record.mode() == mode).collect();
    games.sort_by_key(|record| (record.rank().is_none(), record.rank(), record.sort_key()));
    let top = library.standings().career(ann, EGGS).trend(&mode).unwrap().top.clone();
    assert!(top.iter().map(|game| game.id).eq(games[..10].iter().map(|record| record.id)));

    let mode = Mode { variant: "normal-1".into(), ..Mode::standard(stages[0].game, Kind::Regular) };
    let mut progress = tanks::Progress::default();
    for record in stages.iter().filter(|record| record.mode() == mode) {
        progress.add(&tanks::Outcome::from_stored(record.outcome().unwrap()), false);
    }
    assert!(progress.highest_cleared > 0 && progress.best_by_stage[0] > 0);
    assert_eq!(library.standings().in_mode(ann, &mode).totals::<tanks::Progress>(), progress);
}

/// Five wins, of which the second is the best, each with a replay of `length`.
fn with_five_replays(device: Device, length: usize) -> Device {
    let ann = sit(&mut device.tab(), "Ann");
    for (number, millis) in (0..).zip([50, 10, 60, 70, 80]) {
        plant(&device, ann, number, eggs_win(millis));
        plant_replay(&device, number, &format!("|{}", "x".repeat(length)));
    }
    device
}

fn replays_kept(device: &Device) -> Vec<bool> {
    device.settled_tab();
    let mut library = device.tab();
    let results = in_store(&library, library.players().all()[0].id, EGGS);
    results.iter().map(|result| device.whole_game(&mut library, result).unwrap().has_moves()).collect()
}

#[test]
fn replays_keep_to_their_budget_with_bests_and_recent_games_first() {
    for (device, budget) in
        [(Device::without_database(), STORE_REPLAY_BUDGET), (Device::new(), REPLAY_BUDGET as usize)]
    {
        assert_eq!(
            replays_kept(&with_five_replays(device, budget / 3 - 500)),
            [false, true, false, true, true]
        );
    }
    assert_eq!(replays_kept(&with_five_replays(Device::new(), STORE_REPLAY_BUDGET)), [true; 5]);
}

#[test]
fn deleting_old_replays_frees_room_and_spares_bests_and_new_games() {
    for device in [Device::without_database(), Device::new()].map(|device| with_five_replays(device, 10_000))
    {
        let mut library = device.settled_tab();
        let ann = sit(&mut library, "Ann");
        play_out(&mut open::<eggs::Round>(&mut library, ann, &Address::Current), &mut library);
        device.upkeep(&mut library);
        let before = library.transfer().room_used();
        let (of_store, request) = library.upkeep().delete_old_replays();
        assert_eq!(of_store + device.ask::<usize>(&request).unwrap_or(0), 4);
        device.upkeep(&mut library);
        assert_eq!((before.replays - library.transfer().room_used().replays) / 10_000, 4);
        assert_eq!(replays_kept(&device), [false, true, false, false, false, true]);
    }
}

#[test]
fn an_export_too_long_for_one_file_fills_several_that_each_import() {
    let (device, games) = (Device::new(), 4200);
    let ann = sit(&mut device.tab(), "Ann");
    for number in 0..games {
        // Only bests can outgrow the budget for replays, so each is the best of its own field.
        let mut fields = eggs_win(5);
        fields["variant"] = format!("{}x{}x9", 20 + number % 70, 20 + number / 70).into();
        plant(&device, ann, number, fields);
        if number % 20 == 0 {
            plant_replay(&device, number, &format!("|{}", "x".repeat(MAX_FILE_BYTES / 190)));
        }
    }
    let (files, other) = (device.export_files(&mut device.tab()), Device::new());
    assert!(files.len() == 2 && files.iter().all(|file| file.len() <= MAX_IMPORT_BYTES));
    for file in files.iter().rev() {
        other.import(&mut other.tab(), file).unwrap();
    }
    assert!(other.database.rows.borrow().keys().eq(device.database.rows.borrow().keys()));
}

#[test]
fn whatever_a_device_exports_an_empty_one_imports() {
    let (device, _) = device_with(2500, 9);
    let mut library = device.settled_tab();
    let export = device.export(&mut library);
    let (other, _) = imported(&export);
    assert!(contents(&other, &mut other.tab()) == contents(&device, &mut library));
    assert!((RECENT_RESULTS / 2..=RECENT_RESULTS).contains(&other.count_of("result")));
    assert!(careers(&device_holding(&export).tab()) == careers(&library));
}
