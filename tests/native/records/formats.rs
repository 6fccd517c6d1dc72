//! What players stored, exported or linked in each format version still opens, whole.

use crate::bots::*;
use crate::dailies;
use crate::database::ALL;
use crate::support::*;
use bullpen::records::{Address, Failure, Imported, Kind, Library, Record, STATISTICS_KEY, link};
use bullpen::rules::realtime::Run;
use bullpen::rules::{
    GAMES, Game, Rules, StoredOutcome, Transcript, blocks, eggs, engine_of, game_named, numbers, tanks,
};
use bullpen::ui::games::tanks::editor::draft::Draft;
use bullpen::ui::games::tanks::stars::Campaigns;
use bullpen::ui::play::partner;
use serde_json::Value;

pub const EXPORT_1: &str = include_str!("../../fixtures/export-1.json");
const FULL_EXPORT_1: &str = include_str!("../../fixtures/full-export-1.json");
const FULL_STORE_1: &str = include_str!("../../fixtures/full-store-1.json");
const FULL_EXPORT_2: &str = include_str!("../../fixtures/full-export-2.json");
const FULL_STORE_2: &str = include_str!("../../fixtures/full-store-2.json");

const FULL_EXPORT_3: &str = include_str!("../../fixtures/full-export-3.json");
const FULL_STORE_3: &str = include_str!("../../fixtures/full-store-3.json");

fn items(json: &str) -> Vec<Value> {
    serde_json::from_str(json).unwrap()
}

fn text(item: &Value, field: &str) -> String {
    item[field].as_str().unwrap_or_default().into()
}

fn transcript_in(item: &Value) -> Transcript {
    Transcript { variant: text(item, "variant"), start: text(item, "start"), moves: text(item, "moves") }
}

/// A device that holds an export's entries as its own.
pub fn device_holding(export: &str) -> Device {
    let (device, export) = (Device::new(), serde_json::from_str::<Value>(export).unwrap());
    let entries = export["entries"].as_object().unwrap().iter();
    device
        .values
        .borrow_mut()
        .extend(entries.map(|(key, value)| (format!("bullpen.{key}"), value.to_string())));
    device
}

fn full_device() -> Device {
    device_with(FULL_STORE_1)
}

fn device_with(store: &str) -> Device {
    let device = Device::new();
    device.values.replace(serde_json::from_str(store).unwrap());
    device
}

/// Each link's game and token, and what the fixture says of it.
pub fn links() -> Vec<(Game, String, Value)> {
    let read = |link: Value| {
        let address = text(&link, "address");
        let (path, query) = address.split_once('?').unwrap();
        let (Address::Link(token) | Address::Practice(token)) = Address::parse(query, &[]) else {
            panic!("{address}")
        };
        let side_game = query.split_once('&').map(|(name, _)| name);
        (game_named(side_game.unwrap_or(&path[2..])).unwrap(), token, link)
    };
    [
        include_str!("../../fixtures/links-1.json"),
        include_str!("../../fixtures/full-links-1.json"),
        include_str!("../../fixtures/full-links-2.json"),
        include_str!("../../fixtures/full-links-3.json"),
    ]
    .into_iter()
    .flat_map(items)
    .map(read)
    .collect()
}

/// Every game with its moves, finished or not.
pub fn games_in(device: &Device, library: &mut Library) -> Vec<Record> {
    let mut games = Vec::new();
    for player in library.players().all().iter().map(|player| player.id).collect::<Vec<_>>() {
        for &game in GAMES {
            games.extend(
                device.history(library, player, game, ALL).into_iter().filter(|record| record.game == game),
            );
            games.extend(library.attempts().unfinished(player, game));
        }
    }
    games.iter().filter_map(|record| device.whole_game(library, record)).collect()
}

/// An empty device, once it has imported a file.
pub fn imported(file: &str) -> (Device, Imported) {
    let device = Device::new();
    let imported = device.import(&mut device.tab(), file).unwrap();
    (device, imported)
}

fn assert_holds(device: &Device, finished: usize, unfinished: usize) {
    let library = &mut device.tab();
    assert_eq!(library.health().unreadable, 0);
    assert_eq!(
        library.players().all().iter().map(|player| &player.name).collect::<Vec<_>>(),
        ["Ann", "小明"]
    );
    assert_eq!(library.settings().get(raw("sound")), "muted");
    let games = games_in(device, library);
    assert_eq!(
        (games.len(), games.iter().filter(|record| record.is_finished()).count()),
        (finished + unfinished, finished)
    );
    for record in games {
        assert!(record.has_moves());
        assert_eq!(
            (engine_of(record.game).play_back)(&record.transcript),
            Ok(record.outcome().cloned()),
            "{}",
            record.id
        );
    }
}

#[test]
fn a_store_of_any_version_opens_before_and_after_it_moves() {
    for (device, finished, unfinished) in [
        (device_holding(EXPORT_1), 11, 4),
        (full_device(), 24, 16),
        (device_with(FULL_STORE_2), 30, 16),
        (device_with(FULL_STORE_3), 33, 18),
    ] {
        let before = device.snapshot();
        assert_holds(&device, finished, unfinished);
        assert_eq!(device.snapshot(), before);
        device.settled_tab();
        assert_holds(&device, finished, unfinished);
        let mut kept = before.iter().filter(|(key, _)| !key.starts_with("bullpen.replay."));
        assert!(kept.all(|(key, value)| device.snapshot().get(key) == Some(value)));
        assert_eq!(device.count_of("replay"), 0);
    }
    let library = device_holding(EXPORT_1).tab();
    assert_eq!(library.stages().of(library.players().all()[0].id)[0].name, "Moat | 护城河");
}

#[test]
fn an_export_of_any_version_imports_and_survives_another_export() {
    for (export, games, unfinished) in
        [(EXPORT_1, 11, 4), (FULL_EXPORT_1, 24, 16), (FULL_EXPORT_2, 30, 16), (FULL_EXPORT_3, 33, 18)]
    {
        for first in [Device::new(), Device::without_database()] {
            let added = first.import(&mut first.tab(), export).unwrap();
            assert_eq!((added.players, added.games, added.unfinished), (2, games, unfinished));
            assert_holds(&first, games, unfinished);
            assert_holds(&imported(&first.export(&mut first.tab())).0, games, unfinished);
        }
    }
}

#[test]
fn a_version_1_store_is_exported_as_version_3_with_the_starts_of_its_challenges() {
    let entries = |export: &str| serde_json::from_str::<Value>(export).unwrap()["entries"].take();
    let (device, original) = (full_device(), entries(FULL_EXPORT_1));
    let mut expected = original.clone();
    for (key, result) in expected.as_object_mut().unwrap() {
        result["v"] = 3.into();
        if let Some(replay) = original[key.replace("result.", "replay.")]["value"].as_str()
            && result["kind"] == "challenge"
        {
            result["start"] = replay.split_once('|').unwrap().0.into();
        }
    }
    expected["setting.archived"] = serde_json::json!({ "v": 3, "value": "yes" });
    assert_eq!(entries(&device.export(&mut device.tab())), expected);
}

fn unfinished_games_go_on<R: Bot>() {
    let mut library = full_device().tab();
    let ann = sit(&mut library, "Ann");
    let waiting = library.attempts().unfinished(ann, R::GAME);
    let kinds: Vec<Kind> = waiting.iter().map(|record| record.kind).collect();
    assert_eq!(kinds, [Kind::Regular, Kind::Daily, Kind::Challenge, Kind::Practice]);
    for record in waiting {
        let mut game = open::<R>(&mut library, ann, &Address::of_game(record.id));
        assert_eq!(game.record(), &*record);
        assert_eq!(R::read(&record.transcript).unwrap().transcript(), game.state().transcript());
        assert_eq!(game.side_state().to_string(), record.side_state);
        play_out(&mut game, &mut library);
    }
    assert_eq!(in_store(&library, ann, R::GAME).len(), 6);
}

for_main_games!(unfinished_games_go_on);

/// Only Tanks needs its rules for that: they give a daily's map.
fn read_link(game: Game, token: &str) -> link::Link {
    if game == tanks::GAME {
        return link::read::<Run<tanks::Battle>>(token).unwrap();
    }
    link::decode(game, token).unwrap()
}

#[test]
fn links_of_any_version_open_and_replay_to_their_scores() {
    assert_eq!(links().len(), 26 + 48 + 50);
    for (game, token, expected) in links() {
        let link = read_link(game, &token);
        assert_eq!(link.sender.as_ref().map(|sender| sender.name.as_str()), expected["sender"].as_str());
        let transcript = &link.transcript;
        let score = (engine_of(game).play_back)(transcript).unwrap().map(|outcome| outcome.score.into());
        assert_eq!(score, expected["score"].as_u64());
        assert!(expected["start"].is_null() || transcript.begins_like(&transcript_in(&expected)));
        assert_eq!(read_link(game, &link::encode(game, &link)), link);
    }
}

#[test]
fn tapes_of_any_version_end_as_they_did() {
    let versions = [
        include_str!("../../fixtures/tapes-1.json"),
        include_str!("../../fixtures/tapes-2.json"),
        include_str!("../../fixtures/tapes-3.json"),
    ]
    .map(items);
    // Three for each Blocks variant, one for each Tanks stage, difficulty and crew, and five of what version 2
    // added. Version 3 adds each rival of Versus, and a stage with a name.
    assert_eq!(
        versions.each_ref().map(Vec::len),
        [3 * 22 + 12 * 3 * 3, 3 * 27 + 12 * 3 * 3 + 5, 3 * 27 + 12 * 3 * 3 + 5 + 9]
    );
    for tape in versions.concat() {
        let number = |field: &str| tape[field].as_u64().unwrap() as u32;
        let expected = StoredOutcome {
            won: tape["won"] == true,
            drawn: false,
            score: number("score"),
            millis: number("millis"),
            figures: serde_json::from_value(tape["figures"].clone()).unwrap(),
        };
        let game = game_named(&text(&tape, "game")).unwrap();
        let mut outcome = (engine_of(game).play_back)(&transcript_in(&tape)).unwrap().unwrap();
        // A dig race that is lost also tells the rows left, which version 2 did not.
        if text(&tape, "variant").starts_with("dig") && !outcome.won && text(&tape, "start").starts_with("2:")
        {
            outcome.figures.truncate(outcome.figures.len() - 2);
        }
        assert_eq!(outcome, expected, "{} {}", tape["variant"], tape["start"]);
    }
}

#[test]
fn a_version_2_store_keeps_its_rivals_its_seats_and_its_late_daily() {
    for device in [device_with(FULL_STORE_2), imported(FULL_EXPORT_2).0] {
        let library = &mut device.settled_tab();
        let games = games_in(&device, library);
        let count = |is_so: fn(&&Record) -> bool| games.iter().filter(is_so).count();
        assert_eq!([count(|game| game.in_second_seat), count(|game| game.late)], [2, 1]);
        let [ann, ming] = ["Ann", "小明"].map(|name| sit(library, name));
        let rivals =
            Vec::from_iter(library.rivals().of(ann).into_iter().map(|(name, score)| (name, score.played())));
        assert_eq!((rivals, partner(library, ann)), (vec![("Bo".into(), 8), ("小明".into(), 1)], Some(ming)));
    }
}

#[test]
fn a_version_3_store_keeps_its_stars_its_matches_and_the_editors_undo() {
    for device in [device_with(FULL_STORE_3), imported(FULL_EXPORT_3).0] {
        let library = &mut device.settled_tab();
        let [ann, ming] = ["Ann", "小明"].map(|name| sit(library, name));
        assert!(Campaigns::of(library, ann).has("easy-ally".parse().unwrap(), 1, tanks::Star::Cleared));
        assert_eq!(library.standings().career(ming, blocks::versus::GAME).modes[0].won, 1);
        assert_eq!(Draft::latest(library, ann).label.name, "Moat");
    }
    let library = &mut device_with(FULL_STORE_3).tab();
    let ann = sit(library, "Ann");
    let mut draft = Draft::latest(library, ann);
    draft.undo(library);
    assert_eq!(draft.stage, tanks::Stage::EMPTY);
}

#[test]
fn the_statistics_of_version_4_say_what_their_results_add_up_to() {
    let (whole, summed) = (device_with(FULL_STORE_3), device_with(FULL_STORE_3));
    summed.values.borrow_mut().retain(|key, _| !key.starts_with("bullpen.result."));
    let statistics = include_str!("../../fixtures/statistics-4.json");
    summed.values.borrow_mut().insert("bullpen-statistics-4".into(), statistics.into());
    let ann = sit(&mut whole.tab(), "Ann");
    for &game in GAMES {
        assert_eq!(summed.tab().standings().career(ann, game), whole.tab().standings().career(ann, game));
    }
}

#[test]
fn the_dailies_of_2026_and_2027_are_those_of_version_1() {
    assert_eq!(dailies::digests(), items(include_str!("../../fixtures/dailies-1.json")));
}

#[test]
fn each_game_has_its_own_name_and_series_of_dailies() {
    for (index, game) in GAMES.iter().enumerate() {
        assert!(GAMES[..index].iter().all(|other| other != game && other.name != game.name), "{game:?}");
    }
}

#[test]
fn the_crash_screens_copy_of_a_damaged_store_imports_what_is_sound() {
    let copy = EXPORT_1.replacen(r#""entries":{"#, r#""unchecked":true,"entries":{"result.x":{"v":9},"#, 1);
    assert_holds(&imported(&copy).0, 11, 4);
    let device = Device::new();
    assert_eq!(
        device.import(&mut device.tab(), &copy.replace("unchecked", "other")),
        Err(Failure::Damaged("result.x".into()))
    );
}

#[test]
fn each_games_info_agrees_with_its_rules() {
    fn check<R: Rules>() {
        assert_eq!(R::GAME.default_variant, R::Variant::default().to_string());
        assert!(GAMES.contains(&R::GAME) && engine_of(R::GAME).game == R::GAME);
    }
    check::<numbers::Round>();
    check::<numbers::duel::Duel>();
    check::<numbers::puzzle::Puzzle>();
    check::<eggs::Round>();
    check::<Run<blocks::Blocks>>();
    check::<Run<blocks::versus::Contest>>();
    check::<Run<tanks::Battle>>();
}

#[test]
fn the_statistics_of_format_2_serve_at_once_and_move_to_a_key_with_their_version() {
    let device = device_with(FULL_STORE_2);
    let mut library = device.settled_tab();
    let ann = sit(&mut library, "Ann");
    let statistics = device.values.borrow_mut().remove(STATISTICS_KEY).unwrap();
    device.values.borrow_mut().insert("bullpen-statistics".into(), statistics.replacen("[4", "[3", 1));
    device.values.borrow_mut().retain(|key, _| !key.starts_with("bullpen.result."));
    let mut upgraded = device.tab();
    assert_eq!(
        upgraded.standings().career(ann, numbers::GAME),
        library.standings().career(ann, numbers::GAME)
    );
    play_out(&mut open::<numbers::Round>(&mut upgraded, ann, &Address::Current), &mut upgraded);
    device.upkeep(&mut upgraded);
    let keys = Vec::from_iter(device.snapshot().into_keys().filter(|key| key.contains("statistics")));
    assert_eq!(keys, [STATISTICS_KEY]);
    assert!(
        device.snapshot()[STATISTICS_KEY]
            .starts_with(&format!("[{},", STATISTICS_KEY.rsplit('-').next().unwrap()))
    );
}
