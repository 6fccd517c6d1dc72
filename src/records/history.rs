//! A player's finished games, newest first: those in the store, and pages fetched from the archive.

use super::{
    archive_state::FetchedHistory,
    entries::sort_games,
    id::Id,
    library::Library,
    listing::Listing,
    record::Record,
    requests::{Request, StoredEntry},
};
use crate::rules::Game;
use std::rc::Rc;

/// The fewest to fetch at once.
const PAGE: usize = 20;

impl Library {
    /// The player's counted games that are in the store, oldest first.
    pub fn recent_games(&self, player: Id, game: Game) -> Vec<Rc<Record>> {
        self.store
            .entries()
            .results(game)
            .iter()
            .filter(|result| result.belongs_to(player))
            .cloned()
            .collect()
    }

    fn fetched(&self, player: Id, game: Game) -> Option<&FetchedHistory> {
        self.archive
            .histories
            .iter()
            .find(|history| history.player == player && history.game.home() == game.home())
    }

    /// The newest `count` that are at hand.
    pub fn history(&self, player: Id, game: Game, count: usize) -> Vec<Rc<Record>> {
        let recent =
            self.store.entries().results(game).iter().rev().filter(|result| result.belongs_to(player));
        let fetched = self.fetched(player, game).into_iter().flat_map(|history| &history.results);
        let mut games: Vec<_> = recent.take(count).chain(fetched.take(count)).cloned().collect();
        sort_games(&mut games);
        games.dedup_by_key(|result| result.id);
        games.into_iter().rev().take(count).collect()
    }

    /// What to ask the archive, unless [`Library::history`] has the newest `count`.
    pub fn history_request(&self, player: Id, game: Game, count: usize) -> Option<Request> {
        let fetched = self.fetched(player, game).filter(|history| !history.is_stale);
        let at_hand = fetched.map_or(&[][..], |history| &history.results);
        let in_store = self.store.entries().results(game).iter().filter(|result| result.belongs_to(player));
        let is_all_in_store = in_store.count() >= self.played(player, game) as usize;
        if is_all_in_store || at_hand.len() >= count || fetched.is_some_and(|history| history.is_whole) {
            return None;
        }
        let listing = Listing::History(player, game);
        Some(Request::List {
            listing: listing.to_string(),
            after: at_hand.last().map(|last| listing.place_of(last)),
            count: (count - at_hand.len()).max(PAGE) as u32,
        })
    }

    pub fn take_history(&mut self, player: Id, game: Game, request: &Request, reply: &[StoredEntry]) {
        let Request::List { after, count, .. } = request else { return };
        let place = self
            .archive
            .histories
            .iter()
            .position(|history| history.player == player && history.game.home() == game.home());
        let before = place.map(|place| self.archive.histories.swap_remove(place)).filter(|_| after.is_some());
        let mut history = before.unwrap_or(FetchedHistory {
            player,
            game,
            results: Vec::new(),
            is_whole: false,
            is_stale: false,
        });
        // The list may have been begun afresh while this page was on its way.
        if *after == history.results.last().map(|last| Listing::History(player, game).place_of(last)) {
            let page: Vec<_> = reply.iter().filter_map(|stored| stored.decode()?.1.game().cloned()).collect();
            history.is_whole = reply.len() < *count as usize || page.is_empty();
            history.results.extend(page);
        }
        self.archive.histories.push(history);
        self.store.note_news();
    }
}
