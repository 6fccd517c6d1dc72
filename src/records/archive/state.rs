//! An archive within one transaction, with the statistics that every write keeps true.

use super::database::{BATCH, Row, Transaction, just_after, under};
use crate::records::entry::{Entry, Key};
use crate::records::id::Id;
use crate::records::listing::Listing;
use crate::records::requests::Failure;
use crate::records::stats::Statistics;
use crate::rules::Calendar;

pub(super) const STATISTICS: &str = "statistics";

pub(super) struct Archive<T> {
    pub database: T,
    pub statistics: Statistics,
    pub calendar: Calendar,
    has_changed: bool,
}

impl<T: Transaction> Archive<T> {
    pub async fn open(database: T, new_id: Id, calendar: Calendar) -> Result<Self, Failure> {
        let stored = database.get(&[STATISTICS.into()]).await?.remove(0);
        let mut archive =
            Archive { database, statistics: Statistics::default(), calendar, has_changed: false };
        match stored.and_then(|row| Statistics::decode(&row.json)) {
            Some(statistics) => archive.statistics = statistics,
            None => archive.rebuild(new_id).await?,
        }
        Ok(archive)
    }

    pub async fn commit(self) -> Result<(), Failure> {
        if self.has_changed {
            self.database.put(Row {
                name: STATISTICS.into(),
                json: self.statistics.encode(),
                listed: Vec::new(),
            })?;
        }
        self.database.commit().await
    }

    /// A browser commits what a crashed worker has written so far. The statistics therefore go
    /// first and come back last, and are rebuilt if they are missing.
    pub fn begin_change(&mut self) -> Result<(), Failure> {
        if !std::mem::replace(&mut self.has_changed, true) {
            self.database.delete(STATISTICS)?;
        }
        Ok(())
    }

    /// For a name that is new, or whose row has been deleted.
    pub fn put(&mut self, row: Row) -> Result<(), Failure> {
        self.begin_change()?;
        count_row(&mut self.statistics, &row);
        self.database.put(row)
    }

    pub fn delete(&mut self, row: &Row) -> Result<(), Failure> {
        self.begin_change()?;
        match row.name.parse() {
            Ok(Key::Result(_)) => {
                self.statistics.result_bytes = self.statistics.result_bytes.saturating_sub(row.bytes())
            }
            Ok(Key::Replay(_)) => {
                self.statistics.replay_bytes = self.statistics.replay_bytes.saturating_sub(row.bytes())
            }
            Ok(Key::Player(id)) => self.statistics.players.retain(|&player| player != id),
            _ => {}
        }
        self.database.delete(&row.name)
    }

    pub async fn get(&self, key: &Key) -> Result<Option<Row>, Failure> {
        Ok(self.database.get(&[key.to_string()]).await?.remove(0))
    }

    /// Hands `take` each row whose name begins with `prefix`.
    pub async fn read_all(&self, prefix: &str, mut take: impl FnMut(Row)) -> Result<(), Failure> {
        let mut names = under(prefix);
        loop {
            let rows = self.database.named(names.clone(), BATCH).await?;
            let Some(last) = rows.last() else { return Ok(()) };
            names.start = just_after(&last.name);
            rows.into_iter().for_each(&mut take);
        }
    }

    /// Stores or renames a player, or notes a start that a player knows.
    pub async fn put_personal(&mut self, player: Id, key: &Key, entry: &Entry) -> Result<(), Failure> {
        let row = Row::of(key, entry, vec![format!("{}{key}", Listing::Everything(player))]);
        match self.get(key).await? {
            Some(old) if old == row => return Ok(()),
            Some(old) => self.delete(&old)?,
            None => {}
        }
        self.put(row)
    }

    pub async fn forget(&mut self, player: Id) -> Result<(), Failure> {
        loop {
            let mut rows = self.database.listed(under(Listing::Everything(player)), BATCH).await?;
            rows.sort_by(|a, b| a.name.cmp(&b.name));
            rows.dedup();
            if rows.is_empty() {
                self.statistics.careers.retain(|career| career.player != player);
                return Ok(());
            }
            for row in rows {
                self.delete(&row)?;
            }
        }
    }
}

/// Adds a row to the sizes and lists of the statistics. Results are summed up elsewhere.
pub(super) fn count_row(statistics: &mut Statistics, row: &Row) {
    match row.name.parse() {
        Ok(Key::Result(_)) => statistics.result_bytes += row.bytes(),
        Ok(Key::Replay(_)) => statistics.replay_bytes += row.bytes(),
        Ok(Key::Player(id)) => statistics.players.push(id),
        Ok(Key::Personal(..)) => statistics.has_known_starts = true,
        _ => {}
    }
}
