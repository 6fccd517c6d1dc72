use super::{Page, answer, failure};
use crate::{
    bots::{foreign_link, open},
    numbers::code,
    support::{Device, sit},
};
use bullpen::{
    records::{Address, Kind},
    rules::{
        Ending, Game, Rules,
        numbers::{Mark, Refusal, Round, Variant},
    },
    ui::{
        games::numbers::{
            state::{Action, NumbersState},
            think_state::{self, ThinkState},
            typed_guess::TypedGuess,
        },
        play::{Effect, PlayAction, PlayDialog},
    },
};

fn at(address: Address) -> Page<NumbersState> {
    Page::open(|library, ann| NumbersState::new(open(library, ann, &address), library))
}

fn secret_1358() -> Page<NumbersState> {
    at(Address::link(Game::of::<Round>(), &Round::begin(Variant::CLASSIC, code("1358")).transcript()))
}

/// A line's end is Enter.
fn press(page: &mut Page<NumbersState>, keys: &str) {
    for key in keys.bytes() {
        page.send(if key == b'\n' { Action::Submit } else { Action::Digit(key - b'0') });
    }
}

#[test]
fn keys_take_effect_in_their_order_without_a_render_between() {
    let mut page = secret_1358();
    press(&mut page, "1426\n3426\n15");
    assert_eq!((page.state.round().clues().len(), page.state.typed.text()), (2, "15"));
    press(&mut page, "\n");
    assert_eq!((page.state.refusal, page.state.typed.text()), (Some(Refusal::TooShort), "15"));
    page.send(Action::Erase);
    press(&mut page, "358\n");
    assert_eq!((page.state.refusal, page.effects.last()), (None, Some(&Effect::GameEnded(Ending::Won))));
}

#[test]
fn typing_goes_in_at_the_caret_and_over_a_selection() {
    let mut typed = TypedGuess::new("1😀２4".into(), 3..4);
    typed.insert(7);
    assert_eq!((typed.text(), typed.selection()), ("1😀74", 4..4));
    for _ in 0..4 {
        typed.erase();
    }
    assert_eq!((typed.text(), typed.caret_place()), ("4", 0));
}

#[test]
fn notes_mark_digits_rather_than_typing_them() {
    let mut page = secret_1358();
    page.send(Action::ToggleNotes);
    press(&mut page, "411");
    let notes = page.state.play.game.side_state();
    assert_eq!((notes.mark(4), notes.mark(1), page.state.typed.text()), (Mark::RuledOut, Mark::Certain, ""));
}

#[test]
fn a_game_is_hinted_only_once_a_hint_is_shown() {
    let mut page = secret_1358();
    page.send(Action::Hint);
    page.send(Action::Coached(failure(&page.state.hint)));
    assert!(page.state.hint.as_ref().unwrap().has_failed());
    page.send(Action::AskAgain);
    let overtaken = answer(&page.state.hint);
    press(&mut page, "1426\n");
    page.send(Action::Hint);
    page.send(Action::Coached(overtaken));
    assert!(!page.state.play.game.record().hinted);
    page.send(Action::Coached(answer(&page.state.hint)));
    assert!(page.state.play.game.record().hinted);
    assert_eq!(page.state.hint.unwrap().answer().unwrap().survey.count, 480);
}

#[test]
fn a_new_game_asks_first_only_when_one_is_at_stake() {
    let mut page = secret_1358();
    press(&mut page, "1426\n");
    page.send(Action::Choose(Variant::new(3, 6, 5).unwrap()));
    assert_eq!(page.state.play.dialog, Some(PlayDialog::ConfirmNewGame));
    page.send(Action::Play(PlayAction::Confirm));
    assert!(page.effects.contains(&Effect::Go("#/numbers".into())));
    let next = open::<Round>(&mut page.device.tab(), page.ann, &Address::Current);
    assert_eq!(next.state().variant().places(), 3);

    let mut page = at(foreign_link::<Round>(1));
    page.send(Action::Play(PlayAction::NewGame));
    assert_eq!((page.state.play.dialog, page.effects.len()), (None, 1));
}

#[test]
fn a_challenge_that_the_player_makes_up_is_their_practice() {
    let mut page = at(Address::Current);
    page.send(Action::MakeChallenge(Variant::CLASSIC, code("0359")));
    let Some(PlayDialog::Challenge(link)) = page.state.play.dialog else { panic!("no link") };
    assert_eq!(open::<Round>(&mut page.library, page.ann, &link).record().kind, Kind::Practice);
}

#[test]
fn each_player_has_their_own_answers_and_those_of_version_1_go_to_the_first() {
    let device = Device::new();
    device.tab().set_setting("think", "0123:1A1B");
    let mut page = Page::open_on(&device, ThinkState::open);
    page.send(think_state::Action::Coached(answer(&page.state.coach)));
    for action in [think_state::Action::TapB(2), think_state::Action::TapA(0), think_state::Action::Answer] {
        page.send(action);
    }
    let bo = sit(&mut page.library, "Bo");
    assert!(ThinkState::open(&mut device.tab(), bo).round.clues().is_empty());
    let resumed = ThinkState::open(&mut device.tab(), page.ann).round;
    assert_eq!(
        resumed.clues().iter().map(|clue| clue.feedback.to_string()).collect::<Vec<_>>(),
        ["1A1B", "0A2B"]
    );
}
