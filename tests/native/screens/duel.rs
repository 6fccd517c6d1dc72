use super::numbers::press;
use super::{Page, answer};
use crate::bots::open;
use crate::support::Device;
use bullpen::records::{Address, NameError};
use bullpen::rules::numbers::Mark;
use bullpen::rules::numbers::duel::{Level, Opponent, Side};
use bullpen::rules::{Ending, Rules};
use bullpen::ui::games::numbers::duel::state::{Action, DuelState};
use bullpen::ui::games::numbers::typing::TypingAction;
use bullpen::ui::play::{PlayAction, PlayDialog};

fn duel_on(device: &Device) -> Page<DuelState> {
    Page::open_on(device, |library, ann| DuelState::new(open(library, ann, &Address::Current), library))
}

fn turns(page: &Page<DuelState>) -> [usize; 2] {
    [Side::First, Side::Second].map(|side| page.state.duel().clues_of(side).len())
}

#[test]
fn the_computer_replies_at_once_or_when_it_can_and_loses_no_guess() {
    let mut page = duel_on(&Device::new());
    press(&mut page, "13");
    page.send(Action::Choose(Opponent::Computer(Level::Careful)));
    press(&mut page, "58\n");
    page.send(Action::RivalGuessed(answer(&page.state.rival)));
    assert_eq!(turns(&page), [0, 0]);
    press(&mut page, "0123\n");
    assert_eq!(turns(&page), [1, 1]);
    press(&mut page, "4567\n8901\n");
    assert_eq!(turns(&page), [2, 1]);
    page.send(Action::RivalGuessed(answer(&page.state.rival)));
    assert_eq!(turns(&page), [3, 2]);

    let mut page = duel_on(&page.device);
    page.send(Action::RivalGuessed(answer(&page.state.rival)));
    assert_eq!((turns(&page), page.state.duel().variant()), ([3, 3], Opponent::Computer(Level::Careful)));
    assert!(!format!("{:?}", page.state.rival.unwrap().ticket().question()).contains("[1, 3, 5, 8"));
}

#[test]
fn friends_have_their_own_notes_and_whoever_is_to_move_gives_up() {
    let mut page = duel_on(&Device::new());
    page.send(Action::Choose(Opponent::Friend));
    page.send(Action::ChooseFriend(" ann".into()));
    assert_eq!((page.state.name_error, page.state.is_choosing_friend), (Some(NameError::Own), true));
    page.send(Action::ChooseFriend("Bo".into()));
    press(&mut page, "1358\n");
    page.send(Action::DrawSecret);
    press(&mut page, "\n0123\n");
    page.send(Action::Typing(TypingAction::ToggleNotes));
    press(&mut page, "7");
    assert_eq!(
        page.state.play.game.side_state().0.map(|notes| notes.mark(7, None)),
        [Mark::None, Mark::RuledOut]
    );

    for action in [PlayAction::Open(PlayDialog::ConfirmGivingUp), PlayAction::Confirm] {
        page.send(Action::Play(action));
    }
    assert_eq!(page.state.play.game.outcome().unwrap().ending, Ending::Won);
    page.send(Action::Play(PlayAction::NewGame));
    assert_eq!(page.state.play.game.record().other_player.as_ref().unwrap().name, "Bo");
}

#[test]
fn the_end_of_a_visit_has_a_line_for_each_who_played() {
    crate::shell::english::speak_english();
    let mut page = duel_on(&Device::new());
    crate::numbers::duel::play_friend(&mut page.library, page.ann, "Bo", ["2468", "0123"]);
    let games = page.library.visits().end();
    assert_eq!(
        bullpen::ui::shell::visit_in_words(&page.library, page.ann, &games),
        [
            "Ann, you played 1 game of Guess Numbers: 1 win, 0 losses.",
            "Bo, you played 1 game of Guess Numbers: 0 wins, 1 loss."
        ]
    );
}
