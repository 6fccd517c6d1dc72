//! The way in to the records. Each job has a type of its own, which borrows the store.

use super::attempts::Attempts;
use super::entry::{Entry, Key};
use super::games::Games;
use super::history::{FetchedPages, History};
use super::host::Host;
use super::id::Id;
use super::players::Players;
use super::record::Kind;
use super::rivals::Rivals;
use super::settings::Settings;
use super::stages::Stages;
use super::standings::Standings;
use super::store::{Health, PREFIX, Storage, Store};
use super::transfer::Transfer;
use super::upkeep::{Upkeep, UpkeepState};
use super::visit::{Visit, Visits};
use crate::rules::Game;

/// Everything kept on this device, as one tab sees it.
pub struct Library {
    pub(super) store: Store,
    upkeep: UpkeepState,
    pages: FetchedPages,
    visit: Visit,
    pub host: Host,
}

impl Library {
    /// Without storage, everything lasts as long as the library does.
    pub fn open(storage: Option<Box<dyn Storage>>, host: Host) -> Library {
        let mut library = Library {
            store: Store::open(storage, host),
            upkeep: UpkeepState::default(),
            pages: FetchedPages::default(),
            visit: Visit { id: host.new_id(), player: None },
            host,
        };
        library.upkeep().reread_statistics();
        library.take_news();
        library
    }

    /// Takes in what another tab did to a stored key. `removed` is its value, if that is gone.
    pub fn notice_change(&mut self, stored_key: &str, removed: Option<&str>) {
        let Some(name) = stored_key.strip_prefix(PREFIX) else { return self.upkeep().reread_statistics() };
        self.store.reread_named(name);
        let Some(Ok((key, entry))) = removed.map(|json| Entry::read(name, json)) else { return };
        match (&key, &entry) {
            // Practice leaves no result, so its end comes only as its entry's last value.
            (_, Entry::Game(record)) if record.kind == Kind::Practice => self.store.recall(key, entry),
            (Key::Player(_), _) => self.store.forget_recalled(),
            _ => {
                self.upkeep().notice_removal(&key);
                // It may have come and gone to the archive before this tab could read it.
                self.store.keep_at_hand(key, Some(entry));
            }
        }
    }

    /// Takes in all that other tabs did, after a time in which this one could not listen.
    pub fn notice_all_changes(&mut self) {
        self.store.reread_all();
        self.upkeep().start_afresh();
    }

    /// Whether this tab has changed anything since the last call, moves of a game in progress aside.
    pub fn take_news(&mut self) -> bool {
        self.store.take_news()
    }

    pub fn health(&self) -> Health {
        self.store.health()
    }

    /// This tab's visit. It loses its player if another tab deletes them.
    pub fn visit(&self) -> Visit {
        let player = self.visit.player.filter(|&player| self.players().get(player).is_some());
        Visit { player, ..self.visit }
    }

    /// Removes a player with everything they played and made. The next upkeep does so in the archive.
    pub fn delete_player(&mut self, id: Id) {
        self.players_mut().delete(id);
        if self.visit.player == Some(id) {
            self.visit.player = None;
        }
    }

    pub fn visits(&mut self) -> Visits<'_> {
        Visits { store: &mut self.store, current: &mut self.visit }
    }

    pub fn players(&self) -> Players<&Store> {
        Players(&self.store)
    }

    pub fn players_mut(&mut self) -> Players<&mut Store> {
        Players(&mut self.store)
    }

    pub fn games(&self) -> Games<&Store> {
        Games(&self.store)
    }

    pub fn games_mut(&mut self) -> Games<&mut Store> {
        Games(&mut self.store)
    }

    pub fn attempts(&self) -> Attempts<&Store> {
        Attempts(&self.store)
    }

    pub fn attempts_mut(&mut self) -> Attempts<&mut Store> {
        Attempts(&mut self.store)
    }

    pub fn settings(&self) -> Settings<&Store> {
        Settings(&self.store)
    }

    pub fn settings_mut(&mut self) -> Settings<&mut Store> {
        Settings(&mut self.store)
    }

    pub fn stages(&self) -> Stages<&Store> {
        Stages(&self.store)
    }

    pub fn stages_mut(&mut self) -> Stages<&mut Store> {
        Stages(&mut self.store)
    }

    pub fn rivals(&self) -> Rivals<&Store> {
        Rivals(&self.store)
    }

    pub fn standings(&self) -> Standings<'_> {
        Standings(&self.store)
    }

    pub fn transfer(&self) -> Transfer<'_> {
        Transfer(&self.store)
    }

    pub fn history(&self, player: Id, game: Game) -> History<'_> {
        History { store: &self.store, pages: &self.pages, player, game }
    }

    pub fn upkeep(&mut self) -> Upkeep<'_> {
        Upkeep { store: &mut self.store, state: &mut self.upkeep }
    }
}
