//! Carries the library's requests to the archive's worker, and its replies back.

use super::records::{Records, use_records};
use crate::{
    browser::{archive, turns::take_turn},
    records::{Address, Failure, Id, Imported, Library, Record, Sheet, StoredEntry},
    rules::Game,
};
use gloo_timers::callback::Timeout;
use std::{cell::Cell, rc::Rc};
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;
use yew::prelude::*;

/// Leaves the moments after a start or a change to the page.
const UPKEEP_DELAY_MILLIS: u32 = 300;

/// An address opens without the archive if that keeps it waiting for longer.
const RECALL_PATIENCE_MILLIS: u32 = 5000;

pub struct Exported {
    pub files: Vec<Blob>,
    /// Not so if the archive has games but could not be reached.
    pub is_whole: bool,
}

impl Records {
    /// Brings the archive up to date after every change, until the returned value is dropped.
    pub fn keep_up_archive(&self) -> Rc<dyn Fn()> {
        let (records, is_due) = (self.clone(), Rc::new(Cell::new(false)));
        let schedule = move || {
            if is_due.replace(true) {
                return;
            }
            let (records, is_due) = (records.clone(), is_due.clone());
            let upkeep = async move {
                let _turn = take_turn().await;
                is_due.set(false);
                records.do_upkeep().await;
            };
            Timeout::new(UPKEEP_DELAY_MILLIS, || spawn_local(upkeep)).forget();
        };
        schedule();
        self.subscribe(Rc::new(schedule))
    }

    async fn do_upkeep(&self) {
        while let Some(round) = self.change(Library::begin_upkeep) {
            let reply = archive::ask(&round.request).await;
            self.change(|library| library.finish_upkeep(round, reply));
        }
    }

    pub async fn export(&self, on_progress: Box<dyn Fn(f64)>) -> Result<Exported, Failure> {
        let _turn = take_turn().await;
        self.do_upkeep().await;
        let request = self.read().export_request();
        let (has_archive, files): (bool, _) = archive::ask_with_files(&request, None, on_progress).await?;
        let is_whole = has_archive || !self.read().needs_archive();
        if is_whole {
            self.change(Library::note_export);
        }
        Ok(Exported { files, is_whole })
    }

    pub async fn spreadsheet(&self, sheet: Sheet) -> Result<Blob, Failure> {
        let _turn = take_turn().await;
        self.do_upkeep().await;
        let request = self.read().spreadsheet_request(sheet);
        let ((), mut files) = archive::ask_with_files(&request, None, Box::new(drop)).await?;
        files.pop().ok_or(Failure::NoWorker)
    }

    pub async fn import(
        &self,
        file: &Blob,
        draft_name: &str,
        on_progress: Box<dyn Fn(f64)>,
    ) -> Result<Imported, Failure> {
        let _turn = take_turn().await;
        self.do_upkeep().await;
        let request = self.read().import_request(draft_name);
        let (merged, _) = archive::ask_with_files(&request, Some(file), on_progress).await?;
        let imported = self.change(|library| library.finish_import(merged))?;
        self.do_upkeep().await;
        Ok(imported)
    }

    /// Says how many went.
    pub async fn delete_old_replays(&self) -> Result<usize, Failure> {
        let _turn = take_turn().await;
        let (of_store, request) = self.change(Library::delete_old_replays);
        let of_archive = archive::ask(&request)
            .await
            .or_else(|failure| if self.read().needs_archive() { Err(failure) } else { Ok(0) });
        self.do_upkeep().await;
        Ok(of_store + of_archive?)
    }
}

/// Says whether an address can be opened yet. Without the archive it means what the store can tell.
#[hook]
pub fn use_recall(game: Game, viewer: Id, address: &Address) -> bool {
    let records = use_context::<Records>().expect("the shell provides the records");
    let request = use_memo((), |_| records.read().recall_request(viewer, game, address));
    let is_ready = use_state(|| request.is_none());
    let ready = is_ready.setter();
    use_effect_with((), move |()| {
        let Some(request) = Option::clone(&request) else { return };
        spawn_local(async move {
            let late = ready.clone();
            let _patience = Timeout::new(RECALL_PATIENCE_MILLIS, move || late.set(true));
            let entries: Vec<StoredEntry> = archive::ask(&request).await.unwrap_or_default();
            records.change(|library| library.take_recalled(&entries));
            ready.set(true);
        });
    });
    *is_ready
}

/// A player's newest `count` games as far as they are at hand, and whether the rest are out of reach.
#[hook]
pub fn use_history(player: Id, game: Game, count: usize) -> (Vec<Rc<Record>>, bool) {
    let (records, has_failed) = (use_records(), use_state_eq(|| false));
    let library = records.read();
    let (fetching, failed) = (records.clone(), has_failed.setter());
    use_effect_with(library.history_request(player, game, count), move |request| {
        failed.set(false);
        let Some(request) = request.clone() else { return };
        spawn_local(async move {
            match archive::ask::<Vec<StoredEntry>>(&request).await {
                Ok(page) => fetching.change(|library| library.take_history(player, game, &request, &page)),
                Err(_) => failed.set(true),
            }
        });
    });
    (library.history(player, game, count), *has_failed)
}
