//! What the coach of Eggs and Bones says, the grades that it deals, and its review.

use crate::eggs::rules::{drawn, hinted, play, round};
use crate::shell::english::speak_english;
use bullpen::coach::Question;
use bullpen::coach::eggs::*;
use bullpen::rules::eggs::*;
use bullpen::rules::{Dice, Rules, Status};
use bullpen::ui::games::eggs::advice::Advice;
use bullpen::ui::games::eggs::layout::Layout;
use std::collections::BTreeSet;

fn advice(round: &Round) -> Advice {
    let hint = hint(&Knowledge::of(&round.visible()), false);
    Advice::of_hint(&hint, round, Layout::new(round.variant().size, false))
}

fn after(rows: &[&str], cracks: &[usize]) -> Round {
    let mut round = drawn(rows);
    for &cell in cracks {
        play(&mut round, Action::Crack, cell);
    }
    round
}

/// Reads the headline as a person would, and does only that.
fn obey(round: &mut Round, words: &str) {
    let number_after = |label: &str| -> usize {
        let rest = words.split_once(label).unwrap().1;
        rest.split(|letter: char| !letter.is_ascii_digit()).next().unwrap().parse().unwrap()
    };
    let cell = (number_after("row ") - 1) * round.variant().size.width() + number_after("column ") - 1;
    if words.contains("take it off") {
        play(round, Action::Flag, cell);
    }
    assert_eq!(round.cells()[cell], Cell::Egg, "{words}");
    play(round, if words.contains("Flag it") { Action::Flag } else { Action::Crack }, cell);
}

#[test]
fn doing_just_what_each_hint_says_finishes_a_thousand_fields() {
    speak_english();
    let mut dice = Dice::new(10);
    for number in 0..1000 {
        let (size, is_guess_free) = (Size::PRESETS[[0, 0, 1, 0, 2][number % 5]], number % 2 == 0);
        let start = dice.below(size.cells());
        let mut round = round(match is_guess_free {
            true => deal_guess_free(size, start, &mut dice, &|| true).unwrap(),
            false => deal_ordinary(size, start, &mut dice),
        });
        play(&mut round, Action::Crack, start);
        for _ in 0..dice.below(8) {
            play(&mut round, Action::Flag, dice.below(size.cells()));
        }
        let mut headline = String::new();
        while round.status() == Status::Playing {
            assert!(round.clicks().len() < 2 * size.cells(), "it goes round in circles");
            headline = advice(&round).headline;
            obey(&mut round, &headline);
        }
        assert!(
            round.status() == Status::Won
                || !is_guess_free && headline.starts_with("No egg is certainly safe")
        );
    }
}

#[test]
fn every_bone_that_a_step_counts_was_proven_by_an_earlier_one() {
    let mut dice = Dice::new(11);
    let size = Size::new(12, 12, 32).unwrap();
    for _ in 0..60 {
        let mut round = round(deal_guess_free(size, 0, &mut dice, &|| true).unwrap());
        play(&mut round, Action::Crack, 0);
        while round.status() == Status::Playing {
            let (hint, mut proven) = (hinted(&round), BTreeSet::new());
            for step in hint.steps() {
                let wanted = |index: usize| {
                    let Cell::Open(shown) = round.cells()[step.numbers[index]] else { panic!("no number") };
                    shown
                        - size.neighbours(step.numbers[index]).filter(|near| proven.contains(near)).count()
                            as u8
                };
                match step.reason {
                    Reason::Satisfied => assert_eq!(wanted(0), 0),
                    Reason::Pair(high, low) => assert!(wanted(0) <= high && wanted(1) <= low),
                    _ => {}
                }
                proven.extend(step.bones.iter().copied());
            }
            play(&mut round, Action::Crack, hint.egg().unwrap());
        }
    }
}

#[test]
fn with_one_of_two_proven_bones_flagged_the_hint_names_the_other() {
    speak_english();
    for (flag, other) in [(2, 2), (3, 1)] {
        let mut round = after(&["..", "**", "..", ".."], &[0, 1]);
        play(&mut round, Action::Flag, flag);
        assert_eq!(advice(&round).headline, format!("A bone: row 2, column {other}. Flag it."));
        assert_eq!(advice(&round).steps, ["The 2 at A touches only 2 eggs, so they are bones."]);
    }
}

#[test]
fn pairs_are_counted_out_and_patterns_named() {
    speak_english();
    let one_one = advice(&after(&[".....", ".....", "*..*.", "....."], &[0]));
    assert_eq!(
        one_one.steps,
        ["The 1-1 pattern. The 1 at A still needs 1 bone, and all its eggs touch the 1 at B too. \
          That is all the 1 at B still needs, so its other eggs are safe."]
    );
    let pattern = |field: &str| hint(&Knowledge::of(&field.parse().unwrap()), true).steps()[0].pattern;
    assert_eq!(pattern("7x3x5 ..121................"), Some(Pattern::OneTwoOne));
}

/// Plays with single numbers, and with pairs if it may. It shares no code with the dealer or the coach.
fn is_cleared_by_hand(field: &Field, uses_pairs: bool) -> bool {
    let (size, mut round, mut bones) = (field.size(), round(field.clone()), BTreeSet::<usize>::new());
    play(&mut round, Action::Crack, field.start().unwrap());
    while round.status() == Status::Playing {
        let claim = |cell: usize| {
            let Cell::Open(shown) = round.cells()[cell] else { return None };
            let covered = size.neighbours(cell).filter(|&near| round.cells()[near] == Cell::Egg);
            let (known, eggs): (BTreeSet<usize>, BTreeSet<usize>) =
                covered.partition(|near| bones.contains(near));
            (!eggs.is_empty()).then(|| (eggs, usize::from(shown) - known.len()))
        };
        let mut claims = Vec::from_iter((0..size.cells()).filter_map(claim));
        claims.push((BTreeSet::new(), 0));
        let (mut safe, known) = (BTreeSet::new(), bones.len());
        for (high, more) in &claims {
            for (low, fewer) in
                claims.iter().filter(|(low, _)| uses_pairs || low.is_empty() || high.is_empty())
            {
                if fewer + high.difference(low).count() == *more {
                    bones.extend(high.difference(low));
                    safe.extend(low.difference(high).copied());
                }
            }
        }
        if safe.is_empty() && bones.len() == known {
            return false;
        }
        safe.into_iter().for_each(|egg| _ = play(&mut round, Action::Crack, egg));
    }
    round.status() == Status::Won
}

#[test]
fn a_graded_field_needs_a_step_of_its_grade_and_none_harder() {
    let mut dice = Dice::new(12);
    for (size, grade) in Size::PRESETS.into_iter().flat_map(|size| Grade::ALL.map(|grade| (size, grade))) {
        for _ in 0..8 {
            let (start, mut dealt) = (dice.below(size.cells()), None);
            let question = DealQuestion { size, grade, start, seed: dice.seed() };
            question.answer(&|| 0, &mut |text| dealt = text.clone()).unwrap();
            let field = Field::parse(size, &dealt.unwrap()).unwrap();
            let suffices = [false, true].map(|uses_pairs| is_cleared_by_hand(&field, uses_pairs));
            assert_eq!(
                suffices,
                [grade == Grade::OneNumber, grade != Grade::Several],
                "{size} {grade:?} {field}"
            );
            let mut round = round(field);
            play(&mut round, Action::Crack, start);
            while round.status() == Status::Playing {
                let Hint::Safe { egg, .. } = hinted(&round) else { panic!("{}", round.visible()) };
                play(&mut round, Action::Crack, egg);
            }
        }
    }
}

#[test]
fn the_review_judges_each_click_by_what_was_visible() {
    let mut game = after(&["..", "..", "*.", "..", ".."], &[0, 0]);
    for (action, cell) in [(Action::Flag, 9), (Action::Flag, 9), (Action::Crack, 5), (Action::Flag, 4)] {
        play(&mut game, action, cell);
    }
    game.apply(Move::Click(Click { action: Action::Crack, cell: 9, millis: 9000 })).unwrap();
    let Review { verdicts, pauses, turning_point } = review(&game);
    assert_eq!(verdicts[1..4], [Verdict::Wasted, Verdict::Wasted, Verdict::Wasted]);
    assert!(matches!(&verdicts[4], Verdict::Needless { chance: 500, instead: Hint::Safe { egg: 6, .. } }));
    assert_eq!(verdicts[5..], [Verdict::Flag { is_proven: true }, Verdict::Safe]);
    assert_eq!((pauses, turning_point), (vec![(6, 6500)], 4));

    let lost = review(&after(&["..", "..", "*.", "..", ".."], &[0, 9, 4]));
    assert_eq!(lost.verdicts[2], Verdict::Forced { chance: 500, safest: 4, least_chance: 500 });
    assert_eq!(lost.turning_point, 2);
}

#[test]
fn a_toss_that_no_number_can_settle_is_taken_before_a_safer_guess() {
    // The first column holds one bone, and the second cannot tell where. Eggs on the right are far safer.
    let rows = ["*..*..*..*.*.*.*.*.*.*.*", "...*...................."].map(|row| format!("{row:.<60}"));
    let game = after(&rows.each_ref().map(String::as_str), &[1, 61, 2, 62]);
    let Hint::Guess { egg, odds } = hinted(&game) else { panic!("no egg is safe") };
    assert!(egg % 60 == 0 && odds[egg] == 500 && odds[30] < 100);
}
