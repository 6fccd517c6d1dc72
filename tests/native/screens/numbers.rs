use super::{Page, answer};
use crate::bots::{foreign_link, open};
use crate::numbers::rules::code;
use crate::support::{Device, raw, sit};
use bullpen::records::Address;
use bullpen::rules::numbers::{Mark, Refusal, Round, Variant};
use bullpen::rules::{Ending, Rules};

use bullpen::ui::games::numbers::cross_out::{CROSS_OUT, CrossOut};
use bullpen::ui::games::numbers::solo::state::{Action, NumbersState, Told};
use bullpen::ui::games::numbers::think::state as think_state;
use bullpen::ui::games::numbers::think::state::ThinkState;
use bullpen::ui::games::numbers::typing::{TypedGuess, TypingAction, WithTyping};
use bullpen::ui::play::{Effect, PlayAction, PlayDialog};

fn at(address: Address) -> Page<NumbersState> {
    Page::open(|library, ann| NumbersState::new(open(library, ann, &address), library))
}

fn secret_1358() -> Page<NumbersState> {
    at(Address::link(Round::GAME, &Round::begin(Variant::CLASSIC, code("1358")).transcript()))
}

/// A line's end is Enter, `<` erases, and `a` to `f` tap the boxes.
pub fn press<S: WithTyping>(page: &mut Page<S>, keys: &str) {
    for key in keys.bytes() {
        page.send(S::action(match key {
            b'\n' => TypingAction::Submit,
            b'<' => TypingAction::Erase,
            b'a'..=b'f' => TypingAction::ChooseBox((key - b'a').into()),
            _ => TypingAction::Digit(key - b'0'),
        }));
    }
}

#[test]
fn keys_take_effect_in_their_order_without_a_render_between() {
    let mut page = secret_1358();
    press(&mut page, "1426\n3426\n15");
    assert_eq!((page.state.round().clues().len(), page.state.typing.typed.text()), (2, "15"));
    press(&mut page, "\n");
    assert_eq!((page.state.typing.refusal, page.state.typing.typed.text()), (Some(Refusal::TooShort), "15"));
    press(&mut page, "<358\n");
    assert_eq!(
        (page.state.typing.refusal, page.effects.last()),
        (None, Some(&Effect::GameEnded(Ending::Won)))
    );
}

#[test]
fn typing_goes_in_at_the_caret_and_over_a_selection() {
    let mut typed = TypedGuess::new("1😀２4".into(), 3..4);
    typed.insert(7, 6);
    assert_eq!((typed.text(), typed.selection()), ("1😀74", 4..4));
    for _ in 0..4 {
        typed.erase(6);
    }
    assert_eq!((typed.text(), typed.caret_place()), ("4", 0));
}

#[test]
fn notes_mark_digits_rather_than_typing_them() {
    let mut page = secret_1358();
    page.send(Action::Typing(TypingAction::ToggleNotes));
    press(&mut page, "411");
    let notes = page.state.play.game.side_state();
    assert_eq!(
        (notes.mark(4, None), notes.mark(1, None), page.state.typing.typed.text()),
        (Mark::RuledOut, Mark::Certain, "")
    );
}

#[test]
fn notes_go_to_no_place_past_the_last() {
    let mut page = secret_1358();
    page.send(Action::Typing(TypingAction::ToggleNotes));
    for place in [3, 4, 9] {
        page.send(Action::Typing(TypingAction::ChooseBox(place)));
        assert_eq!(page.state.typing.note_place, Some(3));
    }
}

#[test]
fn a_game_is_hinted_only_once_a_hint_is_shown() {
    let mut page = secret_1358();
    page.send(Action::Hint);
    press(&mut page, "0246\n");
    page.send(Action::Told(Told::default()));
    assert!(!page.state.play.game.record().hinted);
    page.send(Action::Hint);
    page.send(Action::Told(Told::default()));
    assert!(page.state.play.game.record().hinted);
}

#[test]
fn a_hint_takes_the_place_of_a_refusal() {
    let mut page = secret_1358();
    press(&mut page, "1\n");
    assert!(page.state.typing.refusal.is_some());
    page.send(Action::Hint);
    assert_eq!((page.state.typing.refusal, page.state.typing.typed.text()), (None, "1"));
}

#[test]
fn a_struck_key_is_not_stored_and_can_be_typed_and_the_striking_can_be_switched_off() {
    let mut page = secret_1358();
    press(&mut page, "0246\n0");
    let marks =
        [page.state.shown_notes(), page.state.play.game.side_state()].map(|notes| notes.mark(0, None));
    assert_eq!((marks, page.state.typing.typed.text()), ([Mark::RuledOut, Mark::None], "0"));
    page.library.settings_mut().set(CROSS_OUT.of(page.ann), CrossOut::Off);
    page.send(Action::Play(PlayAction::CatchUp));
    assert_eq!(page.state.shown_notes().mark(0, None), Mark::None);
}

#[test]
fn a_move_that_is_tried_again_is_practice_and_is_compared_with_the_old_one() {
    let mut page = secret_1358();
    press(&mut page, "1426\n3426\n1358\n");
    page.send(Action::RetryMove(1));
    let Some(Effect::Go(hash)) = page.effects.last() else { panic!("it stays") };
    let address = Address::parse(hash.split_once('?').unwrap().1, &[]);
    let mut page =
        Page::open_on(&page.device, |library, ann| NumbersState::new(open(library, ann, &address), library));
    assert_eq!(
        (page.state.round().clues().len(), page.state.play.game.counts(), page.state.comparison()),
        (1, false, None)
    );
    press(&mut page, "1357\n");
    assert_eq!(page.state.comparison().unwrap().tries.map(|clue| clue.guess), [code("3426"), code("1357")]);
    press(&mut page, "1359\n");
    assert_eq!(page.state.comparison(), None);
}

#[test]
fn a_new_game_asks_first_only_when_one_is_at_stake() {
    let mut page = secret_1358();
    press(&mut page, "1426\n");
    page.send(Action::Play(PlayAction::Choose(Variant::new(3, 6, 5).unwrap().to_string())));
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
fn each_player_has_their_own_answers_and_those_of_version_1_go_to_the_first() {
    let device = Device::new();
    device.tab().settings_mut().set(raw("think"), "0123:1A1B".into());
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

#[test]
fn a_digit_goes_into_any_box_and_the_gaps_fill_in_turn() {
    for (keys, text) in [
        ("c5", "__5"),
        ("c58", "__58"),
        ("c5813", "1358"),
        ("d8b3", "_3_8"),
        ("1123b357", "1357"),
        ("12a9", "92__"),
        ("12a97", "927_"),
        ("1358b<", "1_58"),
        ("1358b<4", "1458"),
        ("1358<<", "13"),
        ("c5<<<", ""),
        ("13589a", "13589"),
    ] {
        let mut page = secret_1358();
        press(&mut page, keys);
        assert_eq!(page.state.typing.typed.text(), text, "{keys}");
    }
}

#[test]
fn a_refusal_goes_once_the_guess_is_changed() {
    let mut page = secret_1358();
    press(&mut page, "c58\n");
    assert_eq!(page.state.typing.refusal, Some(Refusal::NotADigit('_')));
    press(&mut page, "11\n");
    assert_eq!(page.state.typing.refusal, Some(Refusal::Repeated(1)));
    page.send(Action::Typing(TypingAction::Edited(TypedGuess::new("1158".into(), 0..0))));
    assert!(page.state.typing.refusal.is_some());
    page.send(Action::Typing(TypingAction::Edited(TypedGuess::of(code("1357")))));
    assert_eq!(page.state.typing.refusal, None);
}

#[test]
fn notes_by_place_come_from_a_box_or_from_the_board_and_outlast_a_reload() {
    let mut page = secret_1358();
    press(&mut page, "1426\n");
    page.send(Action::Typing(TypingAction::ToggleNotes));
    press(&mut page, "b4b6");
    for _ in 0..2 {
        page.send(Action::Typing(TypingAction::NoteOnBoard(0, 1)));
    }
    let address = page.state.play.game.address().clone();
    let notes = open::<Round>(&mut page.device.tab(), page.ann, &address).side_state();
    assert_eq!(
        [Some(1), Some(2), None].map(|place| notes.shown_mark(4, place)),
        [Mark::RuledOut, Mark::None, Mark::None]
    );
    assert_eq!((notes.shown_mark(6, Some(3)), notes.shown_mark(1, None)), (Mark::RuledOut, Mark::Certain));
    assert_eq!(notes.certain_digit(0), Some(1));
}

#[test]
fn a_finished_game_is_rated_unasked_even_if_it_is_left_at_once() {
    let mut page = secret_1358();
    press(&mut page, "1426\n3426\n1358\n");
    let id = page.state.play.game.record().id;
    assert_eq!(page.state.rating(&page.library), None);

    let mut page = Page::open_on(&page.device, |library, ann| {
        NumbersState::new(open(library, ann, &Address::Current), library)
    });
    page.send(Action::Reviewed(answer(&page.state.review)));
    assert!(page.state.review.is_none());
    assert!(
        page.device
            .tab()
            .games()
            .rating(id)
            .is_some_and(|rating| rating.thousandths > 0 && !rating.is_estimate)
    );
}

#[test]
fn a_tap_changes_one_count_of_a_typed_answer() {
    let mut page = Page::open(ThinkState::open);
    page.send(think_state::Action::TypeAnswer("1A2B".into()));
    page.send(think_state::Action::TapA(2));
    assert_eq!(page.state.typed_answer, "2A2B");
}

#[test]
fn a_wrong_answer_is_marked_and_corrected_in_one_tap() {
    let device = Device::new();
    device.tab().settings_mut().set(raw("think"), "0123:0A2B 1435:0A0B 2607:0A0B 8901:0A2B".into());
    let mut page = Page::open_on(&device, ThinkState::open);
    page.send(think_state::Action::TypeSecret("1359".into()));
    page.send(think_state::Action::FindMistake);
    page.send(think_state::Action::TypeSecret("1358".into()));
    assert_eq!(page.state.secret, None);
    page.send(think_state::Action::FindMistake);
    assert_eq!(page.state.mistakes(), [1]);
    page.send(think_state::Action::Correct);
    assert_eq!(page.state.round.to_string(), "0123:0A2B 1435:1A2B 2607:0A0B 8901:0A2B");
    assert!(page.state.coach.is_some());
}
