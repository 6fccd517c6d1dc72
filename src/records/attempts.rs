//! Dailies and challenges, at which each player gets one go, and the links that a player knows.

use super::address::Address;
use super::entries::sort_games;
use super::entry::{Entry, Key};
use super::games::Games;
use super::id::Id;
use super::link::{self, Link};
use super::record::{Attempt, Fingerprint, Record};
use super::store::Store;
use crate::rules::{Date, Game, Transcript, family};
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Attempts<S>(pub(super) S);

impl Attempts<&Store> {
    /// The player's daily of a date, finished or not, if it is at hand.
    pub fn daily(self, player: Id, game: Game, date: Date) -> Option<Rc<Record>> {
        self.game_of(player, game, Attempt::Daily(date))
    }

    /// The games that a player can go on with, oldest first.
    pub fn unfinished(self, player: Id, game: Game) -> Vec<Rc<Record>> {
        let today = self.0.host.today();
        let is_spent = |record: &Record| {
            Attempt::of(record).is_some_and(|attempt| self.result_of(player, game, attempt).is_some())
        };
        let mut games = Games(self.0).open(player, game);
        games.retain(|record| record.is_worth_keeping(today) && !is_spent(record));
        games
    }

    /// The same in a game and its side games.
    pub fn unfinished_in_family(self, player: Id, game: Game) -> Vec<Rc<Record>> {
        let mut games = Vec::from_iter(family(game).flat_map(|game| self.unfinished(player, game)));
        sort_games(&mut games);
        games
    }

    /// The date and the id of the player's latest unfinished daily before today's.
    pub fn earlier_daily(self, player: Id, game: Game) -> Option<(Date, Id)> {
        let (games, today) = (self.unfinished(player, game), self.0.host.today());
        games
            .iter()
            .filter_map(|record| Some((record.date?, record.id)))
            .filter(|&(date, _)| date < today)
            .max()
    }

    /// The game that stands for an attempt: its result, or else the one that has come furthest.
    pub(super) fn game_of(self, player: Id, game: Game, attempt: Attempt) -> Option<Rc<Record>> {
        self.result_of(player, game, attempt).or_else(|| {
            let open = Games(self.0).open(player, game).into_iter();
            open.filter(|record| Attempt::of(record) == Some(attempt))
                .max_by_key(|record| (record.count_moves(), record.hinted))
        })
    }

    pub(super) fn result_of(self, player: Id, game: Game, attempt: Attempt) -> Option<Rc<Record>> {
        let results = self.0.recalled_games().chain(self.0.entries().results(game));
        let goes = results.filter(|result| {
            result.belongs_to(player) && result.game == game && Attempt::of(result) == Some(attempt)
        });
        goes.min_by_key(|result| result.sort_key()).cloned()
    }

    pub(super) fn knows_start(self, player: Id, game: Game, transcript: &Transcript) -> bool {
        self.0.get(&Key::known_start(player, Fingerprint::of(game, transcript))).is_some()
    }
}

impl Attempts<&mut Store> {
    /// Makes a finished game the one for its daily or challenge, if it is either.
    pub(super) fn close(self, result: &Record) {
        let Some(attempt) = Attempt::of(result) else { return };
        for other in Games(&*self.0).open(result.player, result.game) {
            if other.id != result.id && Attempt::of(&other) == Some(attempt) {
                Games(&mut *self.0).discard(other.id);
            }
        }
    }

    /// The address at which others play or watch a game. For its maker, the start is now practice.
    pub fn make_link(self, player: Id, game: Game, link: &Link) -> Address {
        self.note_known_start(player, game, &link.transcript);
        Address::Link(link::encode(game, link))
    }

    /// Notes that a player has made a link to this start, or has seen it played.
    pub(super) fn note_known_start(self, player: Id, game: Game, transcript: &Transcript) {
        self.0.put(Key::known_start(player, Fingerprint::of(game, transcript)), Entry::Text(String::new()));
    }
}
