//! What follows the `?` in a game's address. Bookmarks and links depend on it.

use super::{id::Id, link};
use crate::rules::{Game, Transcript};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// The regular game in progress, or a new one in the last mode.
    Current,
    Daily,
    /// A challenge or a replay from another player, as a token.
    Link(String),
    /// A start to play without counting, as a token.
    Practice(String),
    /// A game on this device, by its id.
    Game(String),
    /// A page of the game's own, such as an editor.
    Page {
        name: &'static str,
        value: String,
    },
}

impl Address {
    /// The first parameter that means something. `pages` names the game's own.
    pub fn parse(query: &str, pages: &[&'static str]) -> Address {
        let parse_parameter = |parameter: &str| {
            let (name, value) = parameter.split_once('=').unwrap_or((parameter, ""));
            Some(match name {
                "daily" => Address::Daily,
                "link" => Address::Link(value.into()),
                "practice" => Address::Practice(value.into()),
                "game" => Address::Game(value.into()),
                _ => Address::Page { name: pages.iter().find(|&&page| page == name)?, value: value.into() },
            })
        };
        query.split('&').find_map(parse_parameter).unwrap_or(Address::Current)
    }

    pub fn link(game: Game, transcript: &Transcript) -> Address {
        Address::Link(link::encode(game, transcript))
    }

    pub fn practice(game: Game, transcript: &Transcript) -> Address {
        Address::Practice(link::encode(game, &transcript.unplayed()))
    }

    pub fn of_game(id: Id) -> Address {
        Address::Game(id.to_string())
    }

    pub fn page(name: &'static str) -> Address {
        Address::Page { name, value: String::new() }
    }

    /// The whole address from its `#` on.
    pub fn hash(&self, game: Game) -> String {
        let path = format!("#/{}", game.name());
        match self {
            Address::Current => path,
            Address::Daily => format!("{path}?daily"),
            Address::Link(token) => format!("{path}?link={token}"),
            Address::Practice(token) => format!("{path}?practice={token}"),
            Address::Game(id) => format!("{path}?game={id}"),
            Address::Page { name, value } if value.is_empty() => format!("{path}?{name}"),
            Address::Page { name, value } => format!("{path}?{name}={value}"),
        }
    }
}
