//! "From perfect", kept beside its result through the archive and through an export.

use crate::bots::*;
use crate::records::formats::imported;
use crate::support::*;
use bullpen::records::{Address, Id, Library, Mode, RECENT_RESULTS};
use bullpen::rules::numbers::Round;
use bullpen::rules::{Rating, Rules};

const PROVEN: Rating = Rating { thousandths: 600, is_estimate: false };
const ESTIMATE: Rating = Rating { thousandths: 2000, is_estimate: true };

fn win(library: &mut Library, player: Id) -> Id {
    pass(1000);
    let mut game = open::<Round>(library, player, &Address::Current);
    play_out(&mut game, library);
    game.record().id
}

fn mean(library: &Library, player: Id) -> Option<f64> {
    let mode = Mode::first(Round::GAME);
    library.standings().career(player, mode.game).trend(&mode)?.all_time().mean_rating()
}

#[test]
fn a_rating_counts_once_whenever_it_comes_and_only_a_proof_replaces_an_estimate() {
    let device = Device::new();
    let mut library = device.tab();
    let ann = sit(&mut library, "Ann");
    let [first, second] = [(); 2].map(|()| win(&mut library, ann));
    library.games_mut().rate(first, PROVEN);
    assert_eq!(mean(&library, ann), Some(0.6));
    device.upkeep(&mut library);
    assert_eq!(library.games().unrated(ann, Round::GAME).unwrap().id, second);
    library.games_mut().rate(second, ESTIMATE);
    library.games_mut().rate(first, ESTIMATE);
    assert_eq!([mean(&library, ann), mean(&device.settled_tab(), ann)], [Some(1.3); 2]);
    assert_eq!(library.games().unrated(ann, Round::GAME), None);

    library.games_mut().rate(second, PROVEN);
    device.upkeep(&mut library);
    assert_eq!(mean(&library, ann), Some(0.6));
    device.database.rows.borrow_mut().remove("statistics");
    assert_eq!(mean(&device.settled_tab(), ann), Some(0.6));
}

#[test]
fn a_rating_moves_with_its_result_and_goes_with_its_player() {
    let device = Device::new();
    let mut library = device.tab();
    let ann = sit(&mut library, "Ann");
    let first = win(&mut library, ann);
    library.games_mut().rate(first, ESTIMATE);
    library.visits().end();
    for _ in 0..RECENT_RESULTS {
        win(&mut library, ann);
    }
    device.upkeep(&mut library);
    assert_eq!(device.count_of("rating"), 0);

    for device in [imported(&device.export(&mut library)).0, device] {
        let mut library = device.settled_tab();
        device.recall::<Round>(&mut library, ann, &Address::of_game(first));
        assert_eq!((library.games().rating(first), mean(&library, ann)), (Some(ESTIMATE), Some(2.0)));
        library.delete_player(ann);
        device.upkeep(&mut library);
        assert!(device.database.rows.borrow().keys().all(|name| !name.starts_with("rating.")));
    }
}

#[test]
fn games_that_were_hinted_or_given_up_are_in_no_mean_and_practice_is_not_rated() {
    let device = Device::new();
    let mut library = device.tab();
    let ann = sit(&mut library, "Ann");
    for address in [Address::Current, Address::Current, as_practice(&foreign_link::<Round>(1))] {
        let mut game = open::<Round>(&mut library, ann, &address);
        play_a_little(&mut game, &mut library);
        if device.count_of("result") == 0 {
            game.give_up(&mut library);
        }
        game.note_hint(&mut library);
        play_out(&mut game, &mut library);
        library.games_mut().rate(game.record().id, PROVEN);
    }
    assert_eq!((device.count_of("rating"), mean(&library, ann)), (2, None));
}
