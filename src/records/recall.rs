//! Fetching from the archive what an address needs, before [`OpenGame`](super::OpenGame) opens it.

use super::{
    address::Address,
    entry::Key,
    id::Id,
    library::Library,
    link::{self, Link},
    record::{Attempt, Fingerprint, Record},
    requests::{Request, StoredEntry},
    stats::Career,
};
use crate::rules::{Date, Game, Transcript};

impl Library {
    /// `None` if the store alone can say what the address means.
    pub fn recall_request(&self, viewer: Id, game: Game, address: &Address) -> Option<Request> {
        let start = |transcript: &Transcript| Attempt::Start(Fingerprint::of(game, transcript));
        let (today, archived) = (self.host.today(), self.store.entries().archived());
        let (id, mut attempts) = match address {
            Address::Game(id) => (Some(id.parse().ok()?), Vec::new()),
            Address::Daily => (None, vec![Attempt::Daily(today)]),
            Address::DailyOf(date) => {
                let date = Date::read_typed(date).ok()?;
                let known = archived.has_known_starts.then(|| start(&game.daily(date)));
                (None, [Attempt::Daily(date)].into_iter().chain(known).collect())
            }
            Address::Link(token) if archived.played() > 0 || archived.has_known_starts => {
                let Link { transcript, date, challenger, .. } = link::decode(game, token).ok()?;
                let attempts = date.map(Attempt::Daily).into_iter().chain([start(&transcript)]);
                (challenger.map(|challenger| challenger.id), attempts.collect())
            }
            Address::Numbered(number) => (None, vec![start(&game.numbered(number)?)]),
            Address::Link(_) | Address::Current | Address::Practice(_) | Address::Page { .. } => return None,
        };
        let is_whole = |record: &Record| !record.is_finished() || self.with_replay(record).has_moves();
        let id = id.filter(|&id| {
            let stored = self.stored_game(&Key::Result(id)).or(self.stored_game(&Key::Open(id)));
            !stored.is_some_and(|record| record.belongs_to(viewer) && is_whole(record))
                && !self.health().denied
        });
        let career = archived.career(viewer, game);
        attempts.retain(|&attempt| {
            let may_be_archived = match attempt {
                Attempt::Daily(date) => career.is_some_and(|career| career.days.contains(date)),
                Attempt::Start(_) => {
                    archived.has_known_starts || career.is_some_and(Career::has_goes_at_starts)
                }
            };
            may_be_archived && !self.result_of(viewer, game, attempt).is_some_and(|result| is_whole(&result))
        });
        (id.is_some() || !attempts.is_empty()).then(|| Request::Recall {
            viewer,
            game: game.name().into(),
            id,
            attempts,
        })
    }

    pub fn take_recalled(&mut self, entries: &[StoredEntry]) {
        for (key, entry) in entries.iter().filter_map(StoredEntry::decode) {
            self.store.recall(key, entry);
        }
    }
}
