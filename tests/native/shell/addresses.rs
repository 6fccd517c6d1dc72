//! Addresses as chat apps hand them on.

use crate::bots::foreign_link;
use crate::support::*;
use bullpen::records::{Address, OpenGame};
use bullpen::rules::Rules;
use bullpen::rules::numbers::Round;
use bullpen::ui::shell::route::Route;

fn address_in(hash: &str) -> Address {
    let Route::Game(game, address) = Route::parse(hash) else { panic!("{hash} is no game") };
    assert_eq!(game.info, Round::GAME);
    address
}

const TAILS: [&str; 14] = ["", ".", ",", ")", "]", ">", "\"", "'", "）", "。", "”", "」", "!)", "*"];

#[test]
fn punctuation_and_capitals_leave_an_address_its_meaning() {
    for tail in TAILS {
        assert_eq!(address_in(&format!("#/Numbers{tail}")), Address::Current);
        assert_eq!(address_in(&format!("#/numbers?daily{tail}")), Address::Daily);
        assert_eq!(address_in(&format!("#/numbers?from=chat&DAILY{tail}")), Address::Daily);
        assert_eq!(
            address_in(&format!("#/numbers?secret=１358{tail}")),
            Address::Page { name: "secret", value: "１358".into() }
        );
    }
}

#[test]
fn a_link_opens_its_game_whatever_follows_it() {
    let mut library = Device::new().tab();
    let ann = sit(&mut library, "Ann");
    for seed in 0..200 {
        let (link, mut start_of) = (foreign_link::<Round>(seed), |address| {
            OpenGame::<Round>::open(&mut library, ann, address).unwrap().record().transcript.clone()
        });
        let (hash, expected) = (link.hash(Round::GAME).replace("link=", "LINK="), start_of(link));
        for tail in TAILS.into_iter().chain(["）快来玩", "](here)"]) {
            assert_eq!(start_of(address_in(&format!("{hash}{tail}"))), expected);
        }
    }
}
