//! What the coach works out after a game, which is kept beside its result.

use super::{
    entry::{Entry, Key},
    id::Id,
    library::Library,
    record::Record,
};
use crate::rules::{Game, Rating};
use std::rc::Rc;

impl Library {
    /// If it is at hand.
    pub fn rating(&self, game: Id) -> Option<Rating> {
        self.store.get(&Key::Rating(game))?.rating()
    }

    /// Does nothing for a game that has no result, such as practice.
    pub fn rate(&mut self, game: Id, rating: Rating) {
        if self.stored_game(&Key::Result(game)).is_some() && rating.improves_on(self.rating(game)) {
            self.archive.sent.remove(&Key::Rating(game));
            self.store.put(Key::Rating(game), Entry::Text(rating.to_string()));
        }
    }

    /// One of the player's last games that was left before the coach had rated it.
    pub fn unrated_game(&self, player: Id, game: Game) -> Option<Rc<Record>> {
        let career = self.career(player, game);
        career.unrated.iter().rev().find_map(|&id| self.stored_game(&Key::Result(id))).cloned()
    }
}
