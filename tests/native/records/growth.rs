//! What would fill the store for good moves to the archive, and is still found there.

use crate::bots::*;
use crate::desk::Desk;
use crate::records::formats::imported;
use bullpen::records::link::{self, Link};
use bullpen::records::*;
use bullpen::rules::{Dice, Rules, numbers};

for_main_games!(older_practice_leaves_the_store_and_its_address_and_the_export_find_it);

fn older_practice_leaves_the_store_and_its_address_and_the_export_find_it<R: Bot>() {
    let mut desk = Desk::of("Ann");
    let addresses =
        Vec::from_iter((0..LISTED_PRACTICE as u64 + 3).map(|seed| as_practice(&foreign_link::<R>(seed))));
    let games = Vec::from_iter(addresses.iter().map(|address| desk.begin::<R>(address).record().clone()));
    desk.reload();
    assert_eq!(desk.unfinished(R::GAME), Vec::from_iter(games[3..].iter().map(|game| game.id)));

    let file = desk.export();
    for mut desk in [Desk::on(imported(&file).0, "Ann"), desk] {
        assert_eq!(desk.import(&file), Ok(Imported::default()));
        for (game, address) in games.iter().zip([addresses[0].clone(), Address::of_game(games[1].id)]) {
            assert_eq!(desk.device.count_of("open"), LISTED_PRACTICE);
            assert_eq!(desk.open::<R>(&address).record().transcript, game.transcript);
            desk.reload();
            assert_eq!(desk.unfinished(R::GAME).last(), Some(&game.id));
        }
        assert_eq!(desk.play::<R>(&addresses[0], true).record().id, games[0].id);
        assert!(!desk.open::<R>(&addresses[0]).record().has_moves());
    }
}

#[test]
fn rivals_results_leave_the_store_and_each_still_counts_once() {
    let (mut ann, mut bo, mut dice) = (Desk::of("Ann"), Desk::of("Bo"), Dice::new(1));
    let his = bo.play::<numbers::Round>(&Address::Current, false);
    let Address::Link(token) = bo.sign(&his) else { panic!("no link") };
    let sample = link::decode(numbers::GAME, &token).unwrap();
    let links = Vec::from_iter(numbers::Variant::CLASSIC.codes().take(150).map(|secret| {
        let id = format!("{:012x}", dice.seed() >> 16).parse().unwrap();
        let transcript = numbers::Round::begin(numbers::Variant::CLASSIC, secret).transcript();
        let sender = sample.sender.clone().map(|sender| Entrant { id, ..sender });
        Address::Link(link::encode(numbers::GAME, &Link { transcript, sender, ..sample.clone() }))
    }));
    let waiting = ann.begin::<numbers::Round>(&links[0]).record().id;
    for link in &links[1..] {
        play_out(&mut open::<numbers::Round>(&mut ann.library, ann.player, link), &mut ann.library);
    }
    let wins = |desk: &Desk| desk.rivals()[0].1.won;
    ann.reload();
    assert_eq!(
        (ann.device.count_of("setting.rival"), ann.device.count_of("setting.met"), wins(&ann)),
        (1, 0, 149)
    );

    ann.play::<numbers::Round>(&Address::of_game(waiting), true);
    let played = ann.open::<numbers::Round>(&links[7]).record().id;
    assert_eq!(ann.open::<numbers::Round>(&Address::of_game(played)).rival().unwrap().name, "Bo");
    let file = ann.export();
    ann.import(&file).unwrap();
    assert_eq!([wins(&ann), wins(&Desk::on(imported(&file).0, "Ann"))], [150; 2]);
    ann.library.delete_player(ann.player);
    ann.reload();
    assert_eq!(Vec::from_iter(ann.device.database.rows.borrow().keys().cloned()), ["statistics"]);
}
