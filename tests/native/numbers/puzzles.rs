//! The numbered puzzles, checked by a brute force that shares no code with their dealer.

use crate::bots::open;
use crate::support::*;
use bullpen::coach::numbers::puzzle::{effort, grade_of, solve};
use bullpen::records::{Address, Kind, Mode, OpenError, OpenGame, RECENT_RESULTS};
use bullpen::rules::Rules;
use bullpen::rules::numbers::puzzle::Progress;
use bullpen::rules::numbers::puzzle::*;
use bullpen::rules::numbers::{Mark, Move, Round, Variant, write_clues};
use sha2::{Digest, Sha256};

fn start(number: u32) -> Start {
    Puzzle::numbered_start(number).unwrap()
}

/// The numbers that fit some clues, all as text.
fn fitting(places: usize, clues: &[(String, String)]) -> Vec<String> {
    let answer = |secret: &str, guess: &str| {
        let a = secret.chars().zip(guess.chars()).filter(|(one, other)| one == other).count();
        format!("{a}A{}B", guess.chars().filter(|&digit| secret.contains(digit)).count() - a)
    };
    let all = (0..10_u32.pow(places as u32)).map(|number| format!("{number:0places$}"));
    let legal = all.filter(|text| text.char_indices().all(|(place, digit)| text.find(digit) == Some(place)));
    legal
        .filter(|secret| clues.iter().all(|(guess, given)| answer(secret, guess) == *given))
        .take(2)
        .collect()
}

#[test]
fn every_puzzle_has_one_answer_and_no_clue_to_spare() {
    assert!(COUNT >= 1000 && SEEDS.split_whitespace().count() == COUNT as usize);
    for number in 1..=COUNT {
        let Start { secret, clues, .. } = start(number);
        let clues =
            Vec::from_iter(clues.iter().map(|clue| (clue.guess.to_string(), clue.feedback.to_string())));
        let places = secret.digits().len();
        assert_eq!(fitting(places, &clues), [secret.to_string()], "{number}");
        for spared in 0..clues.len() {
            assert_eq!(
                fitting(places, &[&clues[..spared], &clues[spared + 1..]].concat()).len(),
                2,
                "{number}"
            );
        }
    }
}

#[test]
fn the_puzzles_rise_by_grade_and_effort_and_every_step_is_true() {
    for grade in GRADES {
        let mut efforts = Vec::new();
        for Start { number, secret, clues } in grade.numbers().map(start) {
            let steps = solve(grade.codes(), &clues).unwrap();
            assert_eq!(grade_of(secret.digits().len(), &steps), grade, "{number}");
            assert_eq!(steps.last().unwrap().known.answer().unwrap(), secret.digits());
            for notes in steps.iter().map(|step| step.known.to_notes()) {
                for (digit, (place, &right)) in (0..10)
                    .flat_map(|digit| secret.digits().iter().enumerate().map(move |spot| (digit, spot)))
                {
                    let wrong = |is_true| if is_true { Mark::RuledOut } else { Mark::Certain };
                    assert_ne!(notes.mark(digit, Some(place)), wrong(digit == right), "{number}");
                    assert_ne!(notes.mark(digit, None), wrong(secret.digits().contains(&digit)), "{number}");
                }
            }
            efforts.push(effort(&steps));
        }
        assert!(efforts.is_sorted());
    }
}

#[test]
fn a_number_is_the_same_puzzle_for_good() {
    let text = |number| format!("{} {}", start(number).secret, write_clues(&start(number).clues));
    let all = String::from_iter((1..=1000).map(|number| text(number) + "\n"));
    assert_eq!(
        [1, 12, 1000].map(text),
        [
            "086 986:2A0B 912:0A0B 431:0A0B 957:0A0B",
            "532 074:0A0B 236:1A1B 912:1A0B 084:0A0B 196:0A0B",
            "4810 5012:1A1B 4672:1A0B 8623:0A1B 2785:0A1B 2409:0A2B"
        ]
    );
    assert_eq!(format!("{:x}", Sha256::digest(all))[..16], *"3c171a2c3379ee42");
}

#[test]
fn a_number_out_of_range_is_refused_and_one_as_people_type_it_is_not() {
    let mut library = Device::new().tab();
    let ann = sit(&mut library, "Ann");
    let mut opened = |typed: &str| {
        OpenGame::<Puzzle>::open(&mut library, ann, Address::Numbered(typed.into()))
            .map(|game| game.state().start.number)
    };
    assert_eq!(["12", "012", "１２", "1,000"].map(&mut opened), [Ok(12), Ok(12), Ok(12), Ok(1000)]);
    for typed in ["0", "1001", "-1", "x", "99999999999999999999"] {
        assert_eq!(opened(typed), Err(OpenError::NoSuchNumber));
    }
}

#[test]
fn a_puzzle_resumes_and_counts_once_for_each_player_also_from_the_archive() {
    let (device, twelve, mode) = (Device::new(), Address::numbered(12), Mode::first(Puzzle::GAME));
    let mut library = device.tab();
    let [bo, ann] = ["Bo", "Ann"].map(|name| sit(&mut library, name));
    open::<Puzzle>(&mut library, ann, &twelve)
        .play(&mut library, Move::Guess(Variant::EASY.read("012").unwrap()))
        .unwrap();
    let mut game = open::<Puzzle>(&mut device.tab(), ann, &twelve);
    assert!(game.state().broken_clue().is_some() && game.record().kind == Kind::Numbered);
    game.play(&mut library, Move::Guess(start(12).secret)).unwrap();
    library.visits().end();
    for _ in 0..RECENT_RESULTS {
        pass(1000);
        open::<Round>(&mut library, ann, &Address::Current).give_up(&mut library);
    }

    let mut library = device.settled_tab();
    assert_eq!(device.open::<Puzzle>(&mut library, ann, &twelve).unwrap().outcome().unwrap().answers, 2);
    let progress = [ann, bo].map(|player| library.standings().in_mode(player, &mode).totals::<Progress>());
    assert_eq!(progress.each_ref().map(|progress| progress.standing(12)), [Standing::Solved, Standing::Open]);
    assert_eq!(progress[0].next_open(11), Some(13));
    let spoiler = device.open::<Puzzle>(&mut library, bo, &Address::of_game(game.record().id));
    assert!(matches!(spoiler, Err(OpenError::Spoiler(asked)) if asked.own_game == twelve));
}
