//! The game's lessons. Their steps are in a later part.

use crate::rules::eggs::GAME;
use crate::text::lessons;
use crate::ui::play::Lesson;

pub const NUMBERS: Lesson = Lesson { game: GAME, name: "digits", title: lessons::numbers_title };
pub const CHORDS: Lesson = Lesson { game: GAME, name: "chords", title: lessons::chords_title };
pub const ONE_ONE: Lesson = Lesson { game: GAME, name: "one-one", title: lessons::one_one_title };
pub const ONE_TWO: Lesson = Lesson { game: GAME, name: "one-two", title: lessons::one_two_title };
pub const COUNT: Lesson = Lesson { game: GAME, name: "count", title: lessons::count_title };
pub const SUPPOSING: Lesson = Lesson { game: GAME, name: "supposing", title: lessons::supposing_title };
pub const BEST_GUESS: Lesson = Lesson { game: GAME, name: "guess", title: lessons::best_guess_title };

pub const LESSONS: &[Lesson] = &[NUMBERS, CHORDS, ONE_ONE, ONE_TWO, COUNT, SUPPOSING, BEST_GUESS];
