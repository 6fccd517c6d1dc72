//! Absence is not deletion, and a known id is not a known game.

use crate::bots::*;
use crate::desk::Desk;
use crate::records::archive::{careers, device_with};
use crate::records::formats::{EXPORT_1, imported};
use crate::records::samples::*;
use crate::support::*;
use bullpen::records::*;
use bullpen::rules::{Rules, eggs, numbers};
use serde_json::Value;
use std::collections::BTreeMap;

for_main_games!(
    both_endings_of_a_carried_game_stay_under_the_same_ids_on_both_devices,
    an_unfinished_copy_gives_way_only_to_one_that_continues_it,
    a_daily_begun_on_two_devices_is_one_to_go_on_with,
);

/// An export's players, games and replays.
fn records_in(file: &str) -> BTreeMap<String, Value> {
    let mut entries: BTreeMap<String, Value> =
        serde_json::from_value(serde_json::from_str::<Value>(file).unwrap()["entries"].take()).unwrap();
    entries.retain(|name, _| ["player.", "result.", "replay."].iter().any(|family| name.starts_with(family)));
    entries
}

fn copy_of(device: &Device) -> Device {
    let copy = Device::new();
    copy.values.replace(device.snapshot());
    copy.database.rows.replace(device.database.rows.borrow().clone());
    copy
}

/// The first of each family of names.
fn one_of_each<'a>(names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut names = Vec::from_iter(names.cloned());
    names.dedup_by_key(|name| name.trim_start_matches("bullpen.").split('.').next().map(String::from));
    names
}

#[test]
fn with_any_key_or_row_missing_or_damaged_and_any_failure_nothing_else_is_lost_and_a_backup_restores_all() {
    let (original, [ann, _]) = device_with(RECENT_RESULTS as u64 + 30, 1);
    original.settled_tab();
    // These have yet to reach the archive.
    for number in 1000..1003 {
        plant(&original, ann, number, eggs_win(number));
        plant_replay(&original, number, "start|moves");
    }
    let whole = copy_of(&original);
    let backup = whole.export(&mut whole.tab());
    let (expected, figures) = (records_in(&backup), careers(&whole.tab()));

    let mut names = one_of_each(original.snapshot().keys());
    names.extend(one_of_each(original.database.rows.borrow().keys()));
    names.extend([format!("bullpen.result.{}", id(1001)), format!("result.{}", id(400))]);
    let faults =
        [Fault::None, Fault::Denied, Fault::RefusesAfter(1), Fault::CrashesAfter(2), Fault::CrashesAfter(5)];
    let cases = names.iter().flat_map(|name| [None, Some("{oops")].map(|damage| (name, damage)));
    for (case, (name, damage)) in cases.enumerate() {
        for step in 0..3 {
            let device = copy_of(&original);
            let (value, row) =
                (device.values.borrow_mut().remove(name), device.database.rows.borrow_mut().remove(name));
            if let Some(damage) = damage {
                device.values.borrow_mut().extend(value.map(|_| (name.clone(), damage.into())));
                device
                    .database
                    .rows
                    .borrow_mut()
                    .extend(row.map(|row| (name.clone(), archive::Row { json: damage.into(), ..row })));
            }
            // The database fails, or else the tab closes part of the way.
            device.database.fault.set(faults[(case + step) % faults.len()]);
            let mut library = device.tab();
            if let Some(batch) = library.upkeep().begin() {
                let reply = device.ask(&batch.request);
                device.changes_left.set([usize::MAX, 1, 3][step]);
                library.upkeep().finish(batch, reply);
            }
            device.database.fault.set(Fault::None);
            device.changes_left.set(usize::MAX);

            let mut library = device.settled_tab();
            let left = records_in(&device.export(&mut library));
            let mut lost = expected.keys().filter(|&key| !left.contains_key(key));
            assert!(
                lost.all(|key| !key.starts_with("player") && name.ends_with(&key[7..])),
                "{name} {damage:?}"
            );
            device.import(&mut library, &backup).unwrap();
            assert!(records_in(&device.export(&mut library)) == expected, "{name} {damage:?} {step}");
            assert!(careers(&device.tab()) == figures, "{name} {damage:?} {step}");
            let is_kept = |json: &String| Some(json.as_str()) == damage;
            let has_kept = device.snapshot().values().any(is_kept)
                || device.database.rows.borrow().values().any(|row| is_kept(&row.json));
            assert!(has_kept || damage.is_none() || name.contains("statistics"), "{name} was destroyed");
        }
    }
}

fn games_of(device: &Device, name: &str) -> u32 {
    let library = device.settled_tab();
    let players =
        Vec::from_iter(library.players().all().into_iter().filter(|player| player.name.starts_with(name)));
    assert_eq!(players.len(), 1);
    bullpen::rules::GAMES.iter().map(|&game| library.standings().career(players[0].id, game).played()).sum()
}

#[test]
fn the_archive_brings_back_a_player_whose_keys_are_lost_also_if_they_have_signed_in_again() {
    for signs_in in [false, true] {
        let (device, _) = device_with(700, 2);
        let before = games_of(&device, "Ann");
        device.values.borrow_mut().retain(|key, _| key == STATISTICS_KEY || key.ends_with(['3', '4']));
        let mut library = device.tab();
        if signs_in {
            let ann = sit(&mut library, "Ann");
            play_out(&mut open::<eggs::Round>(&mut library, ann, &Address::Current), &mut library);
        }
        device.upkeep(&mut library);
        assert_eq!(games_of(&device, "Ann"), before + u32::from(signs_in));
        assert_eq!(games_of(&imported(&device.export(&mut library)).0, "Ann"), before + u32::from(signs_in));
    }
}

#[test]
fn a_backup_gives_a_player_with_a_damaged_entry_their_games_back() {
    for has_archive in [false, true] {
        let (device, [ann, _]) = device_with(700, 3);
        device.database.fault.set(if has_archive { Fault::None } else { Fault::Denied });
        let (before, backup) = (games_of(&device, "Ann"), device.export(&mut device.tab()));
        device.values.borrow_mut().insert(format!("bullpen.player.{ann}"), "{oops".into());
        device.database.rows.borrow_mut().remove(&format!("player.{ann}"));
        let mut desk = Desk::on(device, "Ann");
        assert_eq!(desk.import(&backup).unwrap().games, before as usize);
        assert_eq!(games_of(&desk.device, "Ann"), before);
        assert_eq!(desk.import(&backup), Ok(Imported::default()));
    }
}

#[test]
fn a_player_who_is_deleted_out_of_the_archives_reach_stays_deleted_until_an_import() {
    let (device, [ann, _]) = device_with(600, 4);
    let (before, backup) = (games_of(&device, "Ann"), device.export(&mut device.tab()));
    device.values.borrow_mut().remove(STATISTICS_KEY);
    device.database.fault.set(Fault::Denied);
    device.settled_tab().delete_player(ann);
    device.database.fault.set(Fault::RefusesAfter(0));
    let file = device.export(&mut device.tab());
    assert!(
        !file.contains(&format!("player.{ann}"))
            && !file.contains(&format!(r#""player":"{ann}"#))
            && !file.contains("deleted")
    );
    device.database.fault.set(Fault::None);
    assert_eq!((device.settled_tab().players().all().len(), device.count_of("deleted")), (1, 0));
    device.import(&mut device.tab(), &backup).unwrap();
    assert_eq!(games_of(&device, "Ann"), before);
}

fn carried<R: Bot>(device: fn() -> Device) -> [Desk; 2] {
    let [mut here, mut there] = [(); 2].map(|()| Desk::on(device(), "Ann"));
    here.begin::<R>(&Address::Current);
    there.take_from(&mut here);
    [here, there]
}

fn both_endings_of_a_carried_game_stay_under_the_same_ids_on_both_devices<R: Bot>() {
    for device in [Device::new, Device::without_database] {
        let [mut here, mut there] = carried::<R>(device);
        here.open::<R>(&Address::Current).give_up(&mut here.library);
        pass(1000);
        there.play::<R>(&Address::Current, true);
        let files = [here.export(), there.export()];
        assert_eq!([here.import(&files[1]).unwrap().games, there.import(&files[0]).unwrap().games], [1, 1]);
        let games = |desk: &mut Desk| {
            let mut records = records_in(&desk.export());
            records.retain(|name, _| !name.starts_with("player"));
            records.values_mut().for_each(|entry| drop(entry.as_object_mut().unwrap().remove("player")));
            records
        };
        assert_eq!(games(&mut here), games(&mut there));
        for file in files.iter().chain([&there.export()]) {
            assert_eq!(here.import(file), Ok(Imported::default()));
        }
        assert_eq!([here.played(R::GAME), there.played(R::GAME)], [2, 2]);
    }
}

#[test]
fn a_tab_that_closes_while_its_ending_takes_another_id_loses_neither() {
    let [mut here, mut there] = carried::<eggs::Round>(Device::new);
    there.open::<eggs::Round>(&Address::Current).give_up(&mut there.library);
    pass(1000);
    let won = here.play::<eggs::Round>(&Address::Current, true);
    here.device.begin_import::<Merged>(&mut here.library, &there.export()).unwrap();
    here.reload();
    let history = here.device.history(&mut here.library, here.player, eggs::GAME, 9);
    assert_eq!(history.len(), 2);
    assert_eq!(here.open::<eggs::Round>(&Address::of_game(history[0].id)).state(), won.state());
}

fn an_unfinished_copy_gives_way_only_to_one_that_continues_it<R: Bot>() {
    let [mut here, mut there] = carried::<R>(Device::new);
    let early = here.export();
    let further = there.begin::<R>(&Address::Current);
    assert_eq!((here.take_from(&mut there).unfinished, here.import(&early).unwrap().unfinished), (1, 0));
    assert_eq!(here.open::<R>(&Address::Current).record().transcript, further.record().transcript);

    // It ends there, and goes on here.
    there.open::<R>(&Address::Current).give_up(&mut there.library);
    let own = here.begin::<R>(&Address::Current);
    let files = [here.export(), there.export()];
    for desk in [&mut here, &mut there] {
        for file in files.iter().chain(&files) {
            desk.import(file).unwrap();
        }
        assert_eq!((desk.played(R::GAME), desk.unfinished(R::GAME).len()), (1, 1));
        assert_eq!(desk.open::<R>(&Address::Current).record().transcript, own.record().transcript);
    }
}

#[test]
fn unfinished_copies_that_have_gone_different_ways_both_stay() {
    let [mut here, mut there] = carried::<numbers::Round>(Device::new);
    here.begin::<numbers::Round>(&Address::Current);
    let mut game = there.open::<numbers::Round>(&Address::Current);
    let other = game.state().variant().codes().filter(|&code| code != game.state().secret()).last().unwrap();
    game.play(&mut there.library, numbers::Move::Guess(other)).unwrap();
    let arrived =
        [(); 2].map(|()| [here.take_from(&mut there).unfinished, there.take_from(&mut here).unfinished]);
    assert_eq!(arrived, [[1, 1], [0, 0]]);
    assert_eq!([here, there].map(|desk| desk.unfinished(numbers::GAME).len()), [2, 2]);
}

fn a_daily_begun_on_two_devices_is_one_to_go_on_with<R: Bot>() {
    let [mut here, mut there] = ["Ann"; 2].map(Desk::of);
    here.begin::<R>(&Address::Daily).note_hint(&mut here.library);
    there.begin::<R>(&Address::Daily);
    let longer = there.begin::<R>(&Address::Daily);
    let files = [here.export(), there.export()];
    for (desk, file) in [(&mut here, &files[1]), (&mut there, &files[0])] {
        assert_eq!([(); 2].map(|()| desk.import(file).unwrap().unfinished), [1, 0]);
        let game = desk.open::<R>(&Address::Daily);
        assert_eq!(desk.unfinished(R::GAME), [game.record().id]);
        assert!(game.record().transcript == longer.record().transcript && game.record().hinted);
    }
}

#[test]
fn an_import_arrives_whole_after_a_closed_tab_or_with_a_full_store() {
    let file = include_str!("../../fixtures/full-export-2.json");
    let entries_of = |device: &Device| {
        let mut names = Vec::from_iter(
            serde_json::from_str::<Value>(&device.export(&mut device.tab())).unwrap()["entries"]
                .as_object()
                .unwrap()
                .keys()
                .cloned(),
        );
        names.retain(|name| name != "setting.archived");
        names
    };
    let expected = entries_of(&imported(file).0);

    let closed = Device::new();
    closed.begin_import::<Merged>(&mut closed.tab(), file).unwrap();
    let full = Device::new();
    full.quota.replace(300);
    full.import(&mut full.tab(), file).unwrap();
    for device in [closed, full] {
        assert_eq!(entries_of(&device), expected);
        device.quota.replace(usize::MAX);
        let library = device.settled_tab();
        assert_eq!((device.count_of("open"), device.count_of("stage")), (16, 1));
        assert_eq!(library.rivals().of(library.players().all()[0].id).len(), 2);
        assert!(device.database.rows.borrow().keys().all(|name| !name.starts_with("incoming")));
    }
}

#[test]
fn an_export_needs_no_room_and_says_when_it_is_partial() {
    let is_partial = |file: &str| serde_json::from_str::<Value>(file).unwrap()["partial"] == true;
    let (device, _) = device_with(600, 5);
    device.database.fault.set(Fault::RefusesAfter(0));
    let file = device.export(&mut device.tab());
    assert_eq!((records_in(&file).len(), is_partial(&file)), (2 + 2 * 600, false));

    device.database.fault.set(Fault::None);
    device.settled_tab();
    for statistics in [None, Some("[4,1,{".to_owned())] {
        let device = copy_of(&device);
        device.values.borrow_mut().remove(STATISTICS_KEY);
        device.values.borrow_mut().extend(statistics.map(|text| (STATISTICS_KEY.into(), text)));
        device.database.fault.set(Fault::Denied);
        let file = device.export(&mut device.tab());
        assert!(is_partial(&file) && imported(&file).1.is_partial);
    }
    device.database.rows.take();
    device.database.fault.set(Fault::RefusesAfter(0));
    let file = device.export(&mut device.tab());
    assert!(is_partial(&file) && records_in(&file).len() > RECENT_RESULTS / 2);
}

#[test]
fn an_export_is_ascii_and_an_older_one_in_another_encoding_says_which_names_are_damaged() {
    let file = Desk::of("Zoë 小明 🐂").export();
    assert!(file.is_ascii() && imported(&file).0.tab().players().all()[0].name == "Zoë 小明 🐂");
    let as_gbk = String::from_utf8_lossy(&[0xD0, 0xA1, 0xC3, 0xF7]).into_owned();
    for garbled in [as_gbk.as_str(), "??", &"\u{FFFD}".repeat(40)] {
        assert_eq!(imported(&EXPORT_1.replace("小明", garbled)).1.garbled_names, [garbled]);
    }
    assert_eq!(imported(&EXPORT_1.replace("小明", &"\u{FFFD}".repeat(80))).1.games, 11);
}

#[test]
fn a_note_with_two_exports_imports_both_or_neither() {
    let [first, second] = ["Ann", "Bo"].map(|name| {
        let mut desk = Desk::of(name);
        desk.play::<numbers::Round>(&Address::Current, true);
        desk.export()
    });
    let added = imported(&format!("Mine:\n{first}\nand Bo's:\n{second}\nLove, Ann {{:")).1;
    assert_eq!((added.players, added.games), (2, 2));
    let mut desk = Desk::of("Cy");
    assert_eq!(desk.import(&format!("{first}{}", &second[..80])), Err(Failure::CutOff));
    assert_eq!(desk.library.players().all().len(), 1);
}

#[test]
fn the_summary_names_a_players_setting_that_stays() {
    let [mut here, mut there] = ["Ann"; 2].map(Desk::of);
    for (value, left_out) in [("100 0 17 0", vec![]), ("90 0 17 0", vec!["handling-millis".to_owned()])] {
        there.library.settings_mut().set(raw_of(there.player, "handling-millis"), value.into());
        assert_eq!(here.take_from(&mut there).settings_left_out, left_out);
    }
    crate::shell::english::speak_english();
    assert!(bullpen::text::messages::imported(here.take_from(&mut there)).ends_with("differ: handling."));
}

#[test]
fn games_dated_a_year_ahead_leave_todays_figures_and_the_visit_alone() {
    let (mut desk, ahead) = (Desk::of("Ann"), Device::new());
    let other = sit(&mut ahead.tab(), "Ann");
    for number in 0..RECENT_RESULTS as u64 + 12 {
        let mut fields = eggs_win(9000);
        fields["at"] = ((HOST.now)() + (365 + number / 16) * 24 * HOUR).into();
        fields["sitting"] = id(number % 5).to_string().into();
        plant(&ahead, other, number, fields);
    }
    desk.play::<eggs::Round>(&Address::Current, true);
    desk.import(&ahead.export(&mut ahead.tab())).unwrap();
    desk.play::<eggs::Round>(&Address::Current, true);
    desk.reload();
    let career = desk.library.standings().career(desk.player, eggs::GAME).into_owned();
    assert_eq!(career.trend(&Mode::first(eggs::GAME)).unwrap().last_days(1, HOST.today()).played, 2);
    assert_eq!(desk.library.visits().end().len(), 2);
}
