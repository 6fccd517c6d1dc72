use crate::support::day;
use bullpen::records::{Id, Kind, Mode};
use bullpen::rules::GAMES;
use bullpen::ui::play::Row;
use bullpen::ui::shell::scoreboard::place::{Place, PlaceAction};
use std::rc::Rc;
use yew::Reducible;

#[test]
fn the_place_lasts_until_the_player_leaves_or_looks_at_another_history() {
    let (id, daily) = (Id::default(), Mode::standard(GAMES[3], Kind::Daily));
    let actions = [
        PlaceAction::ChoosePlayer(id),
        PlaceAction::ChooseGame(GAMES[3]),
        PlaceAction::ShowMore,
        PlaceAction::ChooseMode(daily.clone()),
        PlaceAction::TurnMonth(day(3)),
        PlaceAction::OpenGame { row: Row::Top(id), scrolled: 900 },
    ];
    let deep = actions.into_iter().fold(Rc::new(Place::default()), Place::reduce);
    assert_eq!(
        *deep,
        Place {
            game: Some(GAMES[3]),
            mode: Some(daily.clone()),
            player: Some(id),
            games_shown: 40,
            month: Some(day(3)),
            opened: Some((Row::Top(id), 900))
        }
    );
    assert_eq!(
        *deep.clone().reduce(PlaceAction::Leave),
        Place { game: Some(GAMES[3]), mode: Some(daily), ..Place::default() }
    );
    assert_eq!(
        *deep.reduce(PlaceAction::ChooseGame(GAMES[0])),
        Place { game: Some(GAMES[0]), player: Some(id), ..Place::default() }
    );
}
