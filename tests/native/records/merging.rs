//! Importing one device's export on another.

use crate::bots::*;
use crate::desk::Desk;
use crate::records::basics::{NUMBERS, play, stats, win_daily};
use crate::records::formats::imported;
use crate::support::*;
use bullpen::records::*;
use bullpen::rules::realtime::Run;
use bullpen::rules::{blocks, eggs, numbers};
use bullpen::ui::play::LAST_EXPORT;
use bullpen::ui::shell::merge_rules;

impl Desk {
    fn win(&mut self) {
        play(&mut self.library, self.player, Address::Current, 2, false);
    }

    /// Each player's name and number of games.
    fn roster(&self) -> Vec<(String, u32)> {
        let library = self.device.tab();
        library
            .players()
            .all()
            .iter()
            .map(|player| (player.name.clone(), library.standings().career(player.id, NUMBERS).played()))
            .collect()
    }

    fn stages(&self) -> Vec<(&str, &str)> {
        self.library
            .stages()
            .of(self.player)
            .iter()
            .map(|saved| (saved.name.as_str(), saved.map.as_str()))
            .collect()
    }
}

fn three_dailies() -> String {
    let mut desk = Desk::of("ANN");
    for day in 1..=3 {
        win_daily(&mut desk.library, desk.player, day, 3);
    }
    desk.export()
}

#[test]
fn importing_merges_once_and_says_which_go_at_a_daily_counts() {
    for device in [Device::new(), Device::without_database()] {
        let (file, mut here) = (three_dailies(), Desk::on(device, "ann"));
        pass(HOUR);
        play(&mut here.library, here.player, Address::Daily, 5, false);
        win_daily(&mut here.library, here.player, 4, 5);
        let there = imported(&file).0;
        assert_eq!(here.import(&file), Ok(Imported { games: 2, earlier_goes: 1, ..Imported::default() }));
        let before = here.device.snapshot();
        assert_eq!(
            here.import(&format!("\u{FEFF}My records:\n```\n{}```", file.replace('\n', "\r\n"))),
            Ok(Imported::default())
        );
        assert_eq!(here.device.snapshot(), before);
        let stats = stats(&here.device.tab(), here.player, Kind::Daily);
        assert_eq!(
            (stats.played, stats.streak, stats.totals::<numbers::Wins>().mean_guesses()),
            (4, 4, Some(3.5))
        );
        let back = there.import(&mut there.tab(), &here.export());
        assert_eq!(back, Ok(Imported { games: 1, later_goes: 1, ..Imported::default() }));
    }
}

#[test]
fn a_refused_import_changes_nothing() {
    for device in [Device::new(), Device::without_database()] {
        let (file, mut here) = (three_dailies(), Desk::on(device, "Bo"));
        here.device.upkeep(&mut here.library);
        let stores = |device: &Device| (device.snapshot(), device.database.rows.borrow().clone());
        let before = stores(&here.device);
        assert_eq!(here.import("name,score"), Err(Failure::NotAnExport));
        assert_eq!(here.import(r#"{"a":1}"#), Err(Failure::NotAnExport));
        assert_eq!(here.import(&file[..file.len() / 2]), Err(Failure::CutOff));
        assert_eq!(here.import(&file.replacen("},\n", "},,\n", 1)), Err(Failure::Malformed(2)));
        assert_eq!(here.import(&file.replacen("\"v\":3", "\"v\":4", 1)), Err(Failure::Newer));
        assert!(matches!(here.import(&file.replace("\"score\":3", "\"score\":1")), Err(Failure::Damaged(_))));
        here.device.quota.replace(here.device.used() + 400);
        if here.device.database.fault.get() == Fault::None {
            here.device.database.fault.set(Fault::RefusesAfter(3));
        }
        assert_eq!(here.import(&file), Err(Failure::NoRoom));
        assert_eq!((stores(&here.device), here.library.players().all().len()), (before, 1));
    }
}

#[test]
fn an_import_stands_once_the_archive_has_it() {
    let (file, device) = (three_dailies(), Device::new());
    device.begin_import::<Merged>(&mut device.tab(), &file).unwrap();
    let library = device.settled_tab();
    assert_eq!(stats(&library, library.players().all()[0].id, Kind::Daily).played, 3);
}

#[test]
fn nothing_is_imported_beside_an_archive_that_is_out_of_reach() {
    let (file, mut here) = (three_dailies(), Desk::of("Ann"));
    here.win();
    here.device.upkeep(&mut here.library);
    here.device.database.fault.set(Fault::Denied);
    assert_eq!(here.import(&file), Err(Failure::NoDatabase));
}

#[test]
fn a_player_matched_by_name_stays_one_player_under_any_name() {
    let (mut here, mut there) = (Desk::of("Ann"), Desk::of("ann"));
    here.take_from(&mut there);
    here.library.players_mut().rename(here.player, "Annie").unwrap();
    there.win();
    here.take_from(&mut there);
    assert_eq!(here.roster(), [("Annie".into(), 1)]);
    let mut third = Desk::of("Bo");
    third.take_from(&mut there);
    here.win();
    third.take_from(&mut here);
    assert_eq!(third.roster(), [("Bo".into(), 0), ("ann".into(), 2)]);
}

#[test]
fn a_player_merged_by_the_first_release_is_known_by_their_games() {
    let (mut here, mut there) = (Desk::of("Ann"), Desk::of("Ann"));
    there.win();
    here.take_from(&mut there);
    here.device.values.borrow_mut().retain(|key, _| !key.contains("alias"));
    here.library = here.device.tab();
    here.library.players_mut().rename(here.player, "Annie").unwrap();
    there.win();
    here.take_from(&mut there);
    assert_eq!(here.roster(), [("Annie".into(), 2)]);
}

#[test]
fn a_newcomer_who_took_a_players_old_name_is_someone_else() {
    let mut there = Desk::of("Ann");
    there.win();
    let mut here = Desk::on(imported(&there.export()).0, "Ann");
    there.library.players_mut().rename(there.player, "Annie").unwrap();
    there.player = sit(&mut there.library, "Ann");
    there.win();
    here.take_from(&mut there);
    assert_eq!(here.roster(), [("Ann".into(), 1), ("Ann (2)".into(), 1)]);
}

#[test]
fn an_edit_of_a_stage_arrives_and_the_version_before_it_never_comes_back() {
    let (mut here, mut there) = (Desk::of("Ann"), Desk::of("Ann"));
    for map in ["first", "second", "third"] {
        there.library.stages_mut().save(there.player, "Moat", map.into()).unwrap();
        assert_eq!([there.take_from(&mut here).stages, here.take_from(&mut there).stages], [0, 1]);
        assert_eq!([here.stages(), there.stages()], [[("Moat", map)]; 2]);
    }
}

#[test]
fn a_stage_or_draft_that_was_edited_on_both_devices_is_kept_in_both_versions() {
    let (mut here, mut there) = (Desk::of("Ann"), Desk::of("Ann"));
    there.library.stages_mut().save(there.player, "Moat", "first".into()).unwrap();
    there.library.settings_mut().set(raw_of(there.player, "draft"), "sketch".into());
    assert_eq!(here.take_from(&mut there).stages, 1);
    assert_eq!(here.library.settings().get(raw_of(here.player, "draft")), "sketch");
    here.library.stages_mut().save(here.player, "Moat", "old".into()).unwrap();
    there.library.stages_mut().save(there.player, "Moat", "new".into()).unwrap();
    there.library.settings_mut().set(raw_of(there.player, "draft"), "more".into());
    assert_eq!([(); 2].map(|()| here.take_from(&mut there).stages), [2, 0]);
    assert_eq!(here.stages(), [("Imported draft", "more"), ("Moat", "old"), ("Moat (2)", "new")]);
    for _ in 0..2 {
        there.take_from(&mut here);
        here.take_from(&mut there);
    }
    for desk in [here, there] {
        let mut maps: Vec<&str> = desk.stages().iter().map(|&(_, map)| map).collect();
        maps.sort_unstable();
        assert_eq!(maps, ["more", "new", "old", "sketch"]);
    }
}

#[test]
fn deleted_replays_that_come_back_are_counted() {
    for device in [Device::new(), Device::without_database()] {
        let mut here = Desk::on(device, "Ann");
        for _ in 0..3 {
            let mut game = open::<eggs::Round>(&mut here.library, here.player, &Address::Current);
            play_a_little(&mut game, &mut here.library);
            game.give_up(&mut here.library);
        }
        let file = here.export();
        pass(200 * HOUR);
        let (_, request) = here.library.upkeep().delete_old_replays();
        let _ = here.device.ask::<usize>(&request);
        assert_eq!([(); 2].map(|()| here.import(&file).unwrap().replays), [3, 0]);
    }
}

#[test]
fn settings_arrive_only_on_a_device_without_players() {
    let (mut here, mut there) = (Desk::of("Bo"), Desk::of("Ann"));
    there.library.settings_mut().set(raw("language"), "zh".into());
    there.library.settings_mut().set(LAST_EXPORT, Some(1));
    let summary = here.take_from(&mut there);
    assert!(
        summary.settings_left_out == ["language"]
            && !summary.settings_taken
            && here.library.settings().get(raw("language")).is_empty()
    );
    let (empty, summary) = imported(&there.export());
    assert!(summary.settings_taken && summary.settings_left_out.is_empty());
    assert_eq!(
        (empty.tab().settings().get(raw("language")), empty.tab().settings().get(LAST_EXPORT)),
        ("zh".into(), None)
    );
}

fn one_go_counts_across_devices<R: Bot>() {
    for address in [foreign_link::<R>(7), Address::Daily] {
        for device in [Device::new, Device::without_database] {
            let [mut here, mut there, mut third] = [(); 3].map(|()| Desk::on(device(), "Ann"));
            let mut game = open::<R>(&mut here.library, here.player, &address);
            play_a_little(&mut game, &mut here.library);
            let unfinished_copy = here.export();
            play_out(&mut game, &mut here.library);
            pass(1000);
            play_out(&mut open::<R>(&mut there.library, there.player, &address), &mut there.library);
            play_a_little(&mut open::<R>(&mut third.library, third.player, &address), &mut third.library);

            let (first, later) = (here.export(), there.export());
            for desk in [&mut here, &mut there, &mut third] {
                for file in [&later, &first, &unfinished_copy] {
                    desk.import(file).unwrap();
                }
                let (mut library, game_name) = (desk.device.tab(), R::GAME);
                assert_eq!(library.standings().career(desk.player, game_name).played(), 1);
                assert!(library.attempts().unfinished(desk.player, game_name).is_empty());
                let shown = desk.device.open::<R>(&mut library, desk.player, &address).unwrap();
                assert_eq!(shown.record().transcript, game.record().transcript);
                assert_eq!(shown.record().id, game.record().id);
            }
        }
    }
}

for_every_game!(one_go_counts_across_devices);

#[test]
fn an_import_is_told_of_every_setting_that_does_not_simply_fill_a_gap() {
    let Request::Import { rules, .. } = Device::new().tab().transfer().import_request(merge_rules(), "")
    else {
        panic!()
    };
    let mut told = Vec::from_iter(rules.into_iter().map(|(name, _)| name));
    let mut declared = Vec::new();
    for code in crate::shell::layers::code_of_all_modules() {
        for declaration in code.split(":: new (\"").skip(1).filter_map(|rest| rest.split(';').next()) {
            if declaration.contains("Merge ::") && !declaration.contains("FillsGap") {
                declared.push(declaration.split('"').next().unwrap().to_owned());
            }
        }
    }
    told.sort();
    declared.sort();
    assert_eq!((&told, told.len()), (&declared, 9));
}

#[test]
fn a_plain_copy_of_a_tape_does_not_replace_a_packed_one_that_has_come_further() {
    let device = crate::records::formats::device_holding(crate::records::formats::EXPORT_1);
    let mut library = device.tab();
    let ann = sit(&mut library, "Ann");
    let mut game = open::<Run<blocks::Blocks>>(&mut library, ann, &Address::Current);
    let plain = game.record().transcript.moves.clone();
    play_a_little(&mut game, &mut library);
    assert!(!plain.is_empty() && game.record().transcript.moves.starts_with("2."));
    assert_eq!(device.import(&mut library, crate::records::formats::EXPORT_1).unwrap().unfinished, 0);
    assert_eq!(library.games_mut().latest(game.record().id).as_ref(), Some(game.record()));
}
