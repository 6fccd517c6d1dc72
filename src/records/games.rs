//! Stored games: finding them, and writing them. [`OpenGame`](super::OpenGame) decides when.

use super::{
    entry::{Entry, Key},
    id::Id,
    library::Library,
    record::{Finish, Kind, Mode, Record},
};
use crate::rules::{Date, Game, StoredOutcome, Transcript};
use std::rc::Rc;

impl Library {
    pub(super) fn stored_game(&self, key: &Key) -> Option<&Rc<Record>> {
        match self.store.get(key) {
            Some(Entry::Game(record)) => Some(record),
            _ => None,
        }
    }

    /// A player's games in progress, oldest first.
    pub(super) fn open_games(&self, player: Id, game: Game) -> Vec<Rc<Record>> {
        self.store.entries().games(Key::Open, &|record| {
            record.belongs_to(player)
                && record.game == game
                && self.stored_game(&Key::Result(record.id)).is_none()
        })
    }

    /// A player's counted games, oldest first. Of a daily played on two devices, the first counts.
    pub fn history(&self, player: Id, game: Game) -> Vec<Rc<Record>> {
        let results = self.store.entries().results(game).iter();
        let mut games: Vec<_> = results.filter(|record| record.belongs_to(player)).cloned().collect();
        let mut dates = Vec::new();
        games.retain(|record| {
            let Some(date) = record.date else { return true };
            dates.binary_search(&date).map_err(|place| dates.insert(place, date)).is_err()
        });
        games
    }

    /// The game that the plain address means: the regular one that was last begun.
    pub fn current_game(&self, player: Id, game: Game) -> Option<Rc<Record>> {
        self.open_games(player, game).into_iter().rfind(|record| record.kind == Kind::Regular)
    }

    /// The variant of the player's latest regular game.
    pub fn last_variant(&self, player: Id, game: Game) -> Option<String> {
        let finished = self.history(player, game).into_iter().rfind(|record| record.kind == Kind::Regular);
        let latest =
            finished.into_iter().chain(self.current_game(player, game)).max_by_key(|record| record.at);
        latest.map(|record| record.transcript.variant.clone())
    }

    /// The standard mode of a game, then every other that someone has played.
    pub fn modes(&self, game: Game) -> Vec<Mode> {
        let mut modes = vec![Mode::standard(game, Kind::Regular)];
        for record in self.store.entries().results(game) {
            if !modes.iter().any(|mode| mode.includes(record)) && self.player(record.player).is_some() {
                modes.push(record.mode());
            }
        }
        modes
    }

    /// A game with its moves as it stands now, whichever tab moved last.
    pub fn latest(&mut self, id: Id) -> Option<Record> {
        self.store.reread(&Key::Result(id));
        if let Some(result) = self.stored_game(&Key::Result(id)).cloned() {
            self.store.reread(&Key::Replay(id));
            return Some(self.with_replay(&result));
        }
        self.store.reread(&Key::Open(id));
        let removed = self.last_removed_practice.as_ref().filter(|record| record.id == id);
        self.stored_game(&Key::Open(id)).or(removed).map(|record| (**record).clone())
    }

    /// A game that is not stored yet.
    pub(super) fn new_record(
        &self,
        player: Id,
        game: Game,
        kind: Kind,
        date: Option<Date>,
        transcript: Transcript,
    ) -> Record {
        Record {
            id: self.host.new_id(),
            player,
            game,
            kind,
            date,
            transcript,
            hinted: false,
            side_state: String::new(),
            at: self.time_after(&self.open_games(player, game)),
            finish: None,
        }
    }

    /// Stores a new game, in place of those of its kind that were never touched.
    pub(super) fn begin(&mut self, record: &Record) {
        let today = (self.host.today)();
        for old in self.open_games(record.player, record.game) {
            if old.kind == record.kind && !old.is_worth_keeping(today) {
                self.discard(old.id);
            }
        }
        self.save(record);
    }

    pub(super) fn save(&mut self, record: &Record) {
        // Another tab may have deleted the player.
        if self.player(record.player).is_some() {
            self.last_removed_practice.take_if(|removed| removed.id == record.id);
            self.store.put(Key::Open(record.id), Entry::Game(Rc::new(record.clone())));
        }
    }

    /// Ends a game, and stores its result unless it is practice.
    pub(super) fn finish(&mut self, record: &mut Record, outcome: StoredOutcome) {
        if record.kind == Kind::Practice {
            // Other tabs get its last moves when the entry goes.
            self.save(record);
        }
        record.at = self.time_after(&self.history(record.player, record.game));
        record.finish = Some(Finish { visit: self.visit.id, outcome });
        record.side_state.clear();
        if record.kind != Kind::Practice && self.player(record.player).is_some() {
            self.put_result(record);
        }
        // If the result found no room, a reload at least finds the game as last saved.
        if !self.store.is_unsaved(&Key::Result(record.id)) {
            self.discard(record.id);
        }
        self.note_activity();
    }

    /// Forgets an unfinished game.
    pub(super) fn discard(&mut self, id: Id) {
        self.store.remove(&Key::Open(id));
    }

    /// Now, except that a clock that stands still or is set back still keeps the games in order.
    pub(super) fn time_after(&self, games: &[Rc<Record>]) -> u64 {
        (self.host.now)().max(games.last().map_or(0, |last| last.at + 1))
    }
}
