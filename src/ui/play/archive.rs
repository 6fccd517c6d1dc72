//! Carries the library's requests to the archive's worker, and its replies back.

use super::records::{Records, use_records};
use crate::browser::archive;
use crate::browser::parts::{Later, Work, in_part};
use crate::browser::turns::{Turn, take_turn};
use crate::records::{
    Address, Failure, Id, Imported, Merge, MergeRule, OpenGame, Record, Setting, Sheet, StoredEntry,
};
use crate::rules::{Game, Rules};
use crate::ui::prelude::*;
use gloo_timers::callback::Timeout;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

pub const LAST_EXPORT: Setting<Option<u64>> = Setting::new("exported", None, Merge::Never);

/// Leaves the moments after a start or a change to the page.
const UPKEEP_DELAY_MILLIS: u32 = 300;

/// An address opens without the archive if that keeps it waiting for longer.
const RECALL_PATIENCE_MILLIS: u32 = 5000;

type RunUpkeep = fn(Records) -> Work<()>;
const UPKEEP: Later<RunUpkeep> =
    in_part!(menus, RunUpkeep = |records| Box::pin(async move { _ = records.do_upkeep().await }));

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
                let upkeep = UPKEEP.loaded().await;
                let turn = take_turn().await;
                is_due.set(false);
                if let (Ok(upkeep), Ok(_)) = (upkeep, &turn) {
                    upkeep(records).await;
                }
            };
            Timeout::new(UPKEEP_DELAY_MILLIS, || spawn_local(upkeep)).forget();
        };
        schedule();
        self.subscribe(Rc::new(schedule))
    }

    /// Fails if the worker does, since no further request would fare better.
    async fn do_upkeep(&self) -> Result<(), Failure> {
        while let Some(batch) = self.change(|library| library.upkeep().begin()) {
            let reply = archive::ask(&batch.request).await;
            let has_no_worker = reply == Err(Failure::NoWorker);
            self.change(|library| library.upkeep().finish(batch, reply));
            if has_no_worker {
                return Err(Failure::NoWorker);
            }
        }
        Ok(())
    }

    /// Takes a turn at an archive that is up to date, if it can be.
    async fn prepare(&self) -> Result<Turn, Failure> {
        let turn = take_turn().await?;
        self.change(|library| library.upkeep().resume());
        self.do_upkeep().await?;
        Ok(turn)
    }

    pub async fn export(&self, on_progress: Box<dyn Fn(f64)>) -> Result<Exported, Failure> {
        let _turn = self.prepare().await?;
        let request = self.read().transfer().export_request();
        let (is_whole, files) = archive::ask_with_files(&request, None, on_progress).await?;
        if is_whole {
            self.change(|library| {
                let now = (library.host.now)();
                library.settings_mut().set(LAST_EXPORT, Some(now));
            });
        }
        Ok(Exported { files, is_whole })
    }

    pub async fn spreadsheet(&self, sheet: Sheet) -> Result<Blob, Failure> {
        let _turn = self.prepare().await?;
        let request = self.read().transfer().spreadsheet_request(sheet);
        let ((), mut files) = archive::ask_with_files(&request, None, Box::new(drop)).await?;
        files.pop().ok_or(Failure::NoWorker)
    }

    pub async fn import(
        &self,
        file: &Blob,
        rules: Vec<MergeRule>,
        stage_name: &str,
        on_progress: Box<dyn Fn(f64)>,
    ) -> Result<Imported, Failure> {
        let _turn = self.prepare().await?;
        let request = self.read().transfer().import_request(rules, stage_name);
        let (merged, _) = archive::ask_with_files(&request, Some(file), on_progress).await?;
        let imported = self.change(|library| library.upkeep().finish_import(merged))?;
        let _ = self.do_upkeep().await;
        Ok(imported)
    }

    /// Says how many went.
    pub async fn delete_old_replays(&self) -> Result<usize, Failure> {
        let _turn = take_turn().await?;
        let (of_store, request) = self.change(|library| library.upkeep().delete_old_replays());
        let of_archive = archive::ask(&request)
            .await
            .or_else(|failure| if self.read().transfer().needs_archive() { Err(failure) } else { Ok(0) });
        let _ = self.do_upkeep().await;
        Ok(of_store + of_archive?)
    }
}

/// Says whether an address can be opened yet. Without the archive it means what the store can tell.
#[hook]
pub fn use_recall<R: Rules>(viewer: Id, address: &Address) -> bool {
    let records = use_context::<Records>().expect("the shell provides the records");
    let request = use_memo((), |_| OpenGame::<R>::recall_request(&records.read(), viewer, address));
    let is_ready = use_state(|| request.is_none());
    let ready = is_ready.setter();
    use_effect_with((), move |()| {
        let Some(request) = Option::clone(&request) else { return };
        spawn_local(async move {
            let late = ready.clone();
            let _patience = Timeout::new(RECALL_PATIENCE_MILLIS, move || late.set(true));
            let entries: Vec<StoredEntry> = archive::ask(&request).await.unwrap_or_default();
            records.change(|library| OpenGame::<R>::take_recalled(library, &entries));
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
    use_effect_with(library.history(player, game).request(count), move |request| {
        failed.set(false);
        let Some(request) = request.clone() else { return };
        spawn_local(async move {
            match archive::ask::<Vec<StoredEntry>>(&request).await {
                Ok(page) => {
                    fetching.read().history(player, game).take_page(&request, &page);
                    fetching.announce();
                }
                Err(_) => failed.set(true),
            }
        });
    });
    (library.history(player, game).newest(count), *has_failed)
}
