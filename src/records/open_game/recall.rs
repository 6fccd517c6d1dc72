//! Fetching from the archive what an address needs, before it is opened.

use super::found::numbered;
use super::game::OpenGame;
use crate::records::address::Address;
use crate::records::entry::Key;
use crate::records::id::Id;
use crate::records::library::Library;
use crate::records::link::{self, Link};
use crate::records::record::{Attempt, Fingerprint, Record};
use crate::records::replays::with_replay;
use crate::records::requests::{Request, StoredEntry};
use crate::records::stats::Career;
use crate::rules::{Date, Game, Rules, Transcript};

impl<R: Rules> OpenGame<R> {
    /// `None` if the store alone can say what the address means.
    pub fn recall_request(library: &Library, viewer: Id, address: &Address) -> Option<Request> {
        let start = |transcript: &Transcript| Attempt::Start(Fingerprint::of(R::GAME, transcript));
        let archived = library.store.entries().archived();
        let (id, attempts) = match address {
            Address::Game(id) => (Some(id.parse().ok()?), Vec::new()),
            Address::Daily => (None, vec![Attempt::Daily(library.host.today())]),
            Address::DailyOf(date) => {
                let date = Date::read_typed(date).ok()?;
                let known = archived.has_known_starts.then(|| start(&R::daily(date).transcript()));
                (None, [Attempt::Daily(date)].into_iter().chain(known).collect())
            }
            Address::Link(token) if archived.played() > 0 || archived.has_known_starts => {
                let Link { transcript, date, challenger, .. } = link::decode(R::GAME, token).ok()?;
                let attempts = date.map(Attempt::Daily).into_iter().chain([start(&transcript)]);
                (challenger.map(|challenger| challenger.id), attempts.collect())
            }
            Address::Numbered(number) => (None, vec![start(&numbered::<R>(number)?.transcript())]),
            Address::Link(_) | Address::Current | Address::Practice(_) | Address::Page { .. } => return None,
        };
        request_for_missing(library, viewer, R::GAME, id, attempts)
    }

    pub fn take_recalled(library: &mut Library, entries: &[StoredEntry]) {
        for (key, entry) in entries.iter().filter_map(StoredEntry::decode) {
            library.store.recall(key, entry);
        }
    }
}

fn request_for_missing(
    library: &Library,
    viewer: Id,
    game: Game,
    id: Option<Id>,
    mut attempts: Vec<Attempt>,
) -> Option<Request> {
    let (store, archived) = (&library.store, library.store.entries().archived());
    let is_whole = |record: &Record| !record.is_finished() || with_replay(store, record).has_moves();
    let id = id.filter(|&id| {
        let stored = store.game(&Key::Result(id)).or(store.game(&Key::Open(id)));
        !stored.is_some_and(|record| record.belongs_to(viewer) && is_whole(record)) && !store.health().denied
    });
    let career = archived.career(viewer, game);
    attempts.retain(|&attempt| {
        let may_be_archived = match attempt {
            Attempt::Daily(date) => career.is_some_and(|career| career.days.contains(date)),
            Attempt::Start(_) => archived.has_known_starts || career.is_some_and(Career::has_goes_at_starts),
        };
        let result = library.attempts().result_of(viewer, game, attempt);
        may_be_archived && !result.is_some_and(|result| is_whole(&result))
    });
    let is_needed = id.is_some() || !attempts.is_empty();
    is_needed.then(|| Request::Recall { viewer, game: game.name.into(), id, attempts })
}
