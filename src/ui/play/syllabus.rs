//! Which lessons there are, and how far a player has come. The menu needs no more than this.

use crate::records::{Address, Id, Library, Merge, PlayerSetting, Setting};
use crate::rules::Game;

/// The parameter of a game's address that leads to its lessons.
pub const LESSONS_PAGE: &str = "learn";

/// One for each lesson, so that an import adds those that were learned elsewhere.
const LEARNED: PlayerSetting<bool> = PlayerSetting::new("learned", false, Merge::FillsGap);

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub game: Game,
    /// In its address and in the records.
    pub name: &'static str,
    pub title: fn() -> &'static str,
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Lesson) -> bool {
        (self.game, self.name) == (other.game, other.name)
    }
}

impl Lesson {
    pub fn hash(self) -> String {
        Address::Page { name: LESSONS_PAGE, value: self.name.into() }.hash(self.game)
    }

    pub fn is_learned(self, library: &Library, player: Id) -> bool {
        library.settings().get(self.learned(player))
    }

    pub(super) fn learned(self, player: Id) -> Setting<bool> {
        LEARNED.of(player).about(self.game.name).about(self.name)
    }
}

pub fn count_learned(lessons: &[Lesson], library: &Library, player: Id) -> usize {
    lessons.iter().filter(|lesson| lesson.is_learned(library, player)).count()
}

pub fn lessons_hash(game: Game) -> String {
    Address::page(LESSONS_PAGE).hash(game)
}
