use super::numbers::press;
use super::{Page, answer, failure};
use crate::bots::open;
use bullpen::coach::numbers::puzzle::Fact;
use bullpen::records::Address;
use bullpen::ui::games::numbers::puzzle::state::{Action, PuzzleState};
use bullpen::ui::games::numbers::typing::TypingAction;

fn puzzle(number: u32) -> Page<PuzzleState> {
    Page::open(|library, ann| PuzzleState::new(open(library, ann, &Address::numbered(number)), library))
}

#[test]
fn a_hint_takes_the_place_of_a_refusal() {
    let mut page = puzzle(900);
    press(&mut page, "1\n");
    assert!(page.state.typing.refusal.is_some());
    page.send(Action::Hint);
    assert_eq!(page.state.typing.refusal, None);
}

#[test]
fn hints_go_step_by_step_to_the_answer_and_count_once_one_is_shown() {
    let mut page = puzzle(900);
    page.send(Action::Hint);
    page.send(Action::Coached(failure(&page.state.steps)));
    assert!(!page.state.play.game.record().hinted);
    page.send(Action::Hint);
    page.send(Action::Coached(answer(&page.state.steps)));
    assert!(page.state.play.game.record().hinted && page.state.steps_told == 1);
    page.send(Action::Hint);
    page.state = PuzzleState::new(open(&mut page.library, page.ann, &Address::numbered(900)), &page.library);
    page.send(Action::Hint);
    page.send(Action::Coached(answer(&page.state.steps)));
    assert_eq!(page.state.steps_told, 2);
    for _ in 0..100 {
        page.send(Action::Hint);
    }
    assert_eq!(page.state.step().unwrap().known.answer().unwrap(), page.state.puzzle().start.secret.digits());
}

#[test]
fn a_hint_passes_over_what_the_notes_say() {
    let mut page = puzzle(1);
    page.send(Action::Hint);
    page.send(Action::Coached(answer(&page.state.steps)));
    let Fact::Absent(digits) = page.state.step().unwrap().conclusion.clone() else { panic!("not a blank") };

    let mut page = puzzle(1);
    page.send(Action::Typing(TypingAction::ToggleNotes));
    press(&mut page, &String::from_iter(digits.iter().map(u8::to_string)));
    page.send(Action::Hint);
    page.send(Action::Coached(answer(&page.state.steps)));
    assert_eq!(page.state.steps_told, 2);
}

#[test]
fn the_grey_digits_of_a_hint_are_taken_as_the_guess() {
    let mut page = puzzle(1);
    press(&mut page, "987\n");
    page.send(Action::Hint);
    page.send(Action::Coached(answer(&page.state.steps)));
    for _ in 0..100 {
        page.send(Action::Hint);
    }
    press(&mut page, "\n");
    assert!(page.state.play.game.outcome().unwrap().won);
}

#[test]
fn a_second_tap_on_guess_leaves_the_broken_clue_named() {
    let mut page = puzzle(1);
    press(&mut page, "987\n\n");
    assert!(page.state.typing.refusal.is_none() && page.state.puzzle().broken_clue().is_some());
}
