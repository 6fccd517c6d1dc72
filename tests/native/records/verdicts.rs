//! Nothing counts that its player has seen before, and whatever would show it asks first.

use crate::bots::*;
use crate::desk::Desk;
use crate::numbers::rules::code;
use crate::support::*;
use bullpen::records::link::{self, Link};
use bullpen::records::*;
use bullpen::rules::realtime::Run;
use bullpen::rules::{Rules, blocks, eggs, numbers, tanks};

type Blocks = Run<blocks::Blocks>;
type Tanks = Run<tanks::Battle>;

for_main_games!(
    a_link_from_practice_is_practice_with_no_result_to_beat,
    a_daily_that_comes_a_day_early_is_that_days_and_counts_once,
    anothers_past_daily_asks_first_and_spends_the_day,
    the_maker_of_a_start_is_shown_the_game_that_comes_back,
    practice_from_a_daily_asks_a_friend_first,
    an_answer_that_shows_a_game_from_another_device_makes_its_start_known,
);

fn a_link_from_practice_is_practice_with_no_result_to_beat<R: Bot>() {
    let [mut ann, mut bo] = ["Ann", "Bo"].map(Desk::of);
    let mut lost = ann.play::<R>(&foreign_link::<R>(1), false);
    let again = lost.practise_from(&mut ann.library, lost.state().afresh()).unwrap();
    let hers = ann.play::<R>(&again, true);
    assert!(!hers.can_be_signed());
    let his = bo.play::<R>(&ann.sign(&hers), false);
    assert_eq!((his.why_not_counted(), his.rival()), (Some(Reason::Shared), None));
    assert_eq!(ann.open::<R>(&bo.sign(&his)).rival(), None);
    assert_eq!((ann.rivals(), bo.rivals(), bo.played(R::GAME)), (vec![], vec![], 0));
    assert_eq!(bo.open::<R>(&foreign_link::<R>(1)).why_not_counted(), Some(Reason::Seen));
}

fn a_daily_that_comes_a_day_early_is_that_days_and_counts_once<R: Bot>() {
    let [mut ann, mut bo] = ["Ann", "Bo"].map(Desk::of);
    let streak = |desk: &Desk| {
        desk.library.standings().in_mode(desk.player, &Mode::standard(R::GAME, Kind::Daily)).streak
    };
    go_to_day(4);
    let hers = ann.play::<R>(&Address::Daily, true);
    let link = ann.sign(&hers);
    for number in [1, 2] {
        go_to_day(number);
        bo.play::<R>(&Address::Daily, true);
    }
    go_to_day(3);
    let begun = bo.begin::<R>(&link);
    assert_eq!((begun.record().kind, begun.record().date), (Kind::Daily, Some(day(4))));
    let mut early = Desk::on(crate::records::formats::imported(&bo.export()).0, "Bo");
    early.play::<R>(&link, true);
    assert_eq!(streak(&early), 2);

    bo.play::<R>(&Address::Daily, true);
    go_to_day(4);
    for address in [&link, &Address::Daily] {
        assert_eq!(bo.open::<R>(address).record(), begun.record());
    }
    assert!(!bo.play::<R>(&Address::Daily, true).record().late);
    assert_eq!((bo.played(R::GAME), streak(&bo), bo.rivals()[0].1.played()), (4, 4, 1));
}

fn anothers_past_daily_asks_first_and_spends_the_day<R: Bot>() {
    let mut desk = Desk::of("Ann");
    let hers = Address::of_game(desk.play::<R>(&Address::Daily, true).record().id);
    go_to_day(2);
    let (ann, bo) = (desk.player, desk.switch_to("Bo"));
    let spoiler = desk.spoiler::<R>(&hers);
    assert_eq!((spoiler.owner, &spoiler.own_game), (Owner::Player(ann), &Address::daily_of(day(1))));
    assert!(
        desk.open::<R>(&spoiler.own_game).counts() && !desk.library.attempts().is_spent(bo, R::GAME, day(1))
    );
    spoiler.accept(&mut desk.library);
    assert_eq!(desk.open::<R>(&hers).owner(), Owner::Player(ann));
    assert!(desk.library.attempts().is_spent(bo, R::GAME, day(1)));
    assert_eq!(desk.play::<R>(&spoiler.own_game, true).why_not_counted(), Some(Reason::Seen));
    assert_eq!(desk.played(R::GAME), 0);
}

fn the_maker_of_a_start_is_shown_the_game_that_comes_back<R: Bot>() {
    let [mut ann, mut bo, mut cy] = ["Ann", "Bo", "Cy"].map(Desk::of);
    let start = R::begin(R::Variant::default(), R::deal_daily(&mut HOST.dice())).transcript();
    let link = ann.library.attempts_mut().make_link(ann.player, R::GAME, &start.into());
    let his = bo.play::<R>(&link, false);
    let back = bo.sign(&his);
    let shown = ann.open::<R>(&back);
    assert_eq!((shown.owner(), shown.linked_names()), (Owner::Sender, &["Bo".to_owned()][..]));
    assert_eq!((shown.outcome(), shown.state().transcript()), (his.outcome(), his.state().transcript()));
    assert_eq!((ann.played(R::GAME), ann.rivals()), (0, vec![]));
    assert_eq!(ann.open::<R>(&link).why_not_counted(), Some(Reason::Linked));
    let third = cy.open::<R>(&back);
    assert!(third.counts() && !third.record().has_moves() && third.rival().unwrap().name == "Bo");

    // In a group's chat, the answer to Bo reaches the maker too.
    let third = cy.play::<R>(&back, true);
    let shown = ann.open::<R>(&cy.sign(&third));
    assert_eq!((shown.owner(), shown.outcome(), ann.rivals()), (Owner::Sender, third.outcome(), vec![]));
}

fn an_answer_that_shows_a_game_from_another_device_makes_its_start_known<R: Bot>() {
    let [mut at_home, mut ann, mut bo] = ["Ann", "Ann", "Bo"].map(Desk::of);
    for address in [Address::Daily, Address::Current] {
        let hers = at_home.play::<R>(&address, true);
        let link = at_home.sign(&hers);
        let his = bo.play::<R>(&link, false);
        let answer = bo.sign(&his);
        if address == Address::Daily {
            ann.spoiler::<R>(&answer).accept(&mut ann.library);
        }
        assert_eq!(ann.open::<R>(&answer).outcome(), hers.outcome());
        assert_eq!(ann.open::<R>(&link).why_not_counted(), Some(Reason::Seen));
    }
}

#[test]
fn a_replay_of_a_challenge_asks_first() {
    let [mut bo, mut cy] = ["Bo", "Cy"].map(Desk::of);
    let his = bo.play::<Blocks>(&foreign_link::<Blocks>(1), true);
    let own_game = cy.spoiler::<Blocks>(&his.make_replay_link(&mut bo.library, Signing::Signed)).own_game;
    let game = cy.open::<Blocks>(&own_game);
    assert!(game.counts() && game.record().transcript == his.record().transcript.unplayed());
}

fn practice_from_a_daily_asks_a_friend_first<R: Bot>() {
    let [mut ann, mut bo] = ["Ann", "Bo"].map(Desk::of);
    let mut daily = ann.play::<R>(&Address::Daily, false);
    let again = daily.practise_from(&mut ann.library, daily.state().afresh()).unwrap();
    let practice = ann.play::<R>(&again, true);
    assert!(!ann.open::<R>(&again).is_over());
    for address in [again, ann.sign(&practice)] {
        assert_eq!(bo.spoiler::<R>(&address).own_game, Address::Daily);
    }
    assert!(bo.open::<R>(&Address::Daily).counts());
}

fn a_replay_of_a_daily_asks_first_and_calls_itself_a_daily<R: Bot>() {
    let mut ann = Desk::of("Ann");
    let hers = ann.play::<R>(&Address::Daily, true);
    // A link of version 2 has no date.
    let undated = Address::link(R::GAME, &hers.state().transcript());
    for replay in [hers.make_replay_link(&mut ann.library, Signing::Signed), undated] {
        let mut bo = Desk::of("Bo");
        let begun = bo.begin::<R>(&Address::Daily);
        let spoiler = bo.spoiler::<R>(&replay);
        assert_eq!((spoiler.date(), &spoiler.own_game), (Some(day(1)), &Address::Daily));
        spoiler.accept(&mut bo.library);
        let watched = bo.open::<R>(&replay);
        assert_eq!((watched.record().mode(), watched.record().date), (hers.record().mode(), Some(day(1))));
        let his = bo.play::<R>(&Address::Daily, true);
        assert_eq!((his.record().id, his.why_not_counted()), (begun.record().id, Some(Reason::Seen)));
        assert_eq!(bo.played(R::GAME), 0);
    }
}

#[test]
fn a_replay_of_a_daily_asks_first_and_calls_itself_a_daily_in_both_games() {
    a_replay_of_a_daily_asks_first_and_calls_itself_a_daily::<Blocks>();
    a_replay_of_a_daily_asks_first_and_calls_itself_a_daily::<Tanks>();
}

#[test]
fn a_link_without_a_date_is_a_daily_by_its_start_except_in_guess_numbers() {
    fn kind_of<R: Rules>() -> (Kind, bool) {
        let link = Address::link(R::GAME, &R::daily(day(1)).transcript());
        let record = Desk::of("Ann").open::<R>(&link).record().clone();
        (record.kind, record.late)
    }
    go_to_day(40);
    assert_eq!([kind_of::<eggs::Round>(), kind_of::<Blocks>(), kind_of::<Tanks>()], [(Kind::Daily, true); 3]);
    assert_eq!(kind_of::<numbers::Round>(), (Kind::Challenge, false));
}

#[test]
fn a_secret_that_meets_a_dailys_by_chance_spoils_nothing() {
    let mut ann = Desk::of("Ann");
    let start = numbers::Round::daily(day(1)).transcript();
    ann.library.attempts_mut().make_link(ann.player, numbers::GAME, &start.clone().into());
    ann.play::<numbers::Round>(&Address::practice(numbers::GAME, &start), true);
    go_to_day(2);
    assert!(ann.open::<numbers::Round>(&Address::daily_of(day(1))).counts());
}

#[test]
fn a_daily_that_was_played_as_a_challenge_long_before_its_date_stays_finished() {
    let mut ann = Desk::of("Ann");
    let link = Link { date: Some(day(5)), ..Blocks::daily(day(5)).transcript().into() };
    let played = ann.play::<Blocks>(&Address::Link(link::encode(Blocks::GAME, &link)), true);
    go_to_day(5);
    assert_eq!(
        (played.record().kind, ann.open::<Blocks>(&Address::Daily).record()),
        (Kind::Challenge, played.record())
    );
}

fn challenge_for_two() -> (Address, Link) {
    let start = Tanks::begin("easy-2".parse().unwrap(), Tanks::deal_daily(&mut HOST.dice())).transcript();
    (Address::link(Tanks::GAME, &start), start.into())
}

#[test]
fn a_second_seat_leaves_its_players_own_attempt_alone() {
    let (mut desk, (link, _)) = (Desk::of("Ann"), challenge_for_two());
    let (ann, paused) = (desk.player, desk.begin::<Tanks>(&link));
    desk.switch_to("Bo");
    let mut game = desk.open::<Tanks>(&link);
    game.seat(&mut desk.library, Some(ann));
    assert_eq!(game.other_seat(), Some((ann, Some(Reason::OwnGo))));
    play_out(&mut game, &mut desk.library);
    assert_eq!(desk.played(Tanks::GAME), 1);
    desk.switch_to("Ann");
    assert_eq!((desk.played(Tanks::GAME), desk.open::<Tanks>(&link).record()), (0, paused.record()));
}

#[test]
fn each_seat_is_judged_by_what_its_own_player_knows() {
    for first in ["Ann", "Bo"] {
        let (mut desk, (link, start)) = (Desk::of("Bo"), challenge_for_two());
        let (bo, ann) = (desk.player, desk.switch_to("Ann"));
        desk.library.attempts_mut().make_link(ann, Tanks::GAME, &start);
        let second = if desk.switch_to(first) == ann { bo } else { ann };
        let mut game = desk.open::<Tanks>(&link);
        game.seat(&mut desk.library, Some(second));
        play_out(&mut game, &mut desk.library);
        let kinds = |player| {
            Vec::from_iter(in_store(&desk.library, player, Tanks::GAME).iter().map(|game| game.kind))
        };
        assert_eq!((kinds(ann), kinds(bo)), (vec![], vec![Kind::Challenge]), "{first}");
    }
}

#[test]
fn two_players_keep_their_seats_whoever_plays_on_or_retries() {
    let mut desk = Desk::of("Bo");
    let (bo, ann) = (desk.player, desk.switch_to("Ann"));
    let mut game = desk.open::<Tanks>(&Address::mode("easy-2"));
    game.seat(&mut desk.library, Some(bo));
    play_out(&mut game, &mut desk.library);
    desk.switch_to("Bo");
    let his = Address::of_game(in_store(&desk.library, bo, Tanks::GAME)[0].id);

    let mut game = desk.open::<Tanks>(&his);
    let practice = game.practise_from(&mut desk.library, game.state().rewound(1)).unwrap();
    let retry = Choice::Start(game.state().variant(), game.state().start().clone());
    let retried = game.start_anew(&mut desk.library, retry).unwrap();
    for address in [practice, retried] {
        let game = desk.play::<Tanks>(&address, true);
        assert_eq!(game.seated_names(&desk.library), ["Ann", "Bo"]);
        assert_eq!(Desk::of("Cy").open::<Tanks>(&desk.sign(&game)).linked_names(), ["Ann", "Bo"]);
    }
    let seats = |player| {
        Vec::from_iter(in_store(&desk.library, player, Tanks::GAME).iter().map(|game| game.in_second_seat))
    };
    assert_eq!([seats(ann), seats(bo)], [[false; 2], [true; 2]]);
}

#[test]
fn whoever_is_to_move_forfeits_a_duel_that_is_left() {
    use numbers::duel::{Duel, Move, Opponent};
    let mut desk = Desk::of("Bo");
    let (bo, ann) = (desk.player, desk.switch_to("Ann"));
    let mut game = desk.open::<Duel>(&Address::mode(Opponent::Friend));
    game.seat(&mut desk.library, Some(bo));
    for word in ["1358", "2468", "2468"] {
        game.play(&mut desk.library, Move::Enter(code(word))).unwrap();
    }
    game.start_anew(&mut desk.library, Choice::Another);
    let has_won = |player| in_store(&desk.library, player, Duel::GAME)[0].outcome().unwrap().won;
    assert_eq!([ann, bo].map(has_won), [true, false]);
}

#[test]
fn notes_alone_keep_a_puzzle_waiting() {
    use numbers::puzzle::Puzzle;
    let mut ann = Desk::of("Ann");
    let mut first = ann.open::<Puzzle>(&Address::numbered(1));
    first.change_side_state(&mut ann.library, |notes| *notes = "x.........".parse().unwrap());
    ann.open::<Puzzle>(&Address::numbered(2));
    assert_eq!(ann.open::<Puzzle>(&Address::numbered(1)).side_state().to_string(), "x.........");
    assert_eq!(ann.unfinished(Puzzle::GAME), [first.record().id]);
}

#[test]
fn a_name_cannot_change_the_order_of_the_text_around_it() {
    assert_eq!(set_apart("Zoë 小明"), "Zoë 小明");
    assert_eq!(set_apart("דוד"), "\u{2068}דוד\u{2069}");
    assert_eq!(set_apart("A\u{202E}n\u{2069}n"), "Ann");
}
