use crate::{bots::*, numbers::code, support::*};
use bullpen::{
    records::{stats::*, *},
    rules::{Dice, Game, Rank, Rules, Transcript, blocks, numbers::*, realtime::Run},
};
use std::cmp::Reverse;

const NUMBERS: Game = Game::of::<Round>();

fn start() -> Transcript {
    Round::begin(Variant::CLASSIC, code("1358")).transcript()
}

/// Wins in `guesses`, or with 0 gives up.
fn play(library: &mut Library, player: Id, address: Address, guesses: usize, hinted: bool) {
    let mut game = open::<Round>(library, player, &address);
    if hinted {
        game.note_hint(library);
    }
    for _ in 1..guesses {
        play_a_little(&mut game, library);
    }
    if guesses == 0 { game.give_up(library) } else { play_out(&mut game, library) }
}

fn win_daily(library: &mut Library, player: Id, day: u64, guesses: usize) {
    go_to_day(day);
    play(library, player, Address::Daily, guesses, false);
}

fn stats(library: &Library, player: Id, kind: Kind) -> Stats<Round> {
    library.stats(player, &Mode::standard(NUMBERS, kind))
}

fn played(library: &Library, player: Id) -> usize {
    library.history(player, NUMBERS).len()
}

#[test]
fn names() {
    let mut library = Device::new().tab();
    let zoe = library.enrol("Zoë Li").unwrap();
    assert_eq!(library.enrol("\u{FEFF} ZOË  li\u{3000}"), Ok(zoe));
    assert_eq!(library.enrol(" \t"), Err(NameError::Empty));
    assert_eq!(library.enrol(&"猜".repeat(41)), Err(NameError::TooLong));
    let other = library.enrol(&"猜".repeat(40)).unwrap();
    assert_eq!(library.rename(other, "zoë li"), Err(NameError::Taken));
    assert_eq!(library.rename(zoe, "ZOË LI"), Ok(()));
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
    assert_eq!(stats.totals.mean_guesses(), Some(5.0));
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
    let ranking = library.ranking::<Round>(&Mode::standard(NUMBERS, Kind::Regular));
    assert_eq!(
        ranking.iter().map(|(player, _)| player.name.as_str()).collect::<Vec<_>>(),
        ["Di", "Cy", "Bo", "Ed", "Ann"]
    );
}

#[test]
fn names_are_in_order_by_all_their_letters() {
    let mut library = Device::new().tab();
    for name in ["Alexandria", "Alexandrea", "Alexandra"] {
        sit(&mut library, name);
    }
    let names: Vec<&str> = library.players().iter().map(|player| player.name.as_str()).collect();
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
    let mut library = Device::new().tab();
    let (ann, game) = (sit(&mut library, "Ann"), Game::of::<Run<blocks::Blocks>>());
    let mut marathon = open::<Run<blocks::Blocks>>(&mut library, ann, &Address::Current);
    play_out(&mut marathon, &mut library);
    let points = marathon.outcome().unwrap().points;
    let (mut history, mut sprint) = (library.history(ann, game), marathon.record().clone());
    sprint.transcript.variant = "sprint".into();
    let outcome = &mut sprint.finish.as_mut().unwrap().outcome;
    (outcome.won, outcome.score, outcome.millis) = (true, 99_999, 41_250);
    history.push(sprint.into());
    assert_eq!(best_ranks(&history), [Rank::Points(Reverse(points)), Rank::Millis(41_250)]);
}

#[test]
fn a_full_store_keeps_games_in_memory_until_there_is_room() {
    let device = Device::new();
    let mut library = device.tab();
    let ann = sit(&mut library, "Ann");
    device.quota.replace(device.used());
    play(&mut library, ann, Address::Current, 3, false);
    assert!(library.health().full && library.export().contains("result."));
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
        ("bullpen.player.00000000000a", r#"{"v":2,"value":"Bo"}"#),
        ("other.site", "1"),
    ];
    device.values.borrow_mut().extend(strangers.map(|(key, value)| (key.into(), value.into())));
    let mut library = device.tab();
    assert_eq!(library.health().unreadable, 2);
    library.set_setting("theme", "dark");
    library.delete_player("00000000000a".parse().unwrap());
    assert_eq!(device.tab().setting("theme"), "dark");
    assert!(strangers.iter().all(|(_, value)| device.snapshot().values().any(|kept| kept == value)));
    assert!(Device::new().tab().import(&library.export()).is_ok());
}

#[test]
fn a_visit_outlasts_reloads_but_not_a_night() {
    let (device, resumed) = (Device::new(), |mut tab: Library, of_this_tab: Option<&str>| {
        tab.resume_visit(of_this_tab);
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

fn export_of_three_dailies() -> String {
    let mut library = Device::new().tab();
    let ann = sit(&mut library, "ANN");
    for day in 1..=3 {
        win_daily(&mut library, ann, day, 3);
    }
    library.export()
}

#[test]
fn importing_merges_once_and_keeps_the_streak() {
    let (file, device) = (export_of_three_dailies(), Device::new());
    let mut library = device.tab();
    let ann = sit(&mut library, "ann");
    for day in 3..=4 {
        win_daily(&mut library, ann, day, 5);
    }
    assert_eq!(library.import(&file), Ok(Imported { players: 0, games: 3 }));
    let before = device.snapshot();
    assert_eq!(library.import(&format!("\u{FEFF}{}", file.replace('\n', "\r\n"))), Ok(Imported::default()));
    assert_eq!(device.snapshot(), before);
    let stats = stats(&device.tab(), ann, Kind::Daily);
    assert_eq!((stats.played, stats.streak), (4, 4));
}

#[test]
fn a_refused_import_changes_nothing() {
    let (file, device) = (export_of_three_dailies(), Device::new());
    let mut library = device.tab();
    sit(&mut library, "Bo");
    let before = device.snapshot();
    assert_eq!(library.import("name,score"), Err(ImportError::NotAnExport));
    assert_eq!(library.import(r#"{"a":1}"#), Err(ImportError::NotAnExport));
    assert_eq!(library.import(&file[..file.len() / 2]), Err(ImportError::CutOff));
    assert_eq!(library.import(&file.replacen("\"v\":1", "\"v\":2", 1)), Err(ImportError::Newer));
    assert_eq!(library.import(&" ".repeat(MAX_IMPORT_BYTES + 1)), Err(ImportError::TooLarge));
    assert!(matches!(
        library.import(&file.replace("\"score\":3", "\"score\":1")),
        Err(ImportError::Damaged(_))
    ));
    device.quota.replace(device.used() + 400);
    assert_eq!(library.import(&file), Err(ImportError::NoRoom));
    assert_eq!((device.snapshot(), library.players().len()), (before, 1));
}

#[test]
fn links_hide_their_game_and_notice_any_damage() {
    let (transcript, mut dice) = (start(), Dice::new(5));
    let token = link::encode(NUMBERS, &transcript);
    assert!(!token.contains("1358"));
    assert_eq!(link::decode(NUMBERS, &format!("{} {}.", &token[..9], &token[9..])), Ok(transcript.clone()));
    for _ in 0..5000 {
        let decoded = link::decode(NUMBERS, &damage(&token, &mut dice));
        assert!(decoded == Err(link::LinkError::Damaged) || decoded == Ok(transcript.clone()));
    }
    let impossible = Transcript { start: "1111".into(), ..transcript };
    assert_eq!(link::decode(NUMBERS, &link::encode(NUMBERS, &impossible)), Err(link::LinkError::Damaged));
}

#[test]
fn replays_keep_to_their_budget_with_bests_and_recent_games_first() {
    let device = Device::new();
    let ann = sit(&mut device.tab(), "Ann");
    let ids: Vec<String> = (1..=5).map(|number| format!("{number:012}")).collect();
    for (at, (id, millis)) in ids.iter().zip([50, 10, 60, 70, 80]).enumerate() {
        let result = serde_json::json!({
            "v": 1, "player": ann.to_string(), "game": "eggs", "variant": "16x10x25", "at": at, "sitting": id,
            "won": true, "millis": millis,
        });
        let replay =
            serde_json::json!({ "v": 1, "value": format!("|{}", "x".repeat(REPLAY_BUDGET / 3 - 500)) });
        let entries = [
            (format!("bullpen.result.{id}"), result.to_string()),
            (format!("bullpen.replay.{id}"), replay.to_string()),
        ];
        device.values.borrow_mut().extend(entries);
    }
    let mut library = device.tab();
    play_out(&mut open::<Run<blocks::Blocks>>(&mut library, ann, &Address::Current), &mut library);
    let kept: Vec<bool> =
        ids.iter().map(|id| library.latest(id.parse().unwrap()).unwrap().has_moves()).collect();
    assert_eq!(kept, [false, true, false, true, true]);
}
