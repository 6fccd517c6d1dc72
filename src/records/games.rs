//! Stored games: finding them, and writing them. [`OpenGame`](super::OpenGame) decides when.

use super::entry::{Entry, Key};
use super::id::Id;
use super::players::Players;
use super::record::{Kind, LAST_ORDER, Reason, Record};
use super::replays::with_replay;
use super::settings::{Merge, PlayerSetting, Settings};
use super::standings::Standings;
use super::store::Store;
use crate::rules::{Game, Moves, Rating, Transcript};
use std::rc::Rc;

/// So many of a player's latest practices of each game stay in the store, and in the lists.
pub const LISTED_PRACTICE: usize = 5;

/// About a game: a variant that was dealt because another could not be, and that other.
const ONE_OFF: PlayerSetting<Option<(String, String)>> = PlayerSetting::new("one-off", None, Merge::FillsGap);

/// Of one player's open games of one game, oldest first, the practice that is no longer listed.
pub(super) fn older_practice(mut games: Vec<Rc<Record>>) -> Vec<Rc<Record>> {
    games.retain(|record| record.kind == Kind::Practice && (record.has_work() || record.hinted));
    games.truncate(games.len().saturating_sub(LISTED_PRACTICE));
    games
}

#[derive(Clone, Copy)]
pub struct Games<S>(pub(super) S);

impl Games<&Store> {
    /// A player's games in progress, oldest first.
    pub fn open(self, player: Id, game: Game) -> Vec<Rc<Record>> {
        self.0.entries().games(Key::Open, &|record| {
            record.belongs_to(player) && record.game == game && self.0.game(&Key::Result(record.id)).is_none()
        })
    }

    /// The game that the plain address means: the regular one that was last begun.
    pub fn current(self, player: Id, game: Game) -> Option<Rc<Record>> {
        self.open(player, game).into_iter().rfind(|record| record.kind == Kind::Regular)
    }

    pub(super) fn older_practice(self, player: Id, game: Game) -> Vec<Rc<Record>> {
        older_practice(self.open(player, game))
    }

    pub(super) fn waiting_practice(self, player: Id, game: Game, start: &Transcript) -> Option<Id> {
        let is_it =
            |record: &&Rc<Record>| record.kind == Kind::Practice && record.transcript.begins_like(start);
        self.open(player, game).iter().rfind(is_it).map(|record| record.id)
    }

    /// The variant of the player's latest regular game.
    pub fn last_variant(self, player: Id, game: Game) -> Option<String> {
        let current = self.current(player, game).map(|open| (open.order, open.transcript.variant.clone()));
        let finished = Standings(self.0).career(player, game).last_regular.clone();
        let (_, played) = current.max(finished)?;
        Some(self.chosen_variant(player, game, &played))
    }

    /// The variant that the player had asked for, when they were dealt a game of `played`.
    pub fn chosen_variant(self, player: Id, game: Game, played: &str) -> String {
        match Settings(self.0).get(ONE_OFF.of(player).about(game.name)) {
            Some((one_off, chosen)) if one_off == played => chosen,
            _ => played.into(),
        }
    }

    /// If it is at hand.
    pub fn rating(self, game: Id) -> Option<Rating> {
        self.0.get(&Key::Rating(game))?.rating()
    }

    /// One of the player's last games that was left before the coach had rated it.
    pub fn unrated(self, player: Id, game: Game) -> Option<Rc<Record>> {
        let career = Standings(self.0).career(player, game);
        career.unrated.iter().rev().find_map(|&id| self.0.game(&Key::Result(id))).cloned()
    }

    /// A game that is not stored yet.
    pub(super) fn new_record(self, player: Id, game: Game, kind: Kind, transcript: Transcript) -> Record {
        let (at, order) = self.time_and_order(player, game);
        Record {
            id: self.0.host.new_id(),
            player,
            other_player: None,
            in_second_seat: false,
            game,
            kind,
            reason: Reason::default(),
            date: None,
            late: false,
            transcript,
            hinted: false,
            side_state: String::new(),
            at,
            order,
            finish: None,
        }
    }

    /// Now, and a [`Record::order`] after that of all the player's games.
    pub(super) fn time_and_order(self, player: Id, game: Game) -> (u64, u64) {
        let now = (self.0.host.now)();
        let last_open = self.open(player, game).last().map(|open| open.sort_key());
        let last = last_open.max(Standings(self.0).career(player, game).latest);
        (now, last.map_or(0, |(order, _)| order + 1).clamp(now, LAST_ORDER.max(now)))
    }
}

impl Games<&mut Store> {
    pub(super) fn note_one_off(self, player: Id, game: Game, played: String, chosen: String) {
        Settings(self.0).set(ONE_OFF.of(player).about(game.name), Some((played, chosen)));
    }

    pub(super) fn forget_one_off(self, player: Id, game: Game) {
        let setting = || ONE_OFF.of(player).about(game.name);
        if Settings(&*self.0).get(setting()).is_some() {
            Settings(self.0).remove(setting());
        }
    }

    /// A game with its moves as it stands now, whichever tab moved last.
    pub fn latest(&mut self, id: Id) -> Option<Record> {
        self.0.reread(&Key::Result(id));
        if let Some(result) = self.0.game(&Key::Result(id)).cloned() {
            self.0.reread(&Key::Replay(id));
            return Some(with_replay(self.0, &result));
        }
        self.0.reread(&Key::Open(id));
        self.0.game(&Key::Open(id)).map(|record| (**record).clone())
    }

    /// Does nothing for a game that has no result, such as practice.
    pub fn rate(self, game: Id, rating: Rating) {
        if self.0.game(&Key::Result(game)).is_some() && rating.improves_on(Games(&*self.0).rating(game)) {
            self.0.put(Key::Rating(game), Entry::Text(rating.to_string()));
        }
    }

    /// Makes an older practice the latest.
    pub(super) fn keep_listed(&mut self, record: &mut Record) {
        let games = Games(&*self.0);
        if games.older_practice(record.player, record.game).iter().any(|older| older.id == record.id) {
            (_, record.order) = games.time_and_order(record.player, record.game);
            self.save(record);
        }
    }

    /// Brings a practice from the archive back into the store.
    pub(super) fn take_back(&mut self, practice: &Record) {
        if self.0.is_absent(&Key::Open(practice.id)) {
            let (_, order) = Games(&*self.0).time_and_order(practice.player, practice.game);
            self.save(&Record { order, ..practice.clone() });
        }
    }

    /// Stores a new game, in place of those of its kind that were never touched.
    pub(super) fn begin(&mut self, record: &Record) {
        let today = self.0.host.today();
        let is_replaced = |old: &Record| old.kind == record.kind && !old.is_worth_keeping(today);
        for old in Games(&*self.0).open(record.player, record.game) {
            // Another tab may have only just made its first move.
            if is_replaced(&old) && self.latest(old.id).is_some_and(|latest| is_replaced(&latest)) {
                self.discard(old.id);
            }
        }
        self.save(record);
    }

    pub(super) fn save(&mut self, record: &Record) {
        // Another tab may have deleted the player.
        if Players(&*self.0).get(record.player).is_some() {
            self.0.put(Key::Open(record.id), Entry::Game(Rc::new(record.clone())));
        }
    }

    pub(super) fn save_result(self, record: &Record) {
        if record.game.moves == Moves::InResult {
            return self.0.put(Key::Result(record.id), Entry::Game(Rc::new(record.clone())));
        }
        let Transcript { variant, start, moves } = record.transcript.clone();
        let replay = Entry::Text(format!("{start}|{moves}"));
        // A challenge is known by its start, also once its replay has gone.
        let start = if record.kind == Kind::Challenge { start } else { String::new() };
        let transcript = Transcript { variant, start, moves: String::new() };
        self.0.put(Key::Result(record.id), Entry::Game(Rc::new(Record { transcript, ..record.clone() })));
        self.0.put(Key::Replay(record.id), replay);
    }

    /// Forgets an unfinished game.
    pub(super) fn discard(&mut self, id: Id) {
        self.0.remove(&Key::Open(id));
    }
}
