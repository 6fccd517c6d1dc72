//! Dailies and challenges, at which each player gets one go, and the starts that a player knows.

use super::address::Address;
use super::entries::sort_games;
use super::games::Games;
use super::id::Id;
use super::link::{self, Link};
use super::record::{Attempt, Fingerprint, Kind, Reason, Record};
use super::settings::{Merge, PlayerSetting, Setting, Settings, Worded};
use super::standings::Standings;
use super::store::Store;
use crate::rules::{Date, Game, Starts, Transcript, family};
use std::rc::Rc;

/// How the player came to know a start, about its fingerprint.
const KNOWN: PlayerSetting<Option<Reason>> = PlayerSetting::new("known", None, Merge::FillsGap);
/// The same about a game and a date, for a daily that they have not played. The calendar reads these.
const SPENT: PlayerSetting<Option<Reason>> = PlayerSetting::new("spent", None, Merge::FillsGap);

impl Worded for Reason {
    const WORDS: &[(Reason, &str)] =
        &[(Reason::Linked, "linked"), (Reason::Seen, "seen"), (Reason::Known, "")];
}

fn known(player: Id, game: Game, start: &Transcript) -> Setting<Option<Reason>> {
    KNOWN.of(player).about(Fingerprint::of(game, start))
}

fn spent(player: Id, game: Game, date: Date) -> Setting<Option<Reason>> {
    SPENT.of(player).about(game.name).about(date)
}

#[derive(Clone, Copy)]
pub struct Attempts<S>(pub(super) S);

impl Attempts<&Store> {
    /// The player's daily of a date, finished or not, if it is at hand.
    pub fn daily(self, player: Id, game: Game, date: Date) -> Option<Rc<Record>> {
        self.game_of(player, game, Attempt::Daily(date))
    }

    /// Whether the player has seen a daily without playing it, so that it can only be practice.
    pub fn is_spent(self, player: Id, game: Game, date: Date) -> bool {
        Settings(self.0).get(spent(player, game, date)).is_some()
    }

    /// The games that a player can go on with, oldest first.
    pub fn unfinished(self, player: Id, game: Game) -> Vec<Rc<Record>> {
        let (today, older) = (self.0.host.today(), Games(self.0).older_practice(player, game));
        let stands_for_its_attempt = |record: &Record| match Attempt::of(record) {
            Some(attempt) => self.game_of(player, game, attempt).is_some_and(|go| go.id == record.id),
            None => true,
        };
        let mut games = Games(self.0).open(player, game);
        games.retain(|record| record.is_worth_keeping(today) && stands_for_its_attempt(record));
        games.retain(|record| older.binary_search_by_key(&record.sort_key(), |old| old.sort_key()).is_err());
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
        let today = self.0.host.today();
        let dailies = self.unfinished(player, game).into_iter().filter(|record| record.kind == Kind::Daily);
        dailies.filter_map(|daily| Some((daily.date?, daily.id))).filter(|&(date, _)| date < today).max()
    }

    /// The game that stands for an attempt: its result, or else the one that has come furthest.
    pub(super) fn game_of(self, player: Id, game: Game, attempt: Attempt) -> Option<Rc<Record>> {
        self.result_of(player, game, attempt).or_else(|| {
            let open = Games(self.0).open(player, game).into_iter();
            open.filter(|record| Attempt::of(record) == Some(attempt)).max_by_key(|record| record.progress())
        })
    }

    pub(super) fn result_of(self, player: Id, game: Game, attempt: Attempt) -> Option<Rc<Record>> {
        let results = self.0.recalled_games().chain(self.0.entries().results(game));
        let goes = results.filter(|result| {
            result.belongs_to(player) && result.game == game && Attempt::of(result) == Some(attempt)
        });
        goes.min_by_key(|result| result.sort_key()).cloned()
    }

    /// The player's own go at the start of a game. A daily may have come as a challenge, before its date.
    pub(super) fn go_at(self, player: Id, start: &Record) -> Option<Rc<Record>> {
        let as_challenge = Attempt::Start(Fingerprint::of(start.game, &start.transcript));
        let go = self.game_of(player, start.game, Attempt::at_start_of(start));
        if go.is_none() && start.game.starts == Starts::Dealt {
            return self.game_of(player, start.game, as_challenge);
        }
        go
    }

    /// The same question for a result alone, which may be in the archive.
    pub(super) fn has_finished(self, player: Id, start: &Record) -> bool {
        let career = Standings(self.0).career(player, start.game);
        start.date.is_some_and(|date| career.days.contains(date))
            || self.go_at(player, start).is_some_and(|go| go.is_finished())
    }

    /// How the player knows the start of a game, other than by having finished it.
    pub(super) fn knowledge(self, player: Id, start: &Record) -> Option<Reason> {
        let of_start = Settings(self.0).get(known(player, start.game, &start.transcript));
        let Some(date) = start.date else { return of_start };
        // Store version 2 noted a past daily by its start alone.
        let is_old_note = of_start == Some(Reason::Known) && date < self.0.host.today();
        let of_day = Settings(self.0).get(spent(player, start.game, date));
        if start.game.starts == Starts::Dealt || is_old_note { of_day.or(of_start) } else { of_day }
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
        self.note_known(player, game, link, Reason::Linked);
        Address::Link(link::encode(game, link))
    }

    /// The first way in which a player came to know a start is the one that stays.
    pub(super) fn note_known(self, player: Id, game: Game, start: &Link, how: Reason) {
        let career = Standings(self.0).career(player, game);
        let unplayed_day = start.date.filter(|&date| !career.days.contains(date));
        let of_day = unplayed_day.map(|date| spent(player, game, date));
        for setting in [known(player, game, &start.transcript)].into_iter().chain(of_day) {
            if Settings(&*self.0).get(setting.clone()).is_none() {
                Settings(&mut *self.0).set(setting, Some(how));
            }
        }
    }
}
