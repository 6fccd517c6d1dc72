//! The game's lessons. Their steps are in a later part.

use crate::rules::numbers::GAME;
use crate::text::lessons;
use crate::ui::play::Lesson;

pub const A_AND_B: Lesson = Lesson { game: GAME, name: "answers", title: lessons::a_and_b_title };
pub const NONE_IN: Lesson = Lesson { game: GAME, name: "none", title: lessons::none_in_title };
pub const ALL_FOUND: Lesson = Lesson { game: GAME, name: "all", title: lessons::all_found_title };
pub const COMPARING: Lesson = Lesson { game: GAME, name: "comparing", title: lessons::comparing_title };
pub const PLACES: Lesson = Lesson { game: GAME, name: "places", title: lessons::places_title };
pub const ASKING: Lesson = Lesson { game: GAME, name: "asking", title: lessons::asking_title };
pub const WHOLE_GAME: Lesson = Lesson { game: GAME, name: "classic", title: lessons::whole_game_title };

pub const LESSONS: &[Lesson] = &[A_AND_B, NONE_IN, ALL_FOUND, COMPARING, PLACES, ASKING, WHOLE_GAME];
