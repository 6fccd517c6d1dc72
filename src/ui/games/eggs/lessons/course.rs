//! The steps of each lesson. The language files have a list for each: a sentence and a reason a step.
//!
//! A field is drawn in rows. A digit is a cracked egg, `.` a whole one, `*` a hidden bone and `f` a flagged
//! one. The task is to crack each `+` and to flag each `!`. `?` is a `+` in which the bull supposes a bone.

use super::exercise::EggsExercise;
use crate::rules::Rules;
use crate::rules::eggs::{Action, Click, Dealing, Field, Move, Round, Size, Variant};
use crate::text::lessons;
use crate::ui::games::eggs::syllabus;
use crate::ui::games::eggs::tools::Tool;
use crate::ui::play::Lesson;
use crate::ui::play::lessons::LessonStep;

pub struct Page {
    pub rows: &'static str,
    /// The row and the column of each lettered number, from 0.
    lettered: &'static [(usize, usize)],
}

const fn page(rows: &'static str, lettered: &'static [(usize, usize)]) -> Page {
    Page { rows, lettered }
}

const NUMBERS: &[Page] = &[
    page("00000 01121 01!.* 01...", &[(1, 1)]),
    page("00000 01121 01f+* 01...", &[(1, 2)]),
    page("00000 01121 01f2! 01...", &[(1, 3)]),
    page("00000 01121 01f2f 01+++", &[(2, 3)]),
];

const CHORDS: &[Page] = &[
    page("000000 012210 01!!10 01..10", &[(1, 2)]),
    page("00000 01121 01f2f 01+++", &[(2, 3)]),
    page("01.* 01!+ 011+ 001+ 001*", &[(2, 1), (2, 2)]),
];

const ONE_ONE: &[Page] = &[
    page("00000 11111 *.+*. .*...", &[(1, 0), (1, 1)]),
    page("01*. 01.. 01+* 01*. 01..", &[(4, 1), (3, 1)]),
    page("00000 11111 *.1*. .+++. *...*", &[(1, 2), (2, 2)]),
];

const ONE_TWO: &[Page] = &[
    page("00000 11211 .*.!. *....", &[(1, 2), (1, 1)]),
    page("00000 11211 +*.f. *....", &[(1, 2), (1, 1)]),
    page("01.* 01!. 02+. 01!* 01..", &[(1, 1), (2, 1), (3, 1)]),
];

const COUNT: &[Page] = &[
    page("0000 2210 ff20 +f20", &[]),
    page("01*++ 01.++", &[(0, 1)]),
    page("01*+.10 01.+*10", &[(0, 1), (0, 5)]),
];

const SUPPOSING: &[Page] = &[
    page("00000 11211 .*?*. ...*.", &[(1, 1), (1, 2), (1, 3)]),
    page("0000 1221 ?**. .*..", &[(1, 0), (1, 2), (1, 3)]),
];

const BEST_GUESS: &[Page] = &[
    page("01*.. 01..*", &[(0, 1)]),
    page("...*. .1.*. *...*", &[(1, 1)]),
    page("2**..1 *..**.", &[(0, 0), (0, 5)]),
];

pub fn pages(lesson: Lesson) -> (&'static [Page], &'static [String]) {
    let course = [
        (syllabus::NUMBERS, NUMBERS, lessons::numbers()),
        (syllabus::CHORDS, CHORDS, lessons::chords()),
        (syllabus::ONE_ONE, ONE_ONE, lessons::one_one()),
        (syllabus::ONE_TWO, ONE_TWO, lessons::one_two()),
        (syllabus::COUNT, COUNT, lessons::count()),
        (syllabus::SUPPOSING, SUPPOSING, lessons::supposing()),
        (syllabus::BEST_GUESS, BEST_GUESS, lessons::best_guess()),
    ];
    let (_, pages, words) = course.into_iter().find(|(known, ..)| *known == lesson).expect("a listed lesson");
    (pages, words)
}

pub fn steps(lesson: Lesson) -> Vec<LessonStep<EggsExercise>> {
    let (pages, words) = pages(lesson);
    LessonStep::all(pages.iter().map(exercise), words)
}

fn exercise(page: &Page) -> EggsExercise {
    let (drawn, height) = (page.rows.replace(' ', ""), page.rows.split(' ').count());
    let width = drawn.len() / height;
    let cells_of = |signs: &str| {
        Vec::from_iter(drawn.char_indices().filter(|&(_, sign)| signs.contains(sign)).map(|(cell, _)| cell))
    };
    let bones = cells_of("*f!");
    let size = Size::new(width as u32, height as u32, bones.len() as u32).expect("a legal size");
    let field = Field::new(size, (0..size.cells()).map(|cell| bones.contains(&cell)).collect(), None);
    let mut round = Round::begin(Variant { size, dealing: Dealing::Ordinary }, Some(field));
    for (action, signs) in [(Action::Flag, "f"), (Action::Crack, "012345678")] {
        for cell in cells_of(signs) {
            let _ = round.apply(Move::Click(Click { action, cell, millis: 0 }));
        }
    }
    let to_flag = cells_of("!");
    EggsExercise {
        round,
        to_crack: cells_of("+?"),
        tool: if to_flag.is_empty() { Tool::Hammer } else { Tool::Flag },
        to_flag,
        lettered: page.lettered.iter().map(|(row, column)| row * width + column).collect(),
        supposed: drawn.find('?'),
        cursor: None,
        mistaken: None,
        chosen: None,
    }
}
