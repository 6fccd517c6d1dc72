//! Plays every lesson, and checks what it claims against all the numbers that there are.

use crate::screens::Page;
use crate::screens::numbers::press;
use crate::shell::english::speak_english;
use crate::support::{Device, sit};
use bullpen::rules::numbers::{Mark, Variant};
use bullpen::ui::games::numbers::lessons::course;
use bullpen::ui::games::numbers::lessons::exercise::{NumbersExercise, Task};
use bullpen::ui::games::numbers::syllabus::{self, LESSONS};
use bullpen::ui::play::lessons::{LessonAction, LessonState, Stage};
use bullpen::ui::play::{Lesson, count_learned};

type LessonPage = Page<LessonState<NumbersExercise>>;

fn answer(secret: &str, guess: &str) -> String {
    let placed = secret.chars().zip(guess.chars()).filter(|(one, other)| one == other).count();
    format!("{placed}A{}B", guess.chars().filter(|&digit| secret.contains(digit)).count() - placed)
}

fn all_numbers(exercise: &NumbersExercise) -> Vec<String> {
    let places = exercise.codes.places();
    let numbers = (0..10_u32.pow(places as u32)).map(|number| format!("{number:0places$}"));
    numbers.filter(|number| number.chars().all(|digit| number.matches(digit).count() == 1)).collect()
}

fn fitting(exercise: &NumbersExercise) -> Vec<String> {
    let mut numbers = all_numbers(exercise);
    for clue in &exercise.clues {
        numbers.retain(|number| answer(number, &clue.guess.to_string()) == clue.feedback.to_string());
    }
    numbers
}

fn most_left(secrets: &[String], guess: &str) -> usize {
    let mut answers = Vec::from_iter(secrets.iter().map(|secret| answer(secret, guess)));
    answers.sort();
    answers.chunk_by(|one, other| one == other).map(<[String]>::len).max().unwrap()
}

fn is_proven(secrets: &[String], digit: u8, mark: Mark, place: Option<usize>) -> bool {
    let has_it = |secret: &String| {
        secret.find(&digit.to_string()).is_some_and(|at| place.is_none_or(|place| place == at))
    };
    secrets.iter().all(|secret| has_it(secret) == (mark == Mark::Certain))
}

fn open(device: &Device, lesson: Lesson) -> LessonPage {
    Page::open_on(device, |library, ann| LessonState::new(lesson, course::steps(lesson), library, ann))
}

/// The keys of a wrong move and of a right one.
fn moves(exercise: &NumbersExercise) -> (String, String) {
    let (all, secrets) = (all_numbers(exercise), fitting(exercise));
    let guesses = |is_right: &dyn Fn(&String) -> bool| {
        let [wrong, right] =
            [false, true].map(|wanted| all.iter().rfind(|guess| is_right(guess) == wanted).unwrap());
        (format!("{wrong}\n"), format!("{right}\n"))
    };
    match exercise.task {
        Task::Earn(wanted) => {
            guesses(&|guess| answer(&exercise.secret.to_string(), guess) == wanted.to_string())
        }
        Task::Ask(most) => guesses(&|guess| most_left(&secrets, guess) <= most),
        Task::Win => guesses(&|guess| secrets.contains(guess)),
        Task::Tap { mark, place, .. } => {
            let (right, wrong): (Vec<u8>, Vec<u8>) =
                (0..10).partition(|&digit| is_proven(&secrets, digit, mark, place));
            let wrong = wrong.iter().find(|&&digit| exercise.notes.shown_mark(digit, place) != mark).unwrap();
            (wrong.to_string(), right.iter().map(u8::to_string).collect())
        }
    }
}

fn solve_step(page: &mut LessonPage) {
    while page.state.stage != Stage::Solved {
        let (wrong, right) = moves(&page.state.step().exercise);
        press(page, &wrong);
        assert!(matches!(page.state.stage, Stage::Correcting(_)), "{}", page.state.step().sentence);
        press(page, &right);
        assert!(!matches!(page.state.stage, Stage::Correcting(_)), "{}", page.state.step().sentence);
    }
}

fn learn(device: &Device, lesson: Lesson) -> LessonPage {
    let mut page = open(device, lesson);
    while !page.state.is_finished() {
        page.send(LessonAction::NextStep);
        solve_step(&mut page);
    }
    page
}

#[test]
fn every_mark_is_proven_and_a_task_asks_for_all_that_newly_follows() {
    speak_english();
    for step in LESSONS.iter().flat_map(|&lesson| course::steps(lesson)) {
        let (NumbersExercise { notes, task, .. }, secrets) = (&step.exercise, fitting(&step.exercise));
        for digit in 0..10 {
            let noted = notes.mark(digit, None);
            assert!(noted == Mark::None || is_proven(&secrets, digit, noted, None), "{}", step.sentence);
            if let Task::Tap { digits, mark, place } = *task {
                let is_news =
                    is_proven(&secrets, digit, mark, place) && notes.shown_mark(digit, place) != mark;
                assert_eq!(digits.contains(&digit), is_news, "{digit}: {}", step.sentence);
            }
        }
    }
}

#[test]
fn the_guesses_that_the_bull_describes_ask_enough() {
    speak_english();
    let steps = course::steps(syllabus::ASKING);
    assert_eq!([0, 2].map(|place| fitting(&steps[place].exercise).len()), [5, 3]);
    let described = [&["678", "906"][..], &["5678", "1567", "5167", "9870"], &["6127", "1286"]];
    for ((step, enough), too_little) in steps.iter().zip(described).zip(["126", "1235", "1236"]) {
        let (Task::Ask(most), secrets) = (step.exercise.task, fitting(&step.exercise)) else {
            panic!("no question")
        };
        assert!(most_left(&secrets, too_little) > most);
        for guess in enough {
            assert!(most_left(&secrets, guess) <= most, "{guess}: {}", most_left(&secrets, guess));
        }
    }
}

#[test]
fn every_lesson_is_learned_and_the_first_three_end_in_a_won_game_of_easy() {
    speak_english();
    let device = Device::new();
    for (place, &lesson) in LESSONS.iter().enumerate() {
        let page = learn(&device, lesson);
        let last = &page.state.step().exercise;
        assert!(last.clues.len() <= last.codes.limit());
        assert!(place >= 3 || last.codes == Variant::EASY && last.clues.last().unwrap().is_win());
        assert_eq!(count_learned(LESSONS, &page.library, page.ann), place + 1);
    }
    assert_eq!(device.count_of("result"), 0);
}

#[test]
fn a_lesson_goes_on_at_its_step_and_progress_belongs_to_the_player() {
    speak_english();
    let device = Device::new();
    solve_step(&mut open(&device, syllabus::A_AND_B));
    assert_eq!(open(&device, syllabus::A_AND_B).state.place, 1);
    let mut page = learn(&device, syllabus::A_AND_B);
    assert_eq!(open(&device, syllabus::A_AND_B).state.place, 0);
    let bo = sit(&mut page.library, "Bo");
    assert_eq!(count_learned(LESSONS, &page.library, bo), 0);
}

#[test]
fn an_import_adds_the_lessons_that_were_learned_elsewhere() {
    speak_english();
    let [mut here, mut there] =
        [syllabus::A_AND_B, syllabus::PLACES].map(|lesson| learn(&Device::new(), lesson));
    let file = there.device.export(&mut there.library);
    here.device.import(&mut here.library, &file).unwrap();
    assert_eq!(count_learned(LESSONS, &here.device.tab(), here.ann), 2);
}
