use bullpen::rules::numbers::*;
use bullpen::rules::{Date, DateError, Dice, ParseError, Rules, Status, Transcript};

const CLASSIC: Variant = Variant::CLASSIC;

pub fn code(typed: &str) -> Code {
    CLASSIC.read(typed).unwrap()
}

fn round(variant: &str, secret: &str) -> Round {
    let variant = variant.parse::<Variant>().unwrap();
    Round::begin(variant, variant.read(secret).unwrap())
}

fn guess(round: &mut Round, typed: &str) -> Result<Clue, Refusal> {
    round.apply(Move::Guess(round.variant().read(typed)?))?;
    Ok(*round.clues().last().unwrap())
}

#[test]
fn a_bad_transcript_names_its_fault() {
    for (variant, start, moves, error) in [
        ("classic", "1358", "", ParseError::MalformedVariant),
        ("9x10-8", "1358", "", ParseError::VariantOutOfRange),
        ("4x10-8", "13x8", "", ParseError::MalformedStart),
        ("4x10-8", "1158", "", ParseError::IllegalStart),
        ("4x10-8", "1358", "0123 45", ParseError::MalformedMove(2)),
        ("4x10-8", "1358", "0123 1358 4567", ParseError::IllegalMove(3)),
    ] {
        let transcript = Transcript { variant: variant.into(), start: start.into(), moves: moves.into() };
        assert_eq!(Round::read(&transcript), Err(error));
    }
}

#[test]
fn worked_examples() {
    assert_eq!(code("0359").answer(code("0245")).to_string(), "1A1B");
    let mut round = round("4x10-8", "1358");
    let answers = ["1426", "3426", "1530", "1573", "1538", "1358"]
        .map(|typed| guess(&mut round, typed).unwrap().feedback.to_string());
    assert_eq!(answers, ["1A0B", "0A1B", "1A2B", "1A2B", "2A2B", "4A0B"]);
    assert_eq!(round.status(), Status::Won);
}

#[test]
fn the_eighth_guess_decides() {
    for (last, status) in [("1358", Status::Won), ("1359", Status::Lost)] {
        let mut round = round("4x10-8", "1358");
        for digit in 3..10 {
            assert!(guess(&mut round, &format!("012{digit}")).is_ok());
        }
        assert_eq!(round.status(), Status::Playing);
        guess(&mut round, last).unwrap();
        assert_eq!(round.status(), status);
        assert_eq!(guess(&mut round, "9876"), Err(Refusal::GameOver));
    }
}

#[test]
fn illegal_guesses_name_their_cause_and_cost_nothing() {
    let mut round = round("4x8-8s", "1357");
    let clue = guess(&mut round, "0123").unwrap();
    for (typed, refusal) in [
        ("", Refusal::TooShort),
        ("123", Refusal::TooShort),
        ("12345", Refusal::TooLong),
        ("12a4", Refusal::NotADigit('a')),
        ("1224", Refusal::Repeated(2)),
        ("1238", Refusal::OutOfRange(8)),
        ("0 1 2 3", Refusal::AlreadyTried(clue.guess)),
        ("4567", Refusal::Contradicts(clue)),
    ] {
        assert_eq!(guess(&mut round, typed), Err(refusal));
    }
    assert_eq!(round.turns_left(), 7);
}

#[test]
fn digits_are_read_as_people_type_them() {
    for typed in
        ["１３５８", " 1 3 5 8 ", "1,3,5,8", "1-3–5—8", "１，３、５　８", "\u{FEFF}1358\r\n", "1ー3－5\t8"]
    {
        assert_eq!(CLASSIC.read(typed), Ok(code("1358")), "{typed}");
    }
}

#[test]
fn a_repeated_digit_counts_once() {
    for (secret, typed, answer) in [
        ("1123", "1111", "2A0B"),
        ("1234", "2222", "1A0B"),
        ("1122", "2211", "0A4B"),
        ("1200", "0011", "0A3B"),
    ] {
        assert_eq!(guess(&mut round("4x6r-8", secret), typed).unwrap().feedback.to_string(), answer);
    }
}

#[test]
fn every_secret_is_drawn_equally_often() {
    let codes: Vec<Code> = CLASSIC.codes().collect();
    assert!(codes.len() == 5040 && codes.is_sorted_by(|a, b| a < b));
    assert!(codes.iter().all(|code| CLASSIC.read(&code.to_string()) == Ok(*code)));
    let (mut dice, mut counts) = (Dice::new(7), vec![0.0; 5040]);
    for _ in 0..504_000 {
        counts[codes.binary_search(&CLASSIC.draw(&mut dice)).unwrap()] += 1.0;
    }
    let chi_squared: f64 = counts.iter().map(|count: &f64| (count - 100.0).powi(2) / 100.0).sum();
    // Four standard deviations either side of 5,039.
    assert!((4640.0..5440.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn any_game_survives_its_transcript() {
    let mut dice = Dice::new(2);
    for _ in 0..500 {
        let mut variant =
            Variant::new(3 + dice.below(4) as u32, 6 + dice.below(5) as u32, 1 + dice.below(20) as u32)
                .unwrap();
        (variant.repeats, variant.strict) = (dice.below(2) == 0, dice.below(2) == 0);
        let mut round = Round::begin(variant, variant.draw(&mut dice));
        for _ in 0..dice.below(12) {
            let drawn = variant.draw(&mut dice);
            if let Ok(clue) = guess(&mut round, &drawn.to_string()) {
                assert_eq!(clue.feedback, drawn.answer(round.secret()));
                assert!(variant.feedbacks().any(|feedback| feedback == clue.feedback));
            }
        }
        if dice.below(2) == 0 {
            let _ = round.apply(Move::GiveUp);
        }
        assert_eq!(Round::read(&round.transcript()), Ok(round));
    }
}

#[test]
fn dailies_are_pinned() {
    let secret = |date: &str| Round::daily(date.parse().unwrap()).secret().to_string();
    assert_eq!(["2026-12-25", "2026-12-26", "2028-02-29"].map(secret), ["7865", "9450", "0183"]);
}

#[test]
fn dates_count_up_by_one() {
    let dates: Vec<Date> = (2023..2102)
        .flat_map(|y| (1..13).flat_map(move |m| (1..32).filter_map(move |d| Date::new(y, m, d))))
        .collect();
    assert!(dates.windows(2).all(|pair| pair[0].number() + 1 == pair[1].number()));
    assert_eq!("2100-02-29".parse::<Date>(), Err(DateError::NoSuchDay));
}

#[test]
fn a_reverse_round_finds_the_wrong_answer() {
    let mut round = ReverseRound::default();
    for typed in ["1a0b", "１Ａ０Ｂ", "1 0", "1A", "0B 1A"] {
        assert_eq!(read_feedback(CLASSIC, typed), Ok(Feedback { a: 1, b: 0 }));
    }
    assert_eq!(round.answer(code("0123"), "3A1B"), Err(AnswerError::Impossible(Feedback { a: 3, b: 1 })));
    assert_eq!(round.answer(code("0123"), "AB"), Err(AnswerError::Unreadable));
    round.answer(code("0123"), "0A0B").unwrap();
    round.answer(code("4567"), "0A1B").unwrap();
    assert!(round.is_contradictory());
    assert_eq!(round.mistakes(code("1358")), [0]);
    round.undo();
    assert!(!round.is_contradictory());
}
