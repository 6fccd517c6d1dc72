//! Dailies and challenges, at which each player gets one go, and the links that a player knows.

use super::{
    address::Address,
    entry::Key,
    id::Id,
    library::Library,
    record::{Kind, Record},
};
use crate::rules::{Date, Game, Transcript};
use fnv::FnvHasher;
use std::{hash::Hasher, rc::Rc};

/// Tells one linked start from another, and outlasts the replay that holds the start itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(game: Game, transcript: &Transcript) -> Fingerprint {
        let mut hasher = FnvHasher::default();
        hasher.write(format!("{}|{}|{}", game.name(), transcript.variant, transcript.start).as_bytes());
        Fingerprint(hasher.finish())
    }

    /// The personal setting that names the player's finished game of this challenge.
    fn played(self) -> String {
        format!("played-{:016x}", self.0)
    }

    /// The personal setting that exists once the player has made this link or watched it played.
    fn known(self) -> String {
        format!("known-{:016x}", self.0)
    }
}

/// What a player has one go at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attempt {
    Daily(Date),
    Challenge(Fingerprint),
}

impl Attempt {
    /// A challenge's record must have its start.
    pub fn of(record: &Record) -> Option<Attempt> {
        match record.kind {
            Kind::Daily => record.date.map(Attempt::Daily),
            Kind::Challenge => Some(Attempt::Challenge(Fingerprint::of(record.game, &record.transcript))),
            Kind::Regular | Kind::Practice => None,
        }
    }
}

impl Library {
    /// The player's daily of a date, finished or not.
    pub fn daily(&self, player: Id, game: Game, date: Date) -> Option<Rc<Record>> {
        self.game_of(player, game, Attempt::Daily(date))
    }

    /// The games that a player can go on with, oldest first.
    pub fn unfinished_games(&self, player: Id, game: Game) -> Vec<Rc<Record>> {
        let today = (self.host.today)();
        let is_spent = |record: &Record| {
            Attempt::of(record).is_some_and(|attempt| self.result_of(player, game, attempt).is_some())
        };
        let mut games = self.open_games(player, game);
        games.retain(|record| record.is_worth_keeping(today) && !is_spent(record));
        games
    }

    /// The date and the id of the player's latest unfinished daily before today's.
    pub fn earlier_daily(&self, player: Id, game: Game) -> Option<(Date, Id)> {
        let (games, today) = (self.unfinished_games(player, game), (self.host.today)());
        games
            .iter()
            .filter_map(|record| Some((record.date?, record.id)))
            .filter(|&(date, _)| date < today)
            .max()
    }

    /// The game that stands for an attempt: its result, or else the one that has come furthest.
    pub(super) fn game_of(&self, player: Id, game: Game, attempt: Attempt) -> Option<Rc<Record>> {
        self.result_of(player, game, attempt).or_else(|| {
            let open = self.open_games(player, game).into_iter();
            open.filter(|record| Attempt::of(record) == Some(attempt))
                .max_by_key(|record| (record.transcript.moves.len(), record.hinted))
        })
    }

    /// The same, even if another tab has only just finished the challenge.
    pub(super) fn latest_game_of(&mut self, player: Id, game: Game, attempt: Attempt) -> Option<Rc<Record>> {
        if let Attempt::Challenge(fingerprint) = attempt {
            self.store.reread(&Key::Personal(player, fingerprint.played()));
            if let Some(id) = self.noted_result(player, fingerprint) {
                self.store.reread(&Key::Result(id));
            }
        }
        self.game_of(player, game, attempt)
    }

    fn result_of(&self, player: Id, game: Game, attempt: Attempt) -> Option<Rc<Record>> {
        let noted = match attempt {
            Attempt::Challenge(fingerprint) => self.noted_result(player, fingerprint),
            Attempt::Daily(_) => None,
        };
        let is_its_result = |result: &Record| match attempt {
            Attempt::Daily(date) => result.date == Some(date),
            // A result of format 1 may have no fingerprint, but then it still has its start.
            Attempt::Challenge(_) => {
                result.kind == Kind::Challenge
                    && (Some(result.id) == noted || Attempt::of(&self.with_replay(result)) == Some(attempt))
            }
        };
        let mut results = self.store.entries().results(game).iter();
        results.find(|result| result.belongs_to(player) && is_its_result(result)).cloned()
    }

    fn noted_result(&self, player: Id, fingerprint: Fingerprint) -> Option<Id> {
        self.personal(player, &fingerprint.played())?.parse().ok()
    }

    /// Makes a finished game the one for its daily or challenge, if it is either.
    pub(super) fn close_attempt(&mut self, result: &Record) {
        let Some(attempt) = Attempt::of(result) else { return };
        if let Attempt::Challenge(fingerprint) = attempt {
            self.set_personal(result.player, &fingerprint.played(), &result.id.to_string());
        }
        for other in self.open_games(result.player, result.game) {
            if other.id != result.id && Attempt::of(&other) == Some(attempt) {
                self.discard(other.id);
            }
        }
    }

    /// The address at which others play or watch a game. For its maker, the start is now practice.
    pub fn make_link(&mut self, player: Id, game: Game, transcript: &Transcript) -> Address {
        self.note_known_start(player, game, transcript);
        Address::link(game, transcript)
    }

    /// Notes that a player has made a link to this start, or has seen it played.
    pub(super) fn note_known_start(&mut self, player: Id, game: Game, transcript: &Transcript) {
        self.set_personal(player, &Fingerprint::of(game, transcript).known(), "");
    }

    pub(super) fn knows_start(&self, player: Id, game: Game, transcript: &Transcript) -> bool {
        self.personal(player, &Fingerprint::of(game, transcript).known()).is_some()
    }
}
