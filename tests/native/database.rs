//! Stands for IndexedDB and the archive's worker, and carries requests as the page does.

use crate::support::{Database, Device, Fault, HOST};
use bullpen::records::archive::{self, RequestContext, Row, Transaction};
use bullpen::records::{
    Address, Failure, Id, Imported, Library, OpenError, OpenGame, Recall, Record, Report, Request, Sheet,
    StoredEntry,
};
use bullpen::rules::numbers::Round;
use bullpen::rules::{Game, Rules};
use bullpen::ui::shell::merge_rules;
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::ops::Range;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

struct Open<'a> {
    database: &'a Database,
    /// Each written name, with the row that it had.
    undo: RefCell<Vec<(String, Option<Row>)>>,
}

impl Open<'_> {
    fn write(&self, name: &str, row: Option<Row>) -> Result<(), Failure> {
        let (mut undo, mut rows) = (self.undo.borrow_mut(), self.database.rows.borrow_mut());
        match self.database.fault.get() {
            Fault::RefusesAfter(writes) if undo.len() == writes => return Err(Failure::NoRoom),
            Fault::CrashesAfter(writes) if undo.len() == writes => {
                undo.clear();
                return Err(Failure::NoWorker);
            }
            _ => {}
        }
        let old = match row {
            Some(row) => rows.insert(name.into(), row),
            None => rows.remove(name),
        };
        undo.push((name.into(), old));
        Ok(())
    }
}

impl Transaction for Open<'_> {
    async fn get(&self, names: &[String]) -> Result<Vec<Option<Row>>, Failure> {
        Ok(names.iter().map(|name| self.database.rows.borrow().get(name).cloned()).collect())
    }

    async fn named(&self, names: Range<String>, limit: u32) -> Result<Vec<Row>, Failure> {
        Ok(self
            .database
            .rows
            .borrow()
            .range(names)
            .take(limit as usize)
            .map(|(_, row)| row.clone())
            .collect())
    }

    async fn names(&self, names: Range<String>) -> Result<Vec<String>, Failure> {
        Ok(self.database.rows.borrow().range(names).map(|(name, _)| name.clone()).collect())
    }

    async fn listed(&self, keys: Range<String>, limit: u32) -> Result<Vec<Row>, Failure> {
        assert!(keys.start < keys.end, "IndexedDB refuses an empty range");
        let rows = self.database.rows.borrow();
        let listed = rows.values().flat_map(|row| row.listed.iter().map(move |key| (key, row)));
        let mut listed: Vec<_> = listed.filter(|(key, _)| keys.contains(*key)).collect();
        listed.sort_by_key(|&(key, _)| key);
        Ok(listed.into_iter().take(limit as usize).map(|(_, row)| row.clone()).collect())
    }

    fn put(&self, row: Row) -> Result<(), Failure> {
        self.write(&row.name.clone(), Some(row))
    }

    fn delete(&self, name: &str) -> Result<(), Failure> {
        self.write(name, None)
    }

    async fn commit(self) -> Result<(), Failure> {
        self.undo.take();
        Ok(())
    }
}

impl Drop for Open<'_> {
    fn drop(&mut self) {
        let mut rows = self.database.rows.borrow_mut();
        for (name, old) in self.undo.take().into_iter().rev() {
            rows.remove(&name);
            rows.extend(old.map(|row| (name, row)));
        }
    }
}

impl Device {
    pub fn without_database() -> Device {
        let device = Device::new();
        device.database.fault.set(Fault::Denied);
        device
    }

    fn ask_with<T: DeserializeOwned>(
        &self,
        request: &Request,
        file: &str,
        report: &dyn Fn(Report),
    ) -> Result<T, Failure> {
        let request = serde_json::from_str(&serde_json::to_string(request).unwrap()).unwrap();
        let is_there = self.database.fault.get() != Fault::Denied;
        let transaction = is_there.then(|| Open { database: &self.database, undo: RefCell::default() });
        let around = RequestContext {
            file,
            random: (HOST.random)(),
            calendar: HOST.calendar,
            fold_name: HOST.fold_name,
            report,
        };
        let answer = pin!(archive::answer(&request, transaction, &around));
        let Poll::Ready(reply) = answer.poll(&mut Context::from_waker(Waker::noop())) else {
            panic!("it waits")
        };
        serde_json::from_str(&reply).unwrap()
    }

    pub fn ask<T: DeserializeOwned>(&self, request: &Request) -> Result<T, Failure> {
        self.ask_with(request, "", &drop)
    }

    /// Says how many rounds it took.
    pub fn upkeep(&self, tab: &mut Library) -> usize {
        let mut rounds = 0;
        while let Some(round) = tab.upkeep().begin() {
            let reply = self.ask(&round.request);
            tab.upkeep().finish(round, reply);
            rounds += 1;
            assert!(rounds < 100, "the upkeep never ends");
        }
        rounds
    }

    /// A tab that has been open for a moment.
    pub fn settled_tab(&self) -> Library {
        let mut tab = self.tab();
        self.upkeep(&mut tab);
        tab
    }

    pub fn export_files(&self, tab: &mut Library) -> Vec<String> {
        self.upkeep(tab);
        let files = RefCell::new(vec![String::new()]);
        let report = |report| match report {
            Report::Text(text) => *files.borrow_mut().last_mut().unwrap() += &text,
            Report::EndOfFile => files.borrow_mut().push(String::new()),
            Report::Progress(share) => assert!((0.0..=1.0).contains(&share)),
        };
        self.ask_with::<bool>(&tab.transfer().export_request(), "", &report).unwrap();
        let mut files = files.take();
        assert_eq!(files.pop().unwrap(), "");
        files
    }

    pub fn spreadsheet(&self, tab: &mut Library, sheet: Sheet) -> Result<String, Failure> {
        self.upkeep(tab);
        let text = RefCell::new(String::new());
        let report = |report| {
            if let Report::Text(piece) = report {
                *text.borrow_mut() += &piece;
            }
        };
        self.ask_with::<()>(&tab.transfer().spreadsheet_request(sheet), "", &report).map(|()| text.take())
    }

    pub fn export(&self, tab: &mut Library) -> String {
        self.export_files(tab).remove(0)
    }

    /// The worker's part alone, as when the tab closes before the reply.
    pub fn begin_import<T: DeserializeOwned>(&self, tab: &mut Library, file: &str) -> Result<T, Failure> {
        self.upkeep(tab);
        self.ask_with(&tab.transfer().import_request(merge_rules(), "Imported draft"), file, &drop)
    }

    pub fn import(&self, tab: &mut Library, file: &str) -> Result<Imported, Failure> {
        let merged = self.begin_import(tab, file)?;
        let imported = tab.upkeep().finish_import(merged)?;
        self.upkeep(tab);
        Ok(imported)
    }

    pub fn recall<R: Rules>(&self, tab: &mut Library, viewer: Id, address: &Address) {
        if let Some(request) = OpenGame::<R>::recall_request(tab, viewer, address) {
            OpenGame::<R>::take_recalled(tab, &self.ask::<Vec<StoredEntry>>(&request).unwrap_or_default());
        }
    }

    pub fn open<R: Rules>(
        &self,
        tab: &mut Library,
        viewer: Id,
        address: &Address,
    ) -> Result<OpenGame<R>, OpenError> {
        self.recall::<R>(tab, viewer, address);
        OpenGame::open(tab, viewer, address.clone())
    }

    /// The newest first.
    pub fn history(&self, tab: &mut Library, player: Id, game: Game, count: usize) -> Vec<Rc<Record>> {
        while let Some(request) = tab.history(player, game).request(count) {
            tab.history(player, game).take_page(&request, &self.ask::<Vec<StoredEntry>>(&request).unwrap());
        }
        tab.history(player, game).newest(count)
    }

    /// A game with its moves, wherever they are.
    pub fn whole_game(&self, tab: &mut Library, record: &Record) -> Option<Record> {
        let (viewer, game, ids) = (record.player, record.game.name.into(), vec![record.id]);
        let request = Request::Recall(Recall { viewer, game, ids, attempts: Vec::new(), practice: None });
        if tab.games_mut().latest(record.id).is_none_or(|game| game.is_finished() && !game.has_moves()) {
            OpenGame::<Round>::take_recalled(
                tab,
                &self.ask::<Vec<StoredEntry>>(&request).unwrap_or_default(),
            );
        }
        tab.games_mut().latest(record.id)
    }
}

/// More games than any test has.
pub const ALL: usize = 1_000_000;
