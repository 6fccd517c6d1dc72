//! The duel's rules, its computer rivals, and its records.

use crate::bots::open;
use crate::database::ALL;
use crate::numbers::rules::code;
use crate::records::formats::imported;
use crate::support::*;
use bullpen::coach::numbers::{Situation, rival_guess};
use bullpen::records::stats::Endings;
use bullpen::records::{Address, Choice, Id, Library};
use bullpen::rules::numbers::Round;
use bullpen::rules::numbers::duel::*;
use bullpen::rules::{Dice, Ending, Rules};

fn between_friends(moves: &str) -> Duel {
    let mut duel = Duel::begin(Opponent::Friend, Start::Friend(Side::First));
    for word in moves.split(' ') {
        duel.apply(Move::Enter(code(word))).unwrap();
    }
    assert_eq!(Duel::read(&duel.transcript()).as_ref(), Ok(&duel));
    duel
}

fn endings(duel: &Duel) -> [Option<Ending>; 2] {
    [duel, &duel.for_other_player().unwrap()].map(|duel| duel.outcome().map(|outcome| outcome.ending))
}

#[test]
fn both_sides_get_the_same_number_of_turns() {
    use Ending::*;
    assert_eq!(endings(&between_friends("1358 2468 2468")), [None, None]);
    assert_eq!(endings(&between_friends("1358 2468 2468 1358")), [Some(Drawn), Some(Drawn)]);
    assert_eq!(endings(&between_friends("1358 2468 2468 1357")), [Some(Won), Some(Lost)]);
    assert_eq!(endings(&between_friends("1358 2468 0123 1358")), [Some(Lost), Some(Won)]);
}

#[test]
fn there_is_no_limit_on_guesses_and_either_side_can_give_up() {
    let misses = CODES.codes().take(100).map(|guess| format!(" {guess} {guess}"));
    let mut duel = between_friends(&format!("9876 9875{}", String::from_iter(misses)));
    assert_eq!((duel.outcome(), duel.clues_of(Side::Second).len()), (None, 100));
    duel.apply(Move::GiveUp(Side::Second)).unwrap();
    assert_eq!(endings(&Duel::read(&duel.transcript()).unwrap()), [Some(Ending::Won), Some(Ending::Lost)]);
}

/// The guesses that a rival needs, summed over the secrets still possible.
fn total(level: Level, position: &Situation, seed: u64) -> usize {
    let guess = rival_guess(level, position, seed);
    assert!(position.clues.iter().all(|clue| clue.guess != guess));
    position.secrets.len() + position.outcomes(guess).map(|next| total(level, &next, seed)).sum::<usize>()
}

#[test]
fn each_level_has_its_mean_over_all_secrets() {
    let mean = |level, seed| total(level, &Situation::new(CODES, Vec::new()), seed) as f64 / 5040.0;
    for seed in [1, 2] {
        let [easy, careful] = [Level::Easy, Level::Careful].map(|level| mean(level, seed));
        assert!((7.7..8.3).contains(&easy) && (5.5..5.65).contains(&careful), "{easy} {careful}");
    }
    assert_eq!(mean(Level::Perfect, 7), 26_274.0 / 5040.0);
}

#[test]
fn a_duel_with_the_computer_is_written_and_read_back() {
    let opponent = Opponent::Computer(Level::Careful);
    let mut duel = Duel::begin(opponent, Duel::deal(opponent, &mut Dice::new(1)));
    for word in ["1358", "0123", "1358"] {
        duel.apply(Move::Enter(code(word))).unwrap();
    }
    assert_eq!(Duel::read(&duel.transcript()).unwrap().outcome().unwrap().ending, Ending::Lost);
    assert_eq!(duel.for_other_player(), None);
}

/// Ann, whose secret is 1358, against a friend whose secret is 2468.
pub fn play_friend(library: &mut Library, ann: Id, friend: &str, guesses: [&str; 2]) {
    let (mut game, friend) =
        (open::<Duel>(library, ann, &Address::Current), library.players_mut().enrol(friend).unwrap());
    game.start_anew(library, Choice::Variant(Opponent::Friend));
    game.seat(library, Some(friend));
    for word in ["1358", "2468"].into_iter().chain(guesses) {
        game.play(library, Move::Enter(code(word))).unwrap();
    }
    pass(1000);
}

#[test]
fn a_duel_for_two_is_in_both_histories_and_tallies_and_stays_when_one_player_goes() {
    let (device, numbers) = (Device::new(), Round::GAME);
    let mut library = device.tab();
    let ann = sit(&mut library, "Ann");
    for guesses in [["2468", "0123"], ["2468", "0124"], ["2468", "1358"], ["0123", "1358"]] {
        play_friend(&mut library, ann, "Bo", guesses);
    }
    play_friend(&mut library, ann, "Cy", ["0123", "1358"]);
    let bo = library.players_mut().enrol("Bo").unwrap();
    library.players_mut().rename(bo, "Bob").unwrap();
    let anns = [
        ("Bob".into(), Endings { won: 2, drawn: 1, lost: 1 }),
        ("Cy".into(), Endings { lost: 1, ..Endings::default() }),
    ];

    for mut tab in [device.tab(), device.settled_tab()] {
        assert_eq!(tab.rivals().of(ann), anns);
        assert_eq!(tab.rivals().of(bo), [("Ann".into(), Endings { won: 1, drawn: 1, lost: 2 })]);
        assert_eq!([ann, bo].map(|player| device.history(&mut tab, player, numbers, ALL).len()), [5, 4]);
    }
    assert_eq!(imported(&device.export(&mut library)).0.tab().rivals().of(ann), anns);

    library.delete_player(ann);
    let mut tab = device.settled_tab();
    assert_eq!(
        (tab.rivals().against(bo, "ann").played(), device.history(&mut tab, bo, numbers, ALL).len()),
        (4, 4)
    );
}

#[test]
fn a_rival_who_has_another_id_on_another_device_has_one_tally() {
    let [here, there] = [Device::new(), Device::new()].map(|device| {
        let mut library = device.tab();
        let ann = sit(&mut library, "Ann");
        play_friend(&mut library, ann, "Bo", ["2468", "0123"]);
        device
    });
    let mut library = here.tab();
    here.import(&mut library, &there.export(&mut there.tab())).unwrap();
    let [ann, bo] = ["Ann", "Bo"].map(|name| library.players_mut().enrol(name).unwrap());
    library.players_mut().rename(bo, "Bob").unwrap();
    assert_eq!(library.rivals().of(ann), [("Bob".into(), Endings { won: 2, ..Endings::default() })]);
}
