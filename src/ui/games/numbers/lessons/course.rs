//! The steps of each lesson. The language files have a list for each: a sentence and a reason a step.

use super::exercise::{NumbersExercise, Task};
use crate::rules::numbers::{Clue, Code, Feedback, Mark, Notes, Variant};
use crate::text::lessons;
use crate::ui::games::numbers::syllabus;
use crate::ui::games::numbers::typing::Typing;
use crate::ui::play::Lesson;
use crate::ui::play::lessons::LessonStep;

struct Page {
    secret: &'static str,
    guesses: &'static str,
    /// The digits that are marked as ruled out, and as certain.
    out: &'static [u8],
    certain: &'static [u8],
    task: Task,
}

const fn page(secret: &'static str, guesses: &'static str, task: Task) -> Page {
    Page { secret, guesses, out: &[], certain: &[], task }
}

const fn earn(a: u8, b: u8) -> Task {
    Task::Earn(Feedback { a, b })
}

const fn tap_out(digits: &'static [u8]) -> Task {
    Task::Tap { digits, mark: Mark::RuledOut, place: None }
}

const fn tap_in(digits: &'static [u8]) -> Task {
    Task::Tap { digits, mark: Mark::Certain, place: None }
}

const fn tap_at(place: usize, digits: &'static [u8]) -> Task {
    Task::Tap { digits, mark: Mark::Certain, place: Some(place) }
}

const A_AND_B: &[Page] = &[
    page("359", "312", earn(2, 0)),
    page("359", "512", earn(0, 2)),
    page("359", "395", earn(1, 1)),
    Page { certain: &[4, 7, 2], ..page("427", "418 472", Task::Win) },
];

const NONE_IN: &[Page] = &[
    page("907", "123", tap_out(&[1, 2, 3])),
    Page { out: &[1, 2, 3], ..page("907", "123 456", tap_out(&[4, 5, 6])) },
    Page { out: &[1, 2, 3, 4, 5, 6], ..page("907", "123 456 127", tap_in(&[7])) },
    Page { out: &[1, 2, 3, 4, 5, 6, 8], certain: &[7], ..page("907", "123 456 127 812", Task::Win) },
];

const ALL_FOUND: &[Page] = &[
    page("825", "258", tap_in(&[2, 5, 8])),
    Page { out: &[0, 1, 3, 4, 6, 7, 9], certain: &[2, 5, 8], ..page("825", "258", Task::Win) },
    page("514", "123 456", tap_out(&[7, 8, 9, 0])),
    Page { out: &[0, 2, 3, 6, 7, 8, 9], certain: &[1, 4, 5], ..page("514", "123 456 145", Task::Win) },
];

const COMPARING: &[Page] = &[
    page("4109", "1234 1235", tap_in(&[4])),
    Page { certain: &[4], ..page("4109", "1234 1235", tap_out(&[5])) },
    Page { out: &[5, 6, 7, 8], ..page("1390", "1234 5678", tap_in(&[9, 0])) },
    Page { out: &[5, 6, 7, 8], certain: &[9, 0], ..page("1390", "1234 5678 1356", Task::Win) },
];

const PLACES: &[Page] = &[
    Page { out: &[1, 2, 3], certain: &[5], ..page("785", "123 512 153", tap_at(2, &[5])) },
    Page { out: &[1, 2, 3, 8], ..page("4907", "1238 1937", tap_at(1, &[9])) },
    Page { certain: &[2, 4, 6, 8], ..page("8624", "2468 4286 6842", tap_at(0, &[8])) },
    Page { out: &[0, 1, 3, 5, 7, 9], certain: &[2, 4, 6, 8], ..page("8624", "2468 4286 6842", Task::Win) },
];

const ASKING: &[Page] = &[
    Page { out: &[3, 4, 5], ..page("128", "123 453", Task::Ask(2)) },
    page("5816", "1234", Task::Ask(540)),
    Page { out: &[4, 5, 9, 0], ..page("1237", "1234 4590", Task::Ask(1)) },
];

const WHOLE_GAME: &[Page] = &[
    page("7152", "1234 5678", tap_out(&[9, 0])),
    Page { out: &[9, 0], ..page("7152", "1234 5678 1290", tap_in(&[1, 2])) },
    Page { out: &[9, 0, 3, 4], certain: &[1, 2], ..page("7152", "1234 5678 1290 5790", tap_in(&[5, 7])) },
    Page {
        out: &[9, 0, 3, 4, 6, 8],
        certain: &[1, 2, 5, 7],
        ..page("7152", "1234 5678 1290 5790", Task::Win)
    },
];

pub fn steps(lesson: Lesson) -> Vec<LessonStep<NumbersExercise>> {
    let course = [
        (syllabus::A_AND_B, A_AND_B, lessons::a_and_b()),
        (syllabus::NONE_IN, NONE_IN, lessons::none_in()),
        (syllabus::ALL_FOUND, ALL_FOUND, lessons::all_found()),
        (syllabus::COMPARING, COMPARING, lessons::comparing()),
        (syllabus::PLACES, PLACES, lessons::places()),
        (syllabus::ASKING, ASKING, lessons::asking()),
        (syllabus::WHOLE_GAME, WHOLE_GAME, lessons::whole_game()),
    ];
    let (_, pages, words) = course.into_iter().find(|(known, ..)| *known == lesson).expect("a listed lesson");
    LessonStep::all(pages.iter().map(exercise), words)
}

fn exercise(page: &Page) -> NumbersExercise {
    let codes = if page.secret.len() == Variant::EASY.places() { Variant::EASY } else { Variant::CLASSIC };
    let code = |text: &str| -> Code { codes.read(text).expect("a legal code") };
    let secret = code(page.secret);
    let clues = page.guesses.split(' ').map(code).map(|guess| Clue { guess, feedback: secret.answer(guess) });
    let mut notes = Notes::default();
    for (digits, mark) in [(page.out, Mark::RuledOut), (page.certain, Mark::Certain)] {
        for &digit in digits {
            notes.set(digit, None, mark);
        }
    }
    let (typing, marked) = (Typing::default(), Vec::new());
    NumbersExercise { codes, secret, clues: clues.collect(), notes, task: page.task, typing, marked }
}
