//! Fetching from the archive what an address needs, before it is opened.

use super::dailies::date_of;
use super::found::numbered;
use super::game::OpenGame;
use crate::records::address::Address;
use crate::records::entry::{Entry, Key};
use crate::records::id::Id;
use crate::records::library::Library;
use crate::records::link::{self, Link};
use crate::records::record::{Attempt, Fingerprint, Record};
use crate::records::replays::with_replay;
use crate::records::requests::{Recall, Request, StoredEntry};
use crate::rules::{Date, Rules};

impl<R: Rules> OpenGame<R> {
    /// `None` if the store alone can say what the address means.
    pub fn recall_request(library: &Library, viewer: Id, address: &Address) -> Option<Request> {
        let (store, today) = (&library.store, library.host.today());
        let archived = store.entries().archived();
        let has_older_results = archived.played() as usize > store.entries().all_results().count();
        let has_more = has_older_results || archived.has_notes || archived.has_practice;
        let daily = |date| Link { date: Some(date), ..R::daily(date).transcript().into() };
        let mut recall = Recall {
            viewer,
            game: R::GAME.name.into(),
            ids: Vec::new(),
            attempts: Vec::new(),
            practice: None,
        };
        let mut start = match address {
            Address::Current | Address::Mode(_) | Address::Page { .. } => return None,
            Address::Game(id) => {
                let id = id.parse().ok()?;
                let stored = store.game(&Key::Result(id)).or(store.game(&Key::Open(id)));
                let is_at_hand =
                    stored.is_some_and(|record| record.belongs_to(viewer) && is_whole(library, record));
                if store.health().denied || is_at_hand && !has_more {
                    return None;
                }
                recall.ids.push(id);
                recall.attempts.extend(stored.map(|record| Attempt::at_start_of(record)));
                return Some(Request::Recall(recall));
            }
            Address::Daily => daily(today),
            Address::DailyOf(date) => daily(Date::read_typed(date).ok()?),
            Address::Link(token) | Address::Practice(token) => link::decode_whole::<R>(token).ok()?,
            Address::Numbered(number) => numbered::<R>(number)?.transcript().into(),
        };
        let fingerprint = Fingerprint::of(R::GAME, &start.transcript);
        let has_practice = library.games().waiting_practice(viewer, R::GAME, &start.transcript).is_some();
        if matches!(address, Address::Practice(_)) && has_practice || archived.played() == 0 && !has_more {
            return None;
        }
        start.date = date_of::<R>(&start, today);
        recall.ids.extend([start.sender, start.challenger].into_iter().flatten().map(|entrant| entrant.id));
        recall
            .attempts
            .extend(start.date.map(Attempt::Daily).into_iter().chain([Attempt::Start(fingerprint)]));
        recall.practice = (!has_practice).then_some(fingerprint);

        let goes = recall.attempts.iter().filter_map(|&go| library.attempts().result_of(viewer, R::GAME, go));
        let games = recall.ids.iter().filter_map(|&id| store.game(&Key::Result(id)).cloned());
        let lacks_replay = goes.chain(games).any(|result| !is_whole(library, &result));
        (has_more || lacks_replay).then_some(Request::Recall(recall))
    }

    pub fn take_recalled(library: &mut Library, entries: &[StoredEntry]) {
        for (key, entry) in entries.iter().filter_map(StoredEntry::decode) {
            match (&key, entry) {
                (Key::Open(_), Entry::Game(practice)) => library.games_mut().take_back(&practice),
                (_, entry) => library.store.recall(key, entry),
            }
        }
    }
}

fn is_whole(library: &Library, record: &Record) -> bool {
    !record.is_finished() || with_replay(&library.store, record).has_moves()
}
