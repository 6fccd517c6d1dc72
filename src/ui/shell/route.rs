//! The addresses. Bookmarks and links depend on them.

use crate::records::{Address, word_in};
use crate::ui::games::GAMES;
use crate::ui::play::GameView;

pub const MENU: &str = "#/";
pub const SCORES: &str = "#/scores";
pub const SETTINGS: &str = "#/settings";

#[derive(Clone, PartialEq)]
pub enum Route {
    Menu,
    Scores,
    Settings,
    Game(GameView, Address),
}

impl Route {
    pub fn parse(hash: &str) -> Route {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let path = word_in(path.trim_start_matches(['#', '/']));
        match (path.as_str(), GAMES.iter().find(|game| game.info.name == path)) {
            (_, Some(&game)) => {
                let (game, address) = game.read_query(query);
                Route::Game(game, address)
            }
            ("scores", None) => Route::Scores,
            ("settings", None) => Route::Settings,
            _ => Route::Menu,
        }
    }
}
