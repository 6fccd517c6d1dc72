//! Lessons: a few steps on a real board. A game supplies them as data, and one runner plays them all.

mod frame;
mod list;

mod runner;

pub use frame::{LessonFrame, LessonView};
pub use list::{LessonProps, lesson_or_list};

pub use runner::{Exercise, LessonAction, LessonState, LessonStep, Response, Stage};
