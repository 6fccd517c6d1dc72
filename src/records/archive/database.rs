//! What the archive needs of a database.

use crate::records::entry::{Entry, Key};
use crate::records::id::Id;
use crate::records::record::Record;
use crate::records::requests::{Failure, StoredEntry};
use crate::rules::Rating;
use std::fmt::Display;
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// An entry's key, and its value.
    pub name: String,
    pub json: String,
    /// Its key in each [`Listing`](crate::records::Listing) that shows it.
    pub listed: Vec<String>,
}

/// Dropping it without a commit undoes its writes. A write may be refused as late as the commit.
#[allow(async_fn_in_trait, reason = "it runs on one thread")]
pub trait Transaction {
    async fn get(&self, names: &[String]) -> Result<Vec<Option<Row>>, Failure>;
    /// In the order of their names.
    async fn named(&self, names: Range<String>, limit: u32) -> Result<Vec<Row>, Failure>;
    async fn names(&self, names: Range<String>) -> Result<Vec<String>, Failure>;
    /// In the order of the keys, and once for each key in the range.
    async fn listed(&self, keys: Range<String>, limit: u32) -> Result<Vec<Row>, Failure>;
    fn put(&self, row: Row) -> Result<(), Failure>;
    fn delete(&self, name: &str) -> Result<(), Failure>;
    async fn commit(self) -> Result<(), Failure>;

    async fn row(&self, name: impl Display) -> Result<Option<Row>, Failure> {
        Ok(self.get(&[name.to_string()]).await?.remove(0))
    }

    /// Hands `take` each row whose name begins with `prefix`.
    async fn read_all(&self, prefix: &str, mut take: impl FnMut(Row)) -> Result<(), Failure> {
        let mut names = under(prefix);
        loop {
            let rows = self.named(names.clone(), BATCH).await?;
            let Some(last) = rows.last() else { return Ok(()) };
            names.start = just_after(&last.name);
            rows.into_iter().for_each(&mut take);
        }
    }
}

/// Rows read or written in one go.
pub(super) const BATCH: u32 = 2000;
/// A limit that none reaches.
pub(super) const ALL: u32 = u32::MAX;

/// All texts that begin with `prefix`.
pub(super) fn under(prefix: impl Display) -> Range<String> {
    prefix.to_string()..format!("{prefix}\u{FFFF}")
}

/// A text just after this one, with no name or key in between.
pub(super) fn just_after(text: &str) -> String {
    format!("{text} ")
}

impl Row {
    pub(super) fn of(key: &Key, entry: &Entry, listed: Vec<String>) -> Row {
        Row { name: key.to_string(), json: entry.encode(), listed }
    }

    pub(super) fn entry(&self) -> Option<(Key, Entry)> {
        Entry::read(&self.name, &self.json).ok()
    }

    pub(super) fn result(&self) -> Option<Rc<Record>> {
        self.entry()?.1.game().cloned()
    }

    pub(super) fn rating(&self) -> Option<(Id, Rating)> {
        let (Key::Rating(id), entry) = self.entry()? else { return None };
        Some((id, entry.rating()?))
    }

    pub(super) fn bytes(&self) -> u64 {
        (self.name.len() + self.json.len()) as u64
    }
}

impl From<Row> for StoredEntry {
    fn from(row: Row) -> StoredEntry {
        StoredEntry(row.name, row.json)
    }
}
