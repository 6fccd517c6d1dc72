use crate::bots::*;
use crate::numbers::rules::code;
use crate::records::formats::imported;
use crate::records::samples::plant;
use crate::support::*;
use bullpen::records::stats::*;
use bullpen::records::*;
use bullpen::rules::numbers::Wins;
use bullpen::rules::numbers::*;
use bullpen::rules::realtime::Run;
use bullpen::rules::{Dice, Game, Rank, Rules, Transcript, blocks};
use serde_json::json;
use std::cmp::Reverse;
use std::rc::Rc;

pub const NUMBERS: Game = Round::GAME;

fn start() -> Transcript {
    Round::begin(Variant::CLASSIC, code("1358")).transcript()
}

/// Wins in `guesses`, or with 0 gives up.
pub fn play(library: &mut Library, player: Id, address: Address, guesses: usize, hinted: bool) {
    let mut game = open::<Round>(library, player, &address);
    if hinted {
        game.note_hint(library);
    }
    for _ in 1..guesses {
        play_a_little(&mut game, library);
    }
    if guesses == 0 { game.give_up(library) } else { play_out(&mut game, library) }
}

pub fn win_daily(library: &mut Library, player: Id, day: u64, guesses: usize) {
    go_to_day(day);
    play(library, player, Address::Daily, guesses, false);
}

pub fn stats(library: &Library, player: Id, kind: Kind) -> ModeStats {
    library.standings().in_mode(player, &Mode::standard(NUMBERS, kind))
}

fn played(library: &Library, player: Id) -> usize {
    in_store(library, player, NUMBERS).len()
}

#[test]
fn names() {
    let mut library = Device::new().tab();
    let zoe = library.players_mut().enrol("Zoë Li").unwrap();
    assert_eq!(library.players_mut().enrol("\u{FEFF} ZOË  li\u{3000}"), Ok(zoe));
    for invisible in [" \t", "\u{200D}", "\u{3164}", "\u{2800} \u{FE0F}\u{AD}"] {
        assert_eq!(library.players_mut().enrol(invisible), Err(NameError::Empty));
    }
    let family = library.players_mut().enrol("👩\u{200D}👧").unwrap();
    assert_eq!(library.players().name_of(family), "👩\u{200D}👧");
    assert_eq!(library.players_mut().enrol(&"猜".repeat(41)), Err(NameError::TooLong));
    let other = library.players_mut().enrol(&"猜".repeat(40)).unwrap();
    assert_eq!(library.players_mut().rename(other, "zoë li"), Err(NameError::Taken));
    assert_eq!(library.players_mut().rename(zoe, "ZOË LI"), Ok(()));
}

#[test]
fn a_stored_name_that_shows_nothing_stays_readable() {
    let device = Device::new();
    device
        .values
        .borrow_mut()
        .insert("bullpen.player.00000000000a".into(), r#"{"v":1,"value":"\u3164"}"#.into());
    assert_eq!((device.tab().players().all().len(), device.tab().health().unreadable), (1, 0));
}

#[test]
fn hints_and_practice_set_no_figures() {
    let mut library = Device::new().tab();
    let ann = sit(&mut library, "Ann");
    for (guesses, hinted) in [(4, false), (1, true), (6, false), (0, false), (5, false)] {
        play(&mut library, ann, Address::Current, guesses, hinted);
    }
    play(&mut library, ann, Address::practice(NUMBERS, &start()), 1, false);
    let stats = stats(&library, ann, Kind::Regular);
    assert_eq!((stats.played, stats.won, stats.streak, stats.best_streak), (5, 4, 1, 2));
    assert_eq!(stats.totals::<Wins>().mean_guesses(), Some(5.0));
    assert_eq!(played(&library, ann), 5);
}

#[test]
fn ranking_is_by_wins_then_mean_guesses() {
    let mut library = Device::new().tab();
    for (name, games) in
        [("Ann", vec![]), ("Bo", vec![6]), ("Cy", vec![3, 0]), ("Di", vec![8, 8]), ("Ed", vec![0])]
    {
        let player = sit(&mut library, name);
        for guesses in games {
            play(&mut library, player, Address::Current, guesses, false);
        }
    }
    let ranking = library.standings().ranking(&Mode::standard(NUMBERS, Kind::Regular));
    assert_eq!(
        ranking.iter().map(|(player, _)| library.players().name_of(*player)).collect::<Vec<_>>(),
        ["Di", "Cy", "Bo", "Ed", "Ann"]
    );
}

#[test]
fn names_are_in_order_by_all_their_letters() {
    let mut library = Device::new().tab();
    for name in ["Alexandria", "Alexandrea", "Alexandra"] {
        sit(&mut library, name);
    }
    let names: Vec<&str> = library.players().all().iter().map(|player| player.name.as_str()).collect();
    assert_eq!(names, ["Alexandra", "Alexandrea", "Alexandria"]);
}

#[test]
fn a_daily_streak_lasts_until_a_day_is_missed() {
    let mut library = Device::new().tab();
    let ann = sit(&mut library, "Ann");
    win_daily(&mut library, ann, 1, 3);
    win_daily(&mut library, ann, 2, 3);
    for (today, streak) in [(3, 2), (4, 0)] {
        go_to_day(today);
        assert_eq!(stats(&library, ann, Kind::Daily).streak, streak);
    }
}

#[test]
fn a_sprints_best_is_a_time_and_never_meets_a_score() {
    let (device, game) = (Device::new(), Run::<blocks::Blocks>::GAME);
    let ann = sit(&mut device.tab(), "Ann");
    for (number, variant) in [(1, "marathon-1"), (2, "sprint")] {
        let result = json!({ "game": "blocks", "variant": variant, "won": true, "score": 900 * number, "millis": 41_250 });
        plant(&device, ann, number, result);
    }
    let bests = best_ranks(game, &device.tab().standings().career(ann, game).modes);
    assert_eq!(bests, [Rank::Points(Reverse(900)), Rank::Millis(41_250)]);
}

#[test]
fn a_full_store_keeps_games_in_memory_until_there_is_room() {
    let device = Device::without_database();
    let mut library = device.tab();
    let ann = sit(&mut library, "Ann");
    device.quota.replace(device.used());
    play(&mut library, ann, Address::Current, 3, false);
    assert!(library.health().full && device.export(&mut library).contains("result."));
    device.quota.replace(usize::MAX);
    play(&mut library, ann, Address::Current, 4, false);
    assert!(!library.health().full);
    assert_eq!(played(&device.tab(), ann), 2);
}

#[test]
fn what_cannot_be_read_is_reported_and_kept() {
    let device = Device::new();
    let strangers = [
        ("bullpen.setting.theme", "{oops"),
        ("bullpen.player.00000000000a", r#"{"v":4,"value":"Bo"}"#),
        ("other.site", "1"),
    ];
    device.values.borrow_mut().extend(strangers.map(|(key, value)| (key.into(), value.into())));
    let mut library = device.tab();
    assert_eq!(library.health().unreadable, 2);
    library.settings_mut().set(raw("theme"), "dark".into());
    library.delete_player("00000000000a".parse().unwrap());
    assert_eq!(device.tab().settings().get(raw("theme")), "dark");
    assert!(strangers.iter().all(|(_, value)| device.snapshot().values().any(|kept| kept == value)));
    let export = device.export(&mut library);
    assert!(export.contains("{oops") && imported(&export).1.settings_taken);
}

#[test]
fn a_visit_outlasts_reloads_but_not_a_night() {
    let (device, resumed) = (Device::new(), |mut tab: Library, of_this_tab: Option<&str>| {
        tab.visits().resume(of_this_tab);
        tab.visit()
    });
    let mut library = device.tab();
    sit(&mut library, "Ann");
    let visit = library.visit();
    assert_eq!(resumed(device.tab(), None), visit);
    pass(8 * HOUR);
    assert_eq!(resumed(device.tab(), Some(&visit.to_string())), visit);
    let next = resumed(device.tab(), None);
    assert!(next.player == visit.player && next.id != visit.id);
}

#[test]
fn whatever_is_newly_unsaved_is_a_new_refusal() {
    let device = Device::without_database();
    let mut library = device.tab();
    let ann = sit(&mut library, "Ann");
    let mut game = open::<Round>(&mut library, ann, &Address::Current);
    device.quota.replace(device.used());
    let mut seen = library.health().refusals;
    let mut is_news = |library: &Library| std::mem::replace(&mut seen, library.health().refusals) != seen;
    play_a_little(&mut game, &mut library);
    assert!(is_news(&library));
    play_a_little(&mut game, &mut library);
    assert!(!is_news(&library));
    play_out(&mut game, &mut library);
    assert!(is_news(&library));
    for answers in ["0123:1A1B", "0123:1A1B 0145:0A0B"] {
        library.settings_mut().set(raw_of(ann, "think"), answers.repeat(30));
        assert!(is_news(&library));
    }
    let stage = library.stages_mut().save(ann, "Moat", "#".repeat(999)).unwrap();
    assert!(is_news(&library) && !library.stages().is_stored(stage.id));
}

#[test]
fn a_game_under_a_wrong_clock_costs_one_odd_date() {
    for device in [Device::new(), Device::without_database()] {
        go_to_day(1);
        let mut library = device.tab();
        let ann = sit(&mut library, "Ann");
        win_daily(&mut library, ann, 1, 3);
        win_daily(&mut library, ann, 3500, 3);
        play(&mut library, ann, Address::Current, 0, false);
        play_a_little(&mut open::<Round>(&mut library, ann, &Address::Current), &mut library);
        device.upkeep(&mut library);
        win_daily(&mut library, ann, 2, 3);
        play(&mut library, ann, Address::Current, 1, false);
        win_daily(&mut library, ann, 3, 3);
        for library in [library, device.settled_tab()] {
            let is_odd = |record: &Rc<Record>| record.at > (HOST.now)();
            let odd: Vec<bool> = in_store(&library, ann, NUMBERS).iter().map(is_odd).collect();
            assert_eq!(odd, [false, true, true, false, false, false]);
            assert_eq!([Kind::Daily, Kind::Regular].map(|kind| stats(&library, ann, kind).streak), [3, 1]);
        }
    }
}

#[test]
fn links_hide_their_game_and_notice_any_damage() {
    let (transcript, mut dice) = (start(), Dice::new(5));
    let token = link::encode(NUMBERS, &transcript.clone().into());
    assert!(!token.contains("1358"));
    assert_eq!(
        link::decode(NUMBERS, &format!("{} {}.", &token[..9], &token[9..])),
        Ok(transcript.clone().into())
    );
    for _ in 0..5000 {
        let decoded = link::decode(NUMBERS, &damage(&token, &mut dice));
        assert!(decoded == Err(link::LinkError::Damaged) || decoded == Ok(transcript.clone().into()));
    }
    let impossible = Transcript { start: "1111".into(), ..transcript };
    assert_eq!(
        link::read::<Round>(&link::encode(NUMBERS, &impossible.into())),
        Err(link::LinkError::Damaged)
    );
}
