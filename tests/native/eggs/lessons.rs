//! Plays every lesson, and checks what it claims against all the layouts of its field.

use crate::screens::Page;
use crate::shell::english::speak_english;
use bullpen::browser::input::cells::Gesture;
use bullpen::rules::Rules;
use bullpen::rules::eggs::Cell;
use bullpen::ui::games::eggs::field::FieldInput;
use bullpen::ui::games::eggs::lessons::course;
use bullpen::ui::games::eggs::lessons::exercise::{EggsExercise, EggsMove};
use bullpen::ui::games::eggs::syllabus::{self, LESSONS};
use bullpen::ui::games::eggs::tools::Tool;
use bullpen::ui::play::Lesson;
use bullpen::ui::play::lessons::{LessonAction, LessonState, Stage};

/// For each cell, the layouts with a bone there, and then all that fit these numbers, the flags and the count.
fn count_layouts(exercise: &EggsExercise, numbers: &[usize], uses_count: bool) -> (Vec<u32>, u32) {
    let (size, cells) = (exercise.round.variant().size, exercise.round.cells());
    let eggs = Vec::from_iter((0..size.cells()).filter(|&cell| cells[cell] == Cell::Egg));
    let (mut with_bone, mut all) = (vec![0; size.cells()], 0);
    for layout in 0..1u32 << eggs.len() {
        let mut is_bone = Vec::from_iter(cells.iter().map(|&cell| cell == Cell::Flag));
        for (bit, &egg) in eggs.iter().enumerate() {
            is_bone[egg] = layout >> bit & 1 == 1;
        }
        let fits = |&number: &usize| {
            cells[number] == Cell::Open(size.neighbours(number).filter(|&near| is_bone[near]).count() as u8)
        };
        if numbers.iter().all(fits)
            && (!uses_count || is_bone.iter().filter(|&&bone| bone).count() == size.bones())
        {
            all += 1;
            for (count, bone) in with_bone.iter_mut().zip(is_bone) {
                *count += u32::from(bone);
            }
        }
    }
    (with_bone, all)
}

fn all_numbers(exercise: &EggsExercise) -> Vec<usize> {
    let cells = exercise.round.cells();
    (0..cells.len()).filter(|&cell| matches!(cells[cell], Cell::Open(_))).collect()
}

fn open(lesson: Lesson) -> Page<LessonState<EggsExercise>> {
    Page::open(|library, ann| LessonState::new(lesson, course::steps(lesson), library, ann))
}

fn make(page: &mut Page<LessonState<EggsExercise>>, gesture: Gesture) {
    page.send(LessonAction::Move(EggsMove::ChooseTool(Tool::Hammer)));
    page.send(LessonAction::Move(EggsMove::Field(FieldInput::Gesture(gesture))));
}

#[test]
fn each_field_is_as_drawn_and_its_lettered_numbers_prove_its_task() {
    speak_english();
    for &lesson in LESSONS {
        let (pages, words) = course::pages(lesson);
        assert_eq!(words.len(), 2 * pages.len());
        for (page, step) in pages.iter().zip(course::steps(lesson)) {
            let (exercise, drawn) =
                (&step.exercise, page.rows.replace(' ', "").replace(['*', '+', '!', '?'], "."));
            assert_eq!(exercise.round.visible().to_string().split_once(' ').unwrap().1, drawn);
            let (with_bone, all) = count_layouts(exercise, &exercise.lettered, lesson == syllabus::COUNT);
            assert!(exercise.to_crack.iter().all(|&egg| with_bone[egg] == 0), "{}", page.rows);
            assert!(exercise.to_flag.iter().all(|&egg| with_bone[egg] == all), "{}", page.rows);
        }
    }
}

#[test]
fn the_chances_are_those_that_the_bull_names() {
    speak_english();
    let named: [&[(usize, u32, u32)]; 3] =
        [&[(2, 1, 2), (3, 1, 4)], &[(0, 1, 8), (3, 3, 6)], &[(1, 2, 3), (2, 2, 4), (4, 1, 3)]];
    for (step, chances) in course::steps(syllabus::BEST_GUESS).iter().zip(named) {
        let (with_bone, all) = count_layouts(&step.exercise, &all_numbers(&step.exercise), true);
        for &(egg, bones, eggs) in chances {
            assert_eq!(with_bone[egg] * eggs, all * bones, "{}", step.reason);
        }
    }
}

#[test]
fn every_lesson_refuses_each_wrong_move_and_is_learned_by_the_right_ones() {
    speak_english();
    for &lesson in LESSONS {
        let mut page = open(lesson);
        for _ in 0..page.state.steps.len() {
            assert!(!lesson.is_learned(&page.library, page.ann));
            let exercise = page.state.step().exercise.clone();
            let (with_bone, all) = count_layouts(&exercise, &all_numbers(&exercise), true);
            let eggs = Vec::from_iter(
                (0..with_bone.len()).filter(|&cell| exercise.round.cells()[cell] == Cell::Egg),
            );
            let safest = *eggs.iter().min_by_key(|&&egg| with_bone[egg]).unwrap();
            let least = if exercise.is_guess() { with_bone[safest] } else { 0 };
            let wrong_flags = eggs.iter().filter(|&&egg| with_bone[egg] < all).map(|&egg| Gesture::Flag(egg));
            let wrong_cracks =
                eggs.iter().filter(|&&egg| with_bone[egg] > least).map(|&egg| Gesture::Use(egg));
            for gesture in wrong_flags.chain(wrong_cracks) {
                make(&mut page, gesture);
                assert!(matches!(page.state.stage, Stage::Correcting(_)), "{} {gesture:?}", lesson.name);
                let after = &page.state.step().exercise;
                assert_eq!((&after.round, after.mistaken), (&exercise.round, gesture.cell()));
            }
            let flags = exercise.to_flag.iter().map(|&egg| Gesture::Flag(egg));
            let cracks = if exercise.is_guess() { vec![safest] } else { exercise.to_crack.clone() };
            for gesture in flags.chain(cracks.into_iter().map(Gesture::Use)) {
                make(&mut page, gesture);
            }
            assert_eq!(page.state.stage, Stage::Solved, "{}", page.state.step().sentence);
            page.send(LessonAction::NextStep);
        }
        assert!(lesson.is_learned(&page.library, page.ann));
    }
}

#[test]
fn a_chord_waits_for_its_flags() {
    speak_english();
    let mut page = open(syllabus::CHORDS);
    page.state.place = 2;
    let [_, number] = page.state.step().exercise.lettered[..] else { panic!("two letters") };
    make(&mut page, Gesture::Use(number));
    assert_eq!(page.state.stage, Stage::Correcting("That number does not have all its flags yet.".into()));
    make(&mut page, Gesture::Flag(6));
    make(&mut page, Gesture::Use(number));
    assert!(page.state.is_finished());
}
