//! Stored games: finding them, and writing them. [`OpenGame`](super::OpenGame) decides when.

use super::{
    entry::{Entry, Key},
    id::Id,
    library::Library,
    record::{Finish, Kind, LAST_ORDER, OtherPlayer, Record},
};
use crate::rules::{Date, Game, StoredOutcome, Transcript};
use std::rc::Rc;

impl Library {
    pub(super) fn stored_game(&self, key: &Key) -> Option<&Rc<Record>> {
        self.store.get(key)?.game()
    }

    /// A player's games in progress, oldest first.
    pub fn open_games(&self, player: Id, game: Game) -> Vec<Rc<Record>> {
        self.store.entries().games(Key::Open, &|record| {
            record.belongs_to(player)
                && record.game == game
                && self.stored_game(&Key::Result(record.id)).is_none()
        })
    }

    /// The game that the plain address means: the regular one that was last begun.
    pub fn current_game(&self, player: Id, game: Game) -> Option<Rc<Record>> {
        self.open_games(player, game).into_iter().rfind(|record| record.kind == Kind::Regular)
    }

    /// The variant of the player's latest regular game.
    pub fn last_variant(&self, player: Id, game: Game) -> Option<String> {
        let current =
            self.current_game(player, game).map(|open| (open.order, open.transcript.variant.clone()));
        current.max(self.career(player, game).last_regular.clone()).map(|(_, variant)| variant)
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
        let (at, order) = self.time_and_order(player, game);
        Record {
            id: self.host.new_id(),
            player,
            other_player: None,
            in_second_seat: false,
            game,
            kind,
            date,
            late: false,
            transcript,
            hinted: false,
            side_state: String::new(),
            at,
            order,
            finish: None,
        }
    }

    /// Stores a new game, in place of those of its kind that were never touched.
    pub(super) fn begin(&mut self, record: &Record) {
        let today = self.host.today();
        for old in self.open_games(record.player, record.game) {
            let is_replaced = |old: &Record| old.kind == record.kind && !old.is_worth_keeping(today);
            // Another tab may have only just made its first move.
            if is_replaced(&old) && self.latest(old.id).is_some_and(|latest| is_replaced(&latest)) {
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
        (record.at, record.order) = self.time_and_order(record.player, record.game);
        record.finish = Some(Finish { visit: self.visit.id, outcome });
        record.side_state.clear();
        if record.kind != Kind::Practice && self.player(record.player).is_some() {
            self.put_result(record);
            self.settle_with_rivals(record);
        }
        // If the result found no room, a reload at least finds the game as last saved.
        if !self.store.is_unsaved(&Key::Result(record.id)) {
            self.discard(record.id);
        }
        self.note_activity();
    }

    /// Gives the other player of a finished game their own result, under an id that every tab agrees on.
    pub(super) fn finish_for_other_player(
        &mut self,
        result: &Record,
        transcript: Transcript,
        outcome: StoredOutcome,
    ) {
        let Some(other) = &result.other_player else { return };
        let first = OtherPlayer { id: result.player, name: self.name_of(result.player).into() };
        let theirs = self.new_record(other.id, result.game, result.kind, result.date, transcript);
        self.finish(
            &mut Record {
                id: result.id.reversed(),
                other_player: Some(first),
                in_second_seat: true,
                ..theirs
            },
            outcome,
        );
    }

    /// Forgets an unfinished game.
    pub(super) fn discard(&mut self, id: Id) {
        self.store.remove(&Key::Open(id));
    }

    /// Now, and a [`Record::order`] after that of all the player's games.
    pub(super) fn time_and_order(&self, player: Id, game: Game) -> (u64, u64) {
        let last_open = self.open_games(player, game).last().map(|open| open.position());
        let (now, last) = ((self.host.now)(), last_open.max(self.career(player, game).latest));
        (now, last.map_or(0, |(order, _)| order + 1).clamp(now, LAST_ORDER.max(now)))
    }
}
