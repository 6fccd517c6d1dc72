use crate::numbers::exhaustive::Exhaustive;
use crate::numbers::rules::code;
use bullpen::coach::numbers::Situation;
use bullpen::coach::numbers::*;
use bullpen::rules::Dice;
use bullpen::rules::numbers::*;
use std::cell::Cell;

fn position(variant: &str, clues: &str) -> Situation {
    Situation::parse(variant, clues).unwrap()
}

fn advice_by(position: &Situation, clock: &dyn Fn() -> u64) -> Vec<(Advice, bool)> {
    let mut replies = Vec::new();
    hint(position, clock, &mut |hint| replies.extend(hint.advice.zip(Some(hint.is_final))));
    replies
}

fn advice(position: &Situation) -> Advice {
    advice_by(position, &|| 0).pop().unwrap().0
}

/// Plays every secret by the coach's advice: the guesses in all, the most for one, and the wins.
fn follow(position: &Situation, guess: Option<Code>) -> (usize, usize, usize) {
    if position.clues.len() == position.variant.limit() {
        return (0, 0, 0);
    }
    let guess = guess.unwrap_or_else(|| {
        let advice = advice(position);
        assert!(advice.proven);
        advice.guess
    });
    let is_possible = position.secrets.contains(&guess);
    assert!(is_possible || !position.variant.strict && position.turns_left() > 1);
    position
        .outcomes(guess)
        .map(|next| follow(&next, None))
        .fold((position.secrets.len(), 1, usize::from(is_possible)), |(total, most, wins), next| {
            (total + next.0, most.max(next.1 + 1), wins + next.2)
        })
}

#[test]
fn following_the_coach_is_perfect_play_whatever_the_first_guess() {
    for first in [None, Some(code("9471"))] {
        assert_eq!(follow(&position("4x10-8", ""), first), (26_274, 7, 5040));
    }
}

#[test]
fn totals_match_the_published_ones() {
    for (variant, total) in [("3x10-20", 3575), ("4x6r-20", 5625)] {
        assert_eq!(position(variant, "").search_best_line(&|| true).unwrap().total, total);
    }
    let totals = [1446, 6495, 5548, 1004, 23, 1913, 2992, 804, 22, 659, 240, 15, 73];
    for (answer, total) in
        "0A0B 0A1B 0A2B 0A3B 0A4B 1A0B 1A1B 1A2B 1A3B 2A0B 2A1B 2A2B 3A0B".split(' ').zip(totals)
    {
        assert_eq!(book::look_up(&position("4x10-8", &format!("5082:{answer}"))).unwrap().total, total);
    }
}

#[test]
fn the_book_agrees_with_the_search_and_with_itself() {
    let mut dice = Dice::new(3);
    for text in book::TEXT.lines() {
        let (key, _) = text.split_once('=').unwrap();
        let position = book::situation(key).unwrap();
        let line = book::look_up(&position).unwrap();
        if position.clues.len() < 2 || dice.below(40) == 0 {
            let rest: u32 =
                position.outcomes(line.guess).map(|next| next.best_line(&|| true).unwrap().total).sum();
            assert_eq!(position.secrets.len() as u32 + rest, line.total, "{text}");
        }
        if position.secrets.len() < 250 && dice.below(40) == 0 {
            assert_eq!(book::entry(key).unwrap(), text);
        }
    }
}

#[test]
fn the_search_agrees_with_exhaustive_search() {
    let mut dice = Dice::new(4);
    for (name, most) in [
        ("3x6-20", 40),
        ("3x6r-20", 30),
        ("3x8-20", 20),
        ("4x6-20", 16),
        ("3x7-20s", 210),
        ("4x7r-20s", 100),
        ("5x6-20", 11),
        ("6x6-20", 9),
    ] {
        let variant = name.parse::<Variant>().unwrap();
        let mut plain = Exhaustive::new(variant);
        for _ in 0..6 {
            let (secret, mut position) = (variant.draw(&mut dice), position(name, ""));
            while position.secrets.len() > most {
                let guess = variant.draw(&mut dice);
                position = position.after(Clue { guess, feedback: secret.answer(guess) });
            }
            let line = position.search_best_line(&|| true).unwrap();
            assert_eq!(line.total, plain.least(&position.secrets, None), "{position:?}");
            assert_eq!(Some(line.total), plain.after(&position.secrets, line.guess, None));
            for turns in 1..=4 {
                position.variant =
                    name.replace("20", &(position.clues.len() + turns).to_string()).parse().unwrap();
                let (guess, wins) = position.best_chance(None, &|| true).unwrap();
                let losses = position.secrets.len() as u32 - wins;
                assert_eq!(losses, plain.least(&position.secrets, Some(turns as u32)), "{position:?}");
                assert_eq!(Some(losses), plain.after(&position.secrets, guess, Some(turns as u32)));
            }
        }
    }
}

#[test]
fn the_strict_totals_stay_as_documented() {
    for (variant, total) in [("4x10-20s", 26_688), ("4x6r-20s", 5660)] {
        assert_eq!(position(variant, "").search_best_line(&|| true).unwrap().total, total);
    }
}

#[test]
fn with_few_turns_it_plays_for_the_win_and_gets_what_it_promises() {
    for (variant, clues) in [("3x8-4", ""), ("3x7-3s", ""), ("4x10-4", "0123:2A1B"), ("4x10-2", "0123:0A1B")]
    {
        let position = position(variant, clues);
        let advice = advice(&position);
        assert!(advice.plays_for_the_win && advice.proven);
        assert_eq!(follow(&position, None).2, advice.total as usize, "{variant}");
    }
}

#[test]
fn a_time_out_or_a_huge_variant_is_never_called_proven() {
    let now = Cell::new(0);
    let racing = || now.replace(now.get() + 60_000);
    for position in [position("4x9-8", ""), position("6x10r-20", ""), position("5x10-9s", "01234:1A1B")] {
        let replies = advice_by(&position, &racing);
        assert!(replies.last().unwrap().1 && replies.iter().all(|(advice, _)| !advice.proven));
        let guess = replies[0].0.guess;
        assert!(!position.variant.strict || position.secrets.contains(&guess));
    }
}

fn review_of(end: &Situation) -> Review {
    let mut last = None;
    review(end, false, &|| 0, &mut |review| last = Some(review.clone()));
    last.filter(|review| review.is_final).unwrap()
}

fn played(variant: &str, secret: &str, guesses: &str) -> Situation {
    let clue = |guess| Clue { guess: code(guess), feedback: code(secret).answer(code(guess)) };
    Situation::new(variant.parse().unwrap(), guesses.split(' ').map(clue).collect())
}

#[test]
fn a_review_costs_each_guess() {
    let review = review_of(&played("4x10-8", "1358", "1426 3426 1530 1573 1538 1358"));
    let verdicts = &review.verdicts;
    assert_eq!(verdicts.iter().map(|verdict| verdict.left).collect::<Vec<_>>()[..3], [480, 60, 18]);
    assert!(verdicts.iter().all(|verdict| verdict.proven));
    assert_eq!((verdicts[0].quality(), verdicts[0].luck), (Quality::Best, 1));
    assert!(verdicts[1].cost() > 0.0);
    let dearest = verdicts.iter().map(Verdict::cost).fold(0.0, f64::max);
    assert_eq!(verdicts[review.turning_point().unwrap()].cost(), dearest);
}

#[test]
fn the_worked_game_is_0_61_from_perfect() {
    let rating = review_of(&played("4x10-8", "0628", "0123 4567 0189 0428 0628")).rating();
    assert_eq!((format!("{:.2}", rating.value()), rating.is_estimate), ("0.61".into(), false));
}

#[test]
fn a_guess_costs_the_same_whatever_its_answer() {
    let cost = |secret| review_of(&played("4x10-8", secret, "0123 4567 0189")).verdicts[2].cost();
    assert_eq!(cost("0628"), cost("0629"));
}

#[test]
fn on_the_last_try_the_review_agrees_with_the_hint() {
    const WASTED: &str = "1234 5678 1243 5687 2134 6578 1256";
    assert_eq!(advice(&played("4x10-8", "0139", WASTED)).guess, code("0139"));
    let last =
        |guess| review_of(&played("4x10-8", "0139", &format!("{WASTED} {guess}"))).verdicts.pop().unwrap();
    assert_eq!((last("0139").best.guess, last("0139").cost()), (code("0139"), 0.0));
    assert!(last("1039").shortfall.wins_forgone > 0 && last("1039").cost() > 0.0);
}

#[test]
fn hint_and_review_never_disagree() {
    let mut dice = Dice::new(13);
    for name in ["4x10-8", "4x10-7", "3x10-8", "3x8-4", "3x7-3s", "3x6r-4", "3x6r-10"].repeat(4) {
        let (mut now, mut hints) = (position(name, ""), Vec::new());
        let secret = now.variant.draw(&mut dice);
        // A good start spares the test the proofs of the largest positions.
        let opening = if now.variant.size() > 1000 { 2 } else { 0 };
        while now.clues.len() < now.variant.limit() && !now.clues.last().is_some_and(Clue::is_win) {
            let hint = advice(&now);
            let guess = match dice.below(2) {
                _ if now.clues.len() < opening => hint.guess,
                0 => hint.guess,
                _ if now.variant.strict => now.secrets[dice.below(now.secrets.len())],
                _ => now.variant.draw(&mut dice),
            };
            hints.push((hint, guess));
            now = now.after(Clue { guess, feedback: secret.answer(guess) });
        }
        for (verdict, (hint, guess)) in review_of(&now).verdicts.iter().zip(hints) {
            assert_eq!(verdict.best, hint, "{now:?}");
            assert!(verdict.proven && (guess != hint.guess || verdict.cost() == 0.0), "{now:?}");
        }
    }
}

#[test]
fn a_rating_that_rests_on_an_estimate_says_so() {
    let (now, mut replies) = (Cell::new(0), Vec::new());
    let end = played("4x9-8", "1358", "0123 4567 1358");
    review(&end, true, &|| now.replace(now.get() + 60_000), &mut |review| replies.push(review.clone()));
    assert!(matches!(&replies[..], [only] if only.is_final && only.rating().is_estimate));
}

#[test]
fn the_book_knows_a_position_in_any_order_and_after_wasted_guesses() {
    let line = |clues| book::look_up(&position("4x10-8", clues)).unwrap().total;
    assert_eq!(line("0123:0A1B 4567:0A2B"), line("9876:0A2B 5310:0A1B"));
    assert_eq!(line("0123:0A0B 1032:0A0B 3210:0A0B"), 1446);
}
