//! What follows the `?` in a game's address. Bookmarks and links depend on it.

use super::id::Id;
use super::link;
use crate::rules::{Date, Game, Transcript, typing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// The regular game in progress, or a new one in the last mode.
    Current,
    /// The same in a variant, as it is stored.
    Mode(String),
    Daily,
    /// The daily of a date, as typed.
    DailyOf(String),
    /// A challenge or a replay from another player, as a token.
    Link(String),
    /// A start to play without counting, as a token.
    Practice(String),
    /// One of the game's numbered starts, as typed.
    Numbered(String),
    /// A game on this device, by its id.
    Game(String),
    /// A page of the game's own, such as an editor.
    Page {
        name: &'static str,
        value: String,
    },
}

/// What a chat app may take along with a link that ends a sentence or stands in brackets. A token
/// can itself end with a dash or an underscore.
fn is_punctuation(c: char) -> bool {
    match typing::narrow(c) {
        '-' | '_' => false,
        '«' | '»' | '‘'..='…' | '、'..='〟' => true,
        c => c.is_ascii_punctuation() || typing::is_blank(c),
    }
}

/// A name in an address: in any case, and up to whatever follows its letters.
pub fn word_in(text: &str) -> String {
    text.chars().take_while(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase()).collect()
}

fn parameters(query: &str) -> impl Iterator<Item = (String, &str)> {
    query.split('&').map(|parameter| {
        let (name, value) = parameter.split_once('=').unwrap_or((parameter, ""));
        (word_in(name), value.trim_end_matches(is_punctuation))
    })
}

impl Address {
    /// The first parameter that means something. `pages` names the game's own.
    pub fn parse(query: &str, pages: &[&'static str]) -> Address {
        let parse_parameter = |(name, value): (String, &str)| {
            Some(match name.as_str() {
                "daily" if value.is_empty() => Address::Daily,
                "daily" => Address::DailyOf(value.into()),
                "mode" => Address::Mode(value.into()),
                "link" => Address::Link(value.into()),
                "practice" => Address::Practice(value.into()),
                "game" => Address::Game(value.into()),
                _ => Address::Page { name: pages.iter().find(|&&page| page == name)?, value: value.into() },
            })
        };
        parameters(query).find_map(parse_parameter).unwrap_or(Address::Current)
    }

    /// `None` unless a parameter has the side game's name, as in `puzzle=12` or `duel&game=…`.
    pub fn parse_for_side_game(query: &str, game: Game) -> Option<Address> {
        let (_, number) = parameters(query).find(|(name, _)| name == game.name)?;
        Some(match Address::parse(query, &[]) {
            _ if game.numbered_starts() > 0 && !number.is_empty() => Address::Numbered(number.into()),
            Address::Daily | Address::DailyOf(_) => Address::Current,
            address => address,
        })
    }

    pub fn mode(variant: impl ToString) -> Address {
        Address::Mode(variant.to_string())
    }

    pub fn daily_of(date: Date) -> Address {
        Address::DailyOf(date.to_string())
    }

    pub fn numbered(number: u32) -> Address {
        Address::Numbered(number.to_string())
    }

    pub fn link(game: Game, transcript: &Transcript) -> Address {
        Address::Link(link::encode(game, &transcript.clone().into()))
    }

    pub fn practice(game: Game, transcript: &Transcript) -> Address {
        Address::Practice(link::encode(game, &transcript.unplayed().into()))
    }

    pub fn of_game(id: Id) -> Address {
        Address::Game(id.to_string())
    }

    pub fn page(name: &'static str) -> Address {
        Address::Page { name, value: String::new() }
    }

    /// The whole address from its `#` on.
    pub fn hash(&self, game: Game) -> String {
        let (name, value) = match self {
            Address::Current => ("", ""),
            Address::Mode(variant) => ("mode", variant.as_str()),
            Address::Daily => ("daily", ""),
            Address::DailyOf(date) => ("daily", date.as_str()),
            Address::Link(token) => ("link", token.as_str()),
            Address::Practice(token) => ("practice", token.as_str()),
            Address::Numbered(number) => return format!("#/{}?{}={number}", game.home, game.name),
            Address::Game(id) => ("game", id.as_str()),
            Address::Page { name, value } => (*name, value.as_str()),
        };
        let mut hash = format!("#/{}", game.home);
        let names = [if game.is_side_game() { game.name } else { "" }, name];
        for (mark, name) in ['?', '&'].into_iter().zip(names.into_iter().filter(|name| !name.is_empty())) {
            hash += &format!("{mark}{name}");
        }
        if value.is_empty() { hash } else { format!("{hash}={value}") }
    }
}
