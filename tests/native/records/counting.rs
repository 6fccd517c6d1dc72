//! What counts, and which game an address means: each rule for each of the four games.

use crate::bots::*;
use crate::support::*;
use bullpen::records::link::LinkError;
use bullpen::records::*;
use bullpen::rules::realtime::Run;
use bullpen::rules::{Rules, Transcript, blocks, tanks};

for_every_game!(
    every_kind_resumes_and_counts_by_its_rule,
    leaving_counts_only_after_the_first_move,
    a_finished_challenge_stays_finished,
    a_hint_before_the_first_move_stays_with_its_challenge,
    an_untouched_daily_moves_on_at_midnight,
    a_finished_daily_moves_on_at_midnight,
    a_daily_counts_for_the_date_of_its_first_move,
    anothers_game_names_its_owner_and_spoils_nothing,
    every_unfinished_game_can_be_continued_or_dropped,
    a_game_chosen_elsewhere_is_the_one_a_reload_finds,
    two_tabs_show_the_same_ending,
    a_visit_keeps_its_games_through_a_change_of_player,
);

for_main_games!(a_link_is_practice_for_its_maker_only);

fn ann_on_a_new_device() -> (Device, Library, Id) {
    let device = Device::new();
    let mut library = device.tab();
    let ann = sit(&mut library, "Ann");
    (device, library, ann)
}

fn kinds_counted<R: Rules>(library: &Library, player: Id) -> Vec<Kind> {
    in_store(library, player, R::GAME).iter().map(|record| record.kind).collect()
}

fn unfinished<R: Rules>(library: &Library, player: Id) -> Vec<Id> {
    library.attempts().unfinished(player, R::GAME).iter().map(|record| record.id).collect()
}

fn every_kind<R: Rules>() -> [(Address, Kind); 4] {
    [
        (Address::Current, Kind::Regular),
        (Address::Daily, Kind::Daily),
        (foreign_link::<R>(1), linked_kind::<R>()),
        (as_practice(&foreign_link::<R>(2)), Kind::Practice),
    ]
}

fn every_kind_resumes_and_counts_by_its_rule<R: Bot>() {
    let (device, mut library, ann) = ann_on_a_new_device();
    for (address, kind) in every_kind::<R>() {
        let mut game = open::<R>(&mut library, ann, &address);
        play_a_little(&mut game, &mut library);
        library = device.tab();
        let mut resumed = open::<R>(&mut library, ann, &address);
        assert_eq!((resumed.record(), resumed.record().kind), (game.record(), kind));
        assert!(resumed.is_at_stake());
        play_out(&mut resumed, &mut library);
        assert_eq!(resumed.take_change(), Some(Change::Ended));
    }
    assert_eq!(kinds_counted::<R>(&device.tab(), ann), [Kind::Regular, Kind::Daily, linked_kind::<R>()]);
    assert_eq!(unfinished::<R>(&device.tab(), ann), []);
}

fn leaving_counts_only_after_the_first_move<R: Bot>() {
    let (_, mut library, ann) = ann_on_a_new_device();
    for has_moved in [false, true] {
        for (address, _) in every_kind::<R>() {
            let mut game = open::<R>(&mut library, ann, &address);
            if has_moved {
                play_a_little(&mut game, &mut library);
            }
            game.start_anew(&mut library, Choice::Another);
        }
        let counted: &[Kind] =
            if has_moved { &[Kind::Regular, Kind::Daily, linked_kind::<R>()] } else { &[] };
        assert_eq!(kinds_counted::<R>(&library, ann), counted);
    }
    assert!(in_store(&library, ann, R::GAME).iter().all(|record| !record.outcome().unwrap().won));
}

fn a_finished_challenge_stays_finished<R: Bot>() {
    let (device, mut library, ann) = ann_on_a_new_device();
    let mut game = open::<R>(&mut library, ann, &foreign_link::<R>(1));
    play_out(&mut game, &mut library);
    for is_pruned in [false, true] {
        device.values.borrow_mut().retain(|key, _| !(is_pruned && key.starts_with("bullpen.replay.")));
        let again = open::<R>(&mut device.tab(), ann, &foreign_link::<R>(1));
        assert_eq!((again.record().id, again.outcome()), (game.record().id, game.outcome()));
    }
    assert_eq!(kinds_counted::<R>(&device.tab(), ann), [linked_kind::<R>()]);
}

fn a_link_is_practice_for_its_maker_only<R: Bot>() {
    let (device, mut library, ann) = ann_on_a_new_device();
    let mut game = open::<R>(&mut library, ann, &Address::Current);
    play_out(&mut game, &mut library);
    let (link, bo) = (game.make_challenge_link(&mut library, Signing::Unsigned), sit(&mut library, "Bo"));
    for player in [ann, bo] {
        let mut library = device.tab();
        play_out(&mut open::<R>(&mut library, player, &link), &mut library);
    }
    assert_eq!(kinds_counted::<R>(&device.tab(), ann), [Kind::Regular]);
    assert_eq!(kinds_counted::<R>(&device.tab(), bo), [linked_kind::<R>()]);
}

fn a_hint_before_the_first_move_stays_with_its_challenge<R: Bot>() {
    let (_, mut library, ann) = ann_on_a_new_device();
    open::<R>(&mut library, ann, &foreign_link::<R>(1)).note_hint(&mut library);
    open::<R>(&mut library, ann, &foreign_link::<R>(2));
    let mut game = open::<R>(&mut library, ann, &foreign_link::<R>(1));
    play_out(&mut game, &mut library);
    let stats = library.standings().in_mode(ann, &game.record().mode());
    assert!(game.record().hinted && stats.played == 1 && stats.best.is_none() && stats.streak == 0);
}

fn assert_is_daily_of<R: Rules>(game: &OpenGame<R>, number: usize) {
    assert_eq!(game.record().date, Some(day(number)));
    assert!(game.record().transcript.begins_like(&R::daily(day(number)).transcript()));
}

fn an_untouched_daily_moves_on_at_midnight<R: Bot>() {
    let (_, mut library, ann) = ann_on_a_new_device();
    let mut game = open::<R>(&mut library, ann, &Address::Daily);
    go_to_day(2);
    // No event has told the game of midnight: the move itself must notice.
    let first_move = R::daily(day(2)).few_moves().remove(0);
    game.play(&mut library, first_move).unwrap();
    play_out(&mut game, &mut library);
    assert_is_daily_of(&game, 2);
    assert_eq!(library.attempts().daily(ann, R::GAME, day(1)), None);
}

fn a_finished_daily_moves_on_at_midnight<R: Bot>() {
    let (_, mut library, ann) = ann_on_a_new_device();
    let mut game = open::<R>(&mut library, ann, &Address::Daily);
    play_out(&mut game, &mut library);
    assert_eq!((game.go_to(&mut library, Address::Daily), game.is_over()), (None, true));
    go_to_day(2);
    game.catch_up(&mut library);
    assert_is_daily_of(&game, 2);
    assert!(!game.is_over());
}

fn a_daily_counts_for_the_date_of_its_first_move<R: Bot>() {
    let (_, mut library, ann) = ann_on_a_new_device();
    let mut first = open::<R>(&mut library, ann, &Address::Daily);
    play_a_little(&mut first, &mut library);
    go_to_day(7);
    first.catch_up(&mut library);
    assert_is_daily_of(&first, 1);
    assert_is_daily_of(&open::<R>(&mut library, ann, &Address::Daily), 7);
    assert_eq!(library.attempts().earlier_daily(ann, R::GAME), Some((day(1), first.record().id)));
    let mut resumed = open::<R>(&mut library, ann, &Address::of_game(first.record().id));
    play_out(&mut resumed, &mut library);
    assert_is_daily_of(&resumed, 1);
    assert_eq!(library.attempts().earlier_daily(ann, R::GAME), None);
}

fn anothers_game_names_its_owner_and_spoils_nothing<R: Bot>() {
    let (_, mut library, ann) = ann_on_a_new_device();
    let bo = sit(&mut library, "Bo");
    let mut daily = open::<R>(&mut library, ann, &Address::Daily);
    let hers = Address::of_game(daily.record().id);
    let bo_looks =
        |library: &mut Library| OpenGame::<R>::open(library, bo, hers.clone()).map(|game| game.owner());
    play_a_little(&mut daily, &mut library);
    assert_eq!(bo_looks(&mut library), Err(OpenError::InProgress { owner: ann }));
    play_out(&mut daily, &mut library);
    assert!(
        matches!(bo_looks(&mut library), Err(OpenError::Spoiler(asked)) if asked.own_game == Address::Daily)
    );
    play_out(&mut open::<R>(&mut library, bo, &Address::Daily), &mut library);
    assert_eq!(bo_looks(&mut library), Ok(Owner::Player(ann)));
}

fn every_unfinished_game_can_be_continued_or_dropped<R: Bot>() {
    let (device, mut library, ann) = ann_on_a_new_device();
    let mut begun = Vec::new();
    for (address, _) in every_kind::<R>() {
        let mut game = open::<R>(&mut library, ann, &address);
        play_a_little(&mut game, &mut library);
        begun.push(game.record().id);
    }
    assert_eq!(unfinished::<R>(&library, ann), begun);
    for id in begun {
        let mut game = open::<R>(&mut library, ann, &Address::of_game(id));
        assert!(game.record().id == id && game.is_at_stake());
        game.drop_game(&mut library);
    }
    assert_eq!(kinds_counted::<R>(&library, ann), [Kind::Regular, Kind::Daily, linked_kind::<R>()]);
    // Games that are only looked at take each other's place.
    for seed in 10..20 {
        pass(24 * HOUR);
        for address in [Address::Daily, foreign_link::<R>(seed), as_practice(&foreign_link::<R>(seed))] {
            open::<R>(&mut library, ann, &address);
        }
    }
    assert_eq!(device.snapshot().keys().filter(|key| key.starts_with("bullpen.open.")).count(), 3);
}

fn a_game_chosen_elsewhere_is_the_one_a_reload_finds<R: Bot>() {
    let (device, mut library, ann) = ann_on_a_new_device();
    let mut waiting = open::<R>(&mut library, ann, &Address::Current);
    play_a_little(&mut waiting, &mut library);
    let mut challenge = open::<R>(&mut library, ann, &foreign_link::<R>(1));
    play_out(&mut challenge, &mut library);
    let (variant, start) = (R::Variant::default(), R::deal_daily(&mut HOST.dice()));
    assert_eq!(
        challenge.start_anew(&mut library, Choice::Start(variant, start.clone())),
        Some(Address::Current)
    );
    let reloaded = open::<R>(&mut device.tab(), ann, &Address::Current);
    assert_eq!(reloaded.record().transcript, R::begin(variant, start).transcript());
    assert_eq!(unfinished::<R>(&device.tab(), ann), [waiting.record().id]);
}

fn two_tabs_show_the_same_ending<R: Bot>() {
    let (device, mut first, ann) = ann_on_a_new_device();
    for (address, kind) in every_kind::<R>() {
        let mut here = open::<R>(&mut first, ann, &address);
        play_a_little(&mut here, &mut first);
        let (mut second, mut seen) = (device.tab(), device.events.borrow().len());
        let mut there = open::<R>(&mut second, ann, &address);
        play_out(&mut here, &mut first);
        // The second tab can see the result before the moves, which have a key of their own.
        let whole = device.snapshot();
        device.values.borrow_mut().retain(|key, _| !key.starts_with("bullpen.replay."));
        there.catch_up(&mut second);
        device.values.replace(whole);
        device.send_events(&mut second, &mut seen);
        there.give_up(&mut second);
        assert_eq!(there.outcome(), here.outcome(), "{kind:?}");
        assert_eq!(there.state().transcript(), here.state().transcript(), "{kind:?}");
    }
    assert_eq!(kinds_counted::<R>(&device.tab(), ann).len(), 3);
}

fn a_visit_keeps_its_games_through_a_change_of_player<R: Bot>() {
    let (_, mut library, ann) = ann_on_a_new_device();
    for name in ["Ann", "Bo", "Ann"] {
        library.visits().switch_to(None);
        let player = sit(&mut library, name);
        play_out(&mut open::<R>(&mut library, player, &Address::Current), &mut library);
    }
    let history = in_store(&library, ann, R::GAME);
    let visits: Vec<Id> = history.iter().map(|record| record.finish.as_ref().unwrap().visit).collect();
    assert_eq!(visits, [library.visit().id; 2]);
}

type Blocks = Run<blocks::Blocks>;

#[test]
fn a_link_to_blocks_practice_never_counts() {
    let (_, mut library, ann) = ann_on_a_new_device();
    let practice =
        Blocks::begin(blocks::Variant::Practice, Blocks::deal(blocks::Variant::Practice, &mut HOST.dice()));
    let mut game = open::<Blocks>(&mut library, ann, &Address::link(Blocks::GAME, &practice.transcript()));
    play_out(&mut game, &mut library);
    assert!(!game.counts() && kinds_counted::<Blocks>(&library, ann).is_empty());
}

fn a_replay_shows_its_mode_and_result<R: Bot>() {
    let (_, mut library, ann) = ann_on_a_new_device();
    let mut played = open::<R>(&mut library, ann, &Address::Current);
    play_out(&mut played, &mut library);
    let (replay, challenge) = (
        played.make_replay_link(&mut library, Signing::Unsigned),
        played.make_challenge_link(&mut library, Signing::Unsigned),
    );
    let (_, mut library, bo) = ann_on_a_new_device();
    let watched = open::<R>(&mut library, bo, &replay);
    assert_eq!((watched.record().mode(), watched.outcome()), (played.record().mode(), played.outcome()));
    assert!(watched.owner() == Owner::Sender && !watched.counts());
    assert_eq!(open::<R>(&mut library, bo, &challenge).record().kind, Kind::Practice);
    assert_eq!(kinds_counted::<R>(&library, bo), []);
}

#[test]
fn a_replay_shows_its_mode_and_result_and_turns_its_challenge_into_practice() {
    a_replay_shows_its_mode_and_result::<Blocks>();
    a_replay_shows_its_mode_and_result::<Run<tanks::Battle>>();
}

#[test]
fn a_link_from_newer_rules_says_so() {
    fn read<R: Rules>(start: &str) -> Option<LinkError> {
        let transcript =
            Transcript { variant: "a new mode".into(), start: start.into(), moves: String::new() };
        link::read::<R>(&link::encode(R::GAME, &transcript.into())).err()
    }
    assert_eq!(
        [read::<Blocks>("99:5"), read::<Run<tanks::Battle>>("99:anything at all")],
        [Some(LinkError::Newer); 2]
    );
}
