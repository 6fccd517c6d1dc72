//! A player's finished games, newest first: those in the store, and pages fetched from the archive.

use super::entries::sort_games;
use super::id::Id;
use super::listing::Listing;
use super::record::Record;
use super::requests::{Request, StoredEntry};
use super::standings::Standings;
use super::store::Store;
use crate::rules::Game;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The fewest to fetch at once.
const PAGE: usize = 20;

/// By the name of their listing.
pub(super) type FetchedPages = RefCell<BTreeMap<String, Fetched>>;

/// The beginning of a history.
#[derive(Clone, Default)]
pub(super) struct Fetched {
    /// Newest first.
    results: Vec<Rc<Record>>,
    is_whole: bool,
    /// The store's count as the first page came. After another change, it serves until it is fetched again.
    archive_changes: u32,
}

/// In a game and its side games.
pub struct History<'a> {
    pub(super) store: &'a Store,
    pub(super) pages: &'a FetchedPages,
    pub(super) player: Id,
    pub(super) game: Game,
}

impl History<'_> {
    fn listing(&self) -> Listing {
        Listing::History(self.player, self.game)
    }

    fn fetched(&self) -> Fetched {
        self.pages.borrow().get(&self.listing().to_string()).cloned().unwrap_or_default()
    }

    /// Oldest first.
    pub fn in_store(&self) -> impl DoubleEndedIterator<Item = &Rc<Record>> {
        self.store.entries().results(self.game).iter().filter(|result| result.belongs_to(self.player))
    }

    /// The newest `count` that are at hand.
    pub fn newest(&self, count: usize) -> Vec<Rc<Record>> {
        let mut games = self.fetched().results;
        games.extend(self.in_store().rev().take(count).cloned());
        sort_games(&mut games);
        games.dedup_by_key(|result| result.id);
        games.into_iter().rev().take(count).collect()
    }

    /// What to ask the archive, unless the newest `count` are at hand.
    pub fn request(&self, count: usize) -> Option<Request> {
        let mut fetched = self.fetched();
        if fetched.archive_changes != self.store.archive_changes() {
            fetched = Fetched::default();
        }
        let played = Standings(self.store).played(self.player, self.game) as usize;
        if self.in_store().count() >= played || fetched.results.len() >= count || fetched.is_whole {
            return None;
        }
        Some(Request::List {
            listing: self.listing().to_string(),
            after: self.place_after(&fetched),
            count: (count - fetched.results.len()).max(PAGE) as u32,
        })
    }

    pub fn take_page(&self, request: &Request, reply: &[StoredEntry]) {
        let Request::List { listing, after, count } = request else { return };
        let mut fetched = match after {
            Some(_) => self.fetched(),
            None => Fetched { archive_changes: self.store.archive_changes(), ..Fetched::default() },
        };
        // The list may have been begun afresh while this page was on its way.
        if *after == self.place_after(&fetched) {
            let page: Vec<_> = reply.iter().filter_map(|stored| stored.decode()?.1.game().cloned()).collect();
            fetched.is_whole = reply.len() < *count as usize || page.is_empty();
            fetched.results.extend(page);
        }
        self.pages.borrow_mut().insert(listing.clone(), fetched);
    }

    fn place_after(&self, fetched: &Fetched) -> Option<String> {
        fetched.results.last().map(|last| self.listing().place_of(last))
    }
}
