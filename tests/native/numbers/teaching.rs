//! Cross-out, the reasons of a hint, skill and luck, and the slips that a review names.

use crate::numbers::rules::code;
use crate::shell::english::speak_english;
use bullpen::coach::numbers::puzzle::{Fact, Spot, next_news, what_follows};
use bullpen::coach::numbers::{Review, Situation, Slip, review};
use bullpen::rules::numbers::*;
use bullpen::rules::{Dice, Rating};
use bullpen::ui::games::numbers::steps::sentences;

fn clues(variant: Variant, text: &str) -> Vec<Clue> {
    read_clues(variant, text).unwrap()
}

fn review_of(secret: &str, guesses: &str) -> Review {
    let clues =
        guesses.split(' ').map(code).map(|guess| Clue { guess, feedback: code(secret).answer(guess) });
    let mut last = None;
    review(&Situation::new(Variant::CLASSIC, clues.collect()), false, &|| 0, &mut |review| {
        last = Some(review.clone())
    });
    last.unwrap()
}

#[test]
fn cross_out_goes_by_one_answer_alone_and_gives_way_to_a_note() {
    let struck = |variant: Variant, text| {
        let notes = crossed_out(variant, &clues(variant, text));
        String::from_iter(
            (0..10).filter(|&digit| notes.mark(digit, None) == Mark::RuledOut).map(|digit| digit.to_string()),
        )
    };
    assert_eq!(struck(Variant::CLASSIC, "0246:0A0B 1530:1A2B"), "0246");
    assert_eq!(struck(Variant::CLASSIC, "1538:2A2B"), "024679");
    assert_eq!(struck(Variant::CLASSIC, "1234:1A1B 5678:0A2B"), "");
    assert_eq!(struck(Variant::COLOURS, "0012:2A2B"), "345");
    let mut own = Notes::default();
    own.set(0, None, Mark::Certain);
    own.set(2, Some(1), Mark::Certain);
    let shown = own.over(crossed_out(Variant::CLASSIC, &clues(Variant::CLASSIC, "0246:0A0B")));
    assert_eq!(
        [0, 2, 4].map(|digit| shown.shown_mark(digit, None)),
        [Mark::Certain, Mark::Certain, Mark::RuledOut]
    );
}

#[test]
fn the_first_hint_says_that_0_and_9_must_be_in() {
    speak_english();
    let (variant, clues) = (Variant::CLASSIC, clues(Variant::CLASSIC, "1234:1A1B 5678:0A0B"));
    let steps = what_follows(variant, &clues);
    let step = &steps[next_news(&steps, 0, crossed_out(variant, &clues), 4).unwrap()];
    assert_eq!(step.conclusion, Fact::Present(vec![0, 9]));
    assert!(sentences(step, &clues, variant)[0].ends_with("So the secret holds 0 and 9."));
}

#[test]
fn a_guess_without_a_b_is_explained_in_two_short_sentences() {
    speak_english();
    let clues = clues(Variant::CLASSIC, "1234:1A0B");
    let told = sentences(&what_follows(Variant::CLASSIC, &clues)[0], &clues, Variant::CLASSIC);
    assert_eq!(told, ["1234 (1A0B) has no B. So each of 1, 2, 3 and 4 is in its right place, or out."]);
}

#[test]
fn the_reasons_are_true_and_reach_every_digit_that_is_certain() {
    speak_english();
    let mut dice = Dice::new(25);
    for name in ["4x10-8", "3x10-8", "4x6r-10", "4x7-8", "3x8r-8"].repeat(12) {
        let variant: Variant = name.parse().unwrap();
        let secret = variant.draw(&mut dice);
        let guesses = Vec::from_iter((0..1 + dice.below(5)).map(|_| variant.draw(&mut dice)));
        let clues =
            Vec::from_iter(guesses.into_iter().map(|guess| Clue { guess, feedback: secret.answer(guess) }));
        let (secrets, steps) =
            (Situation::new(variant, clues.clone()).secrets, what_follows(variant, &clues));
        for step in &steps {
            assert!(secrets.iter().all(|&secret| step.conclusion.holds_for(secret)), "{step:?}");
            let words = sentences(step, &clues, variant).concat();
            assert_eq!(
                words.contains(['●', '■', '▲', '★', '◆', '✚']),
                variant == Variant::COLOURS,
                "{words}"
            );
        }
        let notes = steps.last().map(|step| step.known.to_notes()).unwrap_or_default();
        for (place, &digit) in secret.digits().iter().enumerate() {
            let is_certain = secrets.iter().all(|other| other.digits()[place] == digit);
            assert_eq!(notes.certain_digit(place), is_certain.then_some(digit));
        }
    }
}

#[test]
fn skill_halves_with_each_wasted_guess_and_luck_is_what_the_choices_do_not_explain() {
    let skill = |thousandths| Rating { thousandths, is_estimate: false }.skill();
    assert_eq!([0, 250, 1000].map(skill), [100, 84, 50]);
    let review = review_of("0628", "0123 4567 0189 0428 0628");
    assert_eq!(review.rating().skill(), 65);
    assert!((review.luck().unwrap() - (5.213 + 0.61 - 5.0)).abs() < 0.01);
}

#[test]
fn a_last_guess_that_misses_the_only_number_threw_away_a_win_and_was_not_lucky() {
    let review = review_of("1849", "0123 4567 8901 2345 6789 1357 2468 9753");
    assert!(review.verdicts[7].throws_away_a_win() && !review.verdicts[6].throws_away_a_win());
    assert_eq!(review.turning_point(), Some(7));
    assert_eq!(review_of("1358", "0123 0124 0125 0126 0127 0129 0142 1385").verdicts[7].luck, 0);
}

#[test]
fn a_slip_is_named_by_what_the_better_guess_does_not_do() {
    for (earlier, guess, best, slip) in [
        ("1385:2A2B 3158:2A2B 1538:2A2B", "1359", "1358", Slip::Missed(code("1358"))),
        ("0123:0A0B", "0456", "4567", Slip::Blank(vec![0])),
        ("1358:0A4B", "3519", "3185", Slip::AllFound(vec![9])),
        ("0123:0A2B 4567:0A2B", "1089", "1045", Slip::RuledOut(vec![8, 9])),
        ("1426:1A0B", "3426", "1357", Slip::SmallChange(vec![0, 5, 7, 8, 9])),
        ("1358:0A4B", "1583", "3185", Slip::WrongPlace(Spot { digit: 1, place: 0 })),
        ("1358:2A2B", "3185", "1385", Slip::Ignored(0)),
        ("0123:0A1B", "4567", "1456", Slip::Uneven),
    ] {
        let situation = Situation::parse("4x10-8", earlier).unwrap();
        assert_eq!(Slip::of(&situation, code(guess), code(best)), slip);
    }
}
