//! What the coach of Eggs and Bones says, the grades that it deals, and its review.

use crate::eggs::rules::{drawn, hinted, play, round};
use crate::shell::english::speak_english;
use bullpen::coach::Question;
use bullpen::coach::eggs::*;
use bullpen::rules::eggs::*;
use bullpen::rules::{Dice, Rules, Status};
use bullpen::ui::games::eggs::advice::{Advice, lesson_for};
use bullpen::ui::games::eggs::layout::Layout;
use bullpen::ui::games::eggs::syllabus;
use std::collections::BTreeSet;

fn advice(round: &Round) -> Advice {
    let hint = hint(&Knowledge::of(&round.visible()), false);
    Advice::of_hint(&hint, 0, round, Layout::new(round.variant().size, false))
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
            let advice = advice(&round);
            headline = format!("{} {}", advice.headline, advice.place);
            obey(&mut round, &headline);
        }
        assert!(
            round.status() == Status::Won
                || !is_guess_free && headline.starts_with("No egg is certainly safe")
        );
    }
}

#[test]
fn with_one_of_two_proven_bones_flagged_the_hint_names_the_other() {
    speak_english();
    for (flag, other) in [(2, 2), (3, 1)] {
        let mut round = after(&["..", "**", "..", ".."], &[0, 1]);
        play(&mut round, Action::Flag, flag);
        assert_eq!(advice(&round).place, format!("A bone: row 2, column {other}."));
        assert_eq!(advice(&round).reason.unwrap(), "A needs 2 bones, and has only that many eggs left.");
    }
}

#[test]
fn pairs_are_counted_out_and_patterns_named() {
    speak_english();
    let one_one = advice(&after(&[".....", ".....", "*..*.", "....."], &[0]));
    assert_eq!(
        one_one.reason.unwrap(),
        "The 1-1 pattern. A needs 1 bone. That is enough for B too, whose other eggs are safe."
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

#[test]
fn a_chord_beside_a_wrong_flag_is_blamed_on_the_flag() {
    let mut game = after(&["....", "....", "..*.", "*..."], &[0]);
    play(&mut game, Action::Flag, 11);
    play(&mut game, Action::Chord, 7);
    let verdict = review(&game).verdicts.pop().unwrap();
    assert_eq!((game.flag_at_fault(), &verdict), (Some(11), &Verdict::WrongFlag { flag: 11 }));
    assert_eq!(lesson_for(&verdict), Some(syllabus::CHORDS));
}

#[test]
fn a_loss_leads_to_the_lesson_of_the_pattern_that_was_missed() {
    for (rows, cracks, lesson) in [
        (&["....", "....", "..*.", "*..."][..], &[0, 10][..], syllabus::NUMBERS),
        (&[".....", ".....", "*..*.", "....."], &[0, 10], syllabus::ONE_ONE),
        (&["....", "....", ".**.", "*..*"], &[0, 9], syllabus::ONE_TWO),
        (&["..", "..", "*.", "..", ".."], &[0, 4], syllabus::COUNT),
        (&["..", "..", "*.", "..", ".."], &[0, 9, 4], syllabus::BEST_GUESS),
    ] {
        assert_eq!(
            lesson_for(review(&after(rows, cracks)).verdicts.last().unwrap()),
            Some(lesson),
            "{rows:?}"
        );
    }
}

#[test]
fn the_count_begins_with_the_counters_figure() {
    speak_english();

    let last_reason = |round: &Round| {
        let hint = hinted(round);
        Advice::of_hint(&hint, hint.steps().len() - 1, round, Layout::new(round.variant().size, false))
            .reason
            .unwrap()
    };
    let mut walled = after(&["*.*.."], &[1]);
    assert!(
        last_reason(&walled).starts_with("The counter shows 2. Less 2 from the steps so far, that leaves 0.")
    );
    play(&mut walled, Action::Flag, 0);
    play(&mut walled, Action::Flag, 2);
    assert!(last_reason(&walled).starts_with("The counter shows 0 bones left."));
    play(&mut walled, Action::Flag, 4);
    assert!(
        last_reason(&walled)
            .starts_with("The counter shows -1. With 1 more for unproven flags, 0 bones are left.")
    );
}
