//! Links that carry a name and a result, there and back.

use crate::bots::*;
use crate::desk::Desk;
use crate::numbers::duel::play_friend;
use crate::records::formats::imported;
use crate::support::*;
use bullpen::records::link::{self, Link, LinkError};
use bullpen::records::stats::Endings;
use bullpen::records::{Address, Entrant, Id, Kind, MAX_NAME_CHARS, OpenGame, Signing};
use bullpen::rules::{Dice, Ending, Rules, numbers};

for_main_games!(
    a_challenge_and_its_answer_join_both_tallies_once,
    a_link_from_a_daily_is_the_friends_daily,
    a_dailys_link_is_short_enough_for_a_chat,
    an_answer_on_another_device_shows_the_comparison_and_spoils_nothing_for_a_third
);

fn compared<R: Rules>(game: &OpenGame<R>) -> Option<(String, Ending)> {
    let rival = game.rival()?;
    Some((rival.name.clone(), rival.ending_for(game.record())?))
}

/// The bots' battles score nothing either way.
fn endings<R: Rules>() -> [Ending; 2] {
    if R::GAME.name == "tanks" { [Ending::Drawn; 2] } else { [Ending::Won, Ending::Lost] }
}

fn a_challenge_and_its_answer_join_both_tallies_once<R: Bot>() {
    let (mut ann, mut bo, [anns, bos]) = (Desk::of("Ann"), Desk::of("Bo"), endings::<R>());
    let hers = ann.play::<R>(&Address::Current, true);
    let challenge = ann.sign(&hers);
    assert!(ann.open::<R>(&challenge).rival().is_none());

    let mut begun = bo.open::<R>(&challenge);
    assert_eq!(begun.rival().map(|rival| &rival.outcome), hers.record().outcome());
    assert!(!begun.record().has_moves() && bo.rivals().is_empty());
    play_a_little(&mut begun, &mut bo.library);
    let his = bo.play::<R>(&Address::of_game(begun.record().id), false);
    assert_eq!(compared(&his), Some(("Ann".into(), bos)));

    let answer = bo.sign(&his);
    for _ in 0..2 {
        let shown = ann.open::<R>(&answer);
        assert_eq!((shown.record(), compared(&shown)), (hers.record(), Some(("Bo".into(), anns))));
        for address in [&answer, &challenge] {
            assert_eq!(compared(&bo.open::<R>(address)), Some(("Ann".into(), bos)));
        }
    }
    assert_eq!(
        [ann.rivals(), bo.rivals()],
        [[("Bo".into(), Endings::of(anns))], [("Ann".into(), Endings::of(bos))]]
    );
    assert_eq!(compared(&ann.open::<R>(&Address::of_game(hers.record().id))), Some(("Bo".into(), anns)));
    assert_eq!(imported(&bo.device.export(&mut bo.library)).0.tab().rivals().of(bo.player), bo.rivals());
}

fn a_link_from_a_daily_is_the_friends_daily<R: Bot>() {
    let [mut ann, mut bo, mut cy, mut di] = ["Ann", "Bo", "Cy", "Di"].map(Desk::of);
    go_to_day(2);
    let hers = ann.play::<R>(&Address::Daily, true);
    let challenge = ann.sign(&hers);
    assert!(ann.open::<R>(&challenge).rival().is_none());
    let his = bo.play::<R>(&Address::Daily, false);
    let shown = bo.open::<R>(&challenge);
    assert_eq!(
        (shown.record(), bo.rivals()),
        (his.record(), vec![("Ann".into(), Endings::of(endings::<R>()[1]))])
    );
    go_to_day(3);
    assert!(cy.open::<R>(&challenge).record().late);
    // No time zone is so far behind.
    set_time((HOST.now)() - 72 * HOUR);
    assert_eq!(di.open::<R>(&challenge).record().kind, Kind::Challenge);
}

fn a_dailys_link_is_short_enough_for_a_chat<R: Bot>() {
    let mut ann = Desk::of("Ann");
    let hers = ann.play::<R>(&Address::Daily, true);
    let Address::Link(token) = ann.sign(&hers) else { panic!("a daily is sent by a link") };
    assert!(token.len() < 200, "{token}");
    assert_eq!(link::read::<R>(&token).unwrap().transcript, hers.record().transcript.unplayed());
}

fn an_answer_on_another_device_shows_the_comparison_and_spoils_nothing_for_a_third<R: Bot>() {
    let [mut at_home, mut ann, mut bo, mut cy] = ["Ann", "Ann", "Bo", "Cy"].map(Desk::of);
    let hers = at_home.play::<R>(&Address::Current, true);
    let his = bo.play::<R>(&at_home.sign(&hers), false);
    let answer = bo.sign(&his);
    let shown = ann.open::<R>(&answer);
    assert_eq!((shown.outcome(), compared(&shown)), (hers.outcome(), Some(("Bo".into(), endings::<R>()[0]))));
    assert_eq!(ann.device.count_of("result"), 0);
    let third = cy.open::<R>(&answer);
    assert!(!third.is_over() && third.counts() && third.rival().unwrap().name == "Bo");
}

#[test]
fn links_and_duels_share_one_tally_and_an_unsigned_link_has_no_rival() {
    let [mut ann, mut bo] = ["Ann", "BO"].map(Desk::of);
    play_friend(&mut ann.library, ann.player, "Bo", ["2468", "0123"]);
    let his = bo.play::<numbers::Round>(&Address::Current, true);
    assert!(
        ann.play::<numbers::Round>(&his.make_challenge_link(&mut bo.library, Signing::Unsigned), false)
            .rival()
            .is_none()
    );
    ann.open::<numbers::Round>(&bo.sign(&his));
    assert_eq!(ann.rivals(), [("Bo".into(), Endings { won: 1, drawn: 0, lost: 1 })]);
}

#[test]
fn a_name_in_a_link_stays_text_within_the_limit_and_no_damage_panics() {
    let (mut ann, game) = (Desk::of("Ann"), numbers::Round::GAME);
    let hers = ann.play::<numbers::Round>(&Address::Current, true);
    let Address::Link(token) = ann.sign(&hers) else { panic!("no link") };
    let link = link::decode(game, &token).unwrap();
    let sent =
        |sender| link::decode(game, &link::encode(game, &Link { sender: Some(sender), ..link.clone() }));
    let sender = link.sender.clone().unwrap();
    let name_sent = |name: &str| {
        sent(Entrant { name: name.into(), ..sender.clone() }).map(|link| link.sender.unwrap().name)
    };
    for name in ["<b>a|b/c</b>", "小明", "=1+1"] {
        assert_eq!(name_sent(name), Ok(name.into()));
    }
    assert_eq!(name_sent(&"é".repeat(500)), Ok("é".repeat(MAX_NAME_CHARS)));
    assert_eq!([" ", &"x".repeat(5000)].map(name_sent), [Err(LinkError::Damaged), Err(LinkError::Damaged)]);

    let (mut dice, mut opened) = (Dice::new(5), 0);
    for _ in 0..300 {
        let (moves, name) = (damage(&sender.moves, &mut dice), damage("Ann", &mut dice));
        let challenger = Some(Entrant { moves: moves.clone(), id: Id::default(), ..sender.clone() });
        let token = link::encode(
            game,
            &Link { sender: Some(Entrant { moves, name, ..sender.clone() }), challenger, ..link.clone() },
        );
        if let Ok(game) = OpenGame::<numbers::Round>::open(&mut ann.library, ann.player, Address::Link(token))
        {
            assert!(game.is_over());
            opened += 1;
        }
    }
    assert!((150..300).contains(&opened), "{opened}");
}
