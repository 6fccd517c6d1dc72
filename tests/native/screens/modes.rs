//! The ways to play that the games offer, and the address of each.

use crate::bots::play_a_little;
use crate::desk::Desk;
use crate::shell::english::speak_english;
use bullpen::records::{Address, Choice, Kind, Mode, OpenError};
use bullpen::rules::Rules;
use bullpen::rules::blocks::{self, Blocks};
use bullpen::rules::numbers::puzzle::Puzzle;
use bullpen::rules::numbers::{Round, Variant};
use bullpen::rules::realtime::Run;
use bullpen::ui::games::GAMES;
use bullpen::ui::play::{Destination, Tier};

#[test]
fn each_first_tier_is_short_and_holds_the_default_mode_and_the_daily() {
    speak_english();
    for game in GAMES {
        let mut offers = (game.main.modes)(game.info.default_variant);
        offers.retain(|offer| offer.tier != Tier::More);
        assert!(offers.len() <= 6, "{}", game.title());
        for kind in [Kind::Regular, Kind::Daily] {
            let played = Destination::of(&Mode::standard(game.info, kind));
            assert_eq!(offers.iter().filter(|offer| Some(&offer.leads_to) == played.as_ref()).count(), 1);
        }
        assert_eq!(Destination::of(&Mode::standard(game.info, Kind::Challenge)), None);
    }
}

#[test]
fn a_modes_address_goes_on_with_its_game_and_leaves_the_others_waiting() {
    let (mut desk, easy) = (Desk::of("Ann"), Address::mode(Variant::EASY));
    let classic = desk.begin::<Round>(&Address::Current).record().id;
    let mut game = desk.open::<Round>(&easy);
    assert_eq!((game.state().variant(), game.record().kind), (Variant::EASY, Kind::Regular));
    play_a_little(&mut game, &mut desk.library);
    assert_eq!(desk.open::<Round>(&easy).record().id, game.record().id);
    assert_eq!(desk.open::<Round>(&Address::mode(Variant::CLASSIC)).record().id, classic);
    assert_eq!((desk.unfinished(Round::GAME).len(), desk.played(Round::GAME)), (2, 0));

    assert_eq!(game.start_anew(&mut desk.library, Choice::Another), None);
    assert_eq!(game.state().variant(), Variant::EASY);
    assert_eq!(game.start_anew(&mut desk.library, Choice::Variant(Variant::HARD)), Some(Address::Current));
}

#[test]
fn a_mode_with_undo_is_practice_and_an_unknown_one_is_refused() {
    let mut desk = Desk::of("Ann");
    assert!(!desk.open::<Run<Blocks>>(&Address::mode(blocks::Variant::Practice)).counts());
    assert_eq!(desk.open::<Run<Blocks>>(&Address::Current).state().variant(), blocks::Variant::Marathon(1));
    assert!(matches!(desk.try_open::<Round>(&Address::mode("9x9")), Err(OpenError::NoSuchMode)));
    assert!(matches!(desk.try_open::<Puzzle>(&Address::mode("")), Err(OpenError::NoSuchMode)));
}
