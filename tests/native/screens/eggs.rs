use super::{Page, answer, failure};
use crate::{
    bots::open,
    support::{Device, HOST, pass},
};
use bullpen::{
    browser::input::cells::Gesture,
    records::Address,
    rules::{
        Game, Rules,
        eggs::{Cell, Round},
    },
    ui::{
        games::eggs::{
            layout::Step,
            state::{Action, EggsState, Obstacle, Tool},
        },
        play::{PlayAction, PlayDialog},
    },
};

fn at(device: &Device, address: Address) -> Page<EggsState> {
    Page::open_on(device, |library, ann| EggsState::new(open(library, ann, &address), library, false, false))
}

fn tap(page: &mut Page<EggsState>, cell: usize) {
    page.send(Action::Gesture(Gesture::Use(cell)));
}

fn begun_daily() -> Page<EggsState> {
    let mut page = at(&Device::new(), Address::Daily);
    let start = page.state.cursor;
    tap(&mut page, start ^ 1);
    assert_eq!(page.state.obstacle, Some(Obstacle::NotTheStart));
    tap(&mut page, start);
    assert!(page.state.obstacle.is_none() && page.state.round().has_begun());
    page
}

#[test]
fn the_first_crack_deals_the_field_and_the_tool_decides_what_a_tap_does() {
    let mut page = at(&Device::new(), Address::Current);
    page.send(Action::ChooseTool(Tool::Flag));
    tap(&mut page, 5);
    page.send(Action::ChooseTool(Tool::Hammer));
    tap(&mut page, 5);
    assert!(page.state.round().field().is_none());
    tap(&mut page, 80);
    assert_eq!([5, 80].map(|cell| page.state.round().cells()[cell]), [Cell::Flag, Cell::Open(0)]);
}

#[test]
fn the_clock_stands_while_the_page_is_away_and_a_restart_records_its_time() {
    let mut page = at(&Device::new(), Address::Current);
    tap(&mut page, 80);
    pass(3000);
    page.send(Action::Hidden(true));
    pass(60_000);
    let mut page = at(&page.device, Address::Current);
    pass(1000);
    assert_eq!(page.state.stopwatch.millis((HOST.steady_millis)()), 4000);
    page.send(Action::Play(PlayAction::NewGame));
    assert_eq!(page.library.recent_games(page.ann, Game::of::<Round>())[0].outcome().unwrap().millis, 4000);
    assert_eq!(page.state.stopwatch.millis((HOST.steady_millis)()), 0);
}

#[test]
fn only_a_single_attempt_asks_before_a_restart() {
    let mut page = begun_daily();
    page.send(Action::Play(PlayAction::NewGame));
    assert_eq!(page.state.play.dialog, Some(PlayDialog::ConfirmNewGame));
}

#[test]
fn a_game_is_hinted_only_once_a_hint_is_shown() {
    let mut page = begun_daily();
    page.send(Action::Hint);
    page.send(Action::Coached(failure(&page.state.advice)));
    assert!(!page.state.play.game.record().hinted);
    page.send(Action::AskAgain);
    page.send(Action::Coached(answer(&page.state.advice)));
    assert!(page.state.play.game.record().hinted && page.state.pointed_at() == Some(page.state.cursor));
}

#[test]
fn a_struck_bone_is_explained_without_counting_as_a_hint() {
    let mut page = begun_daily();
    let bone = (0..).find(|&cell| page.state.round().field().unwrap().is_bone(cell)).unwrap();
    tap(&mut page, bone);
    page.send(Action::Coached(answer(&page.state.advice)));
    assert!(page.state.pointed_at().is_some() && !page.state.play.game.record().hinted);
}

#[test]
fn the_arrows_follow_a_field_that_stands_upright() {
    let mut page = at(&Device::new(), Address::Current);
    for (is_portrait, key, cursor) in [(false, "ArrowDown", 16), (true, "ArrowDown", 17), (true, "End", 145)]
    {
        page.send(Action::Portrait(is_portrait));
        page.send(Action::Step(Step::of_key(key).unwrap()));
        assert_eq!(page.state.cursor, cursor);
    }
}

#[test]
fn the_tool_lasts_through_a_reload_and_no_egg_is_chosen_at_first() {
    let mut page = begun_daily();
    page.send(Action::ChooseTool(Tool::Flag));
    let [same, other] = [Address::Daily, Address::Current].map(|address| at(&page.device, address).state);
    assert_eq!([same.tool, other.tool], [Tool::Flag, Tool::Hammer]);
    assert!(page.state.is_cursor_chosen && !same.is_cursor_chosen);
}
