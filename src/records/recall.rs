//! Fetching from the archive what an address needs, before [`OpenGame`](super::OpenGame) opens it.

use super::{
    address::Address,
    entry::Key,
    id::Id,
    library::Library,
    link,
    record::{Attempt, Fingerprint, Kind, Record},
    requests::{Request, StoredEntry},
};
use crate::rules::Game;

impl Library {
    /// `None` if the store alone can say what the address means.
    pub fn recall_request(&self, viewer: Id, game: Game, address: &Address) -> Option<Request> {
        let archived = self.store.entries().archived();
        let career = archived.career(viewer, game);
        let is_whole = |record: &Record| !record.is_finished() || self.with_replay(record).has_moves();
        let (id, attempt) = match address {
            Address::Game(id) => {
                let id = id.parse().ok()?;
                let stored = self.stored_game(&Key::Result(id)).or(self.stored_game(&Key::Open(id)));
                let is_at_hand = stored.is_some_and(|record| record.belongs_to(viewer) && is_whole(record));
                if is_at_hand || self.health().denied {
                    return None;
                }
                (Some(id), None)
            }
            Address::Daily => {
                let today = self.host.today();
                career.filter(|career| career.days.contains(today))?;
                (None, Some(Attempt::Daily(today)))
            }
            Address::Link(token) => {
                let has_challenges = career
                    .is_some_and(|career| career.modes.iter().any(|tally| tally.kind == Kind::Challenge));
                let transcript = (has_challenges || archived.has_known_starts)
                    .then(|| link::decode(game, token).ok())??;
                (None, Some(Attempt::Start(Fingerprint::of(game, &transcript))))
            }
            Address::Numbered(number) => {
                let transcript = career.and_then(|_| game.numbered(number))?;
                (None, Some(Attempt::Start(Fingerprint::of(game, &transcript))))
            }
            Address::Current | Address::Practice(_) | Address::Page { .. } => return None,
        };
        let result = attempt.and_then(|attempt| self.result_of(viewer, game, attempt));
        if result.is_some_and(|result| is_whole(&result)) {
            return None;
        }
        Some(Request::Recall { viewer, game: game.name().into(), id, attempt })
    }

    pub fn take_recalled(&mut self, entries: &[StoredEntry]) {
        for (key, entry) in entries.iter().filter_map(StoredEntry::decode) {
            self.store.recall(key, entry);
        }
    }
}
