//! An archive within one transaction, with the statistics that every write keeps true.

use super::context::RequestContext;
use super::database::{BATCH, Row, Transaction, under};
use crate::records::entry::{Entry, Key, aside_name};
use crate::records::id::Id;
use crate::records::listing::{Listing, practice_key};
use crate::records::requests::Failure;
use crate::records::rivals::{self, Meeting};
use crate::records::settings::SettingValue;
use crate::records::stats::{Endings, Statistics};
use crate::rules::Calendar;
use std::collections::BTreeMap;

pub(super) const STATISTICS: &str = "statistics";

pub(super) struct Archive<T> {
    pub database: T,
    pub statistics: Statistics,
    pub calendar: Calendar,
    has_changed: bool,
    /// A row was damaged or has been taken out, so the statistics must be made again.
    pub is_in_doubt: bool,
    has_new_meetings: bool,
}

impl<T: Transaction> Archive<T> {
    pub async fn open(database: T, context: &RequestContext<'_>) -> Result<Self, Failure> {
        let stored = database.row(STATISTICS).await?.and_then(|row| Statistics::decode(&row.json));
        let mut archive = Archive {
            database,
            is_in_doubt: stored.is_none(),
            statistics: stored
                .unwrap_or(Statistics { archive: Id::from_random(context.random), ..Statistics::default() }),
            calendar: context.calendar,
            has_changed: false,
            has_new_meetings: false,
        };
        archive.settle().await?;
        Ok(archive)
    }

    /// Makes the statistics true.
    pub async fn settle(&mut self) -> Result<(), Failure> {
        if std::mem::take(&mut self.is_in_doubt) {
            self.rebuild().await?;
            self.has_new_meetings = true;
        }
        if std::mem::take(&mut self.has_new_meetings) {
            self.count_meetings().await?;
        }
        Ok(())
    }

    /// Returns the statistics.
    pub async fn commit(mut self) -> Result<String, Failure> {
        self.settle().await?;
        let json = self.statistics.encode();
        if self.has_changed {
            self.database.put(Row { name: STATISTICS.into(), json: json.clone(), listed: Vec::new() })?;
        }
        self.database.commit().await?;
        Ok(json)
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
        self.has_new_meetings |= row.name.starts_with(rivals::MEETINGS);
        count_row(&mut self.statistics, &row);
        self.database.put(row)
    }

    pub fn delete(&mut self, row: &Row) -> Result<(), Failure> {
        self.begin_change()?;
        let statistics = &mut self.statistics;
        match row.name.parse() {
            Ok(Key::Result(_)) => {
                statistics.result_bytes = statistics.result_bytes.saturating_sub(row.bytes())
            }
            Ok(Key::Replay(_)) => {
                statistics.replay_bytes = statistics.replay_bytes.saturating_sub(row.bytes())
            }
            Ok(Key::Player(id)) => statistics.players.retain(|&player| player != id),
            _ => self.has_new_meetings |= row.name.starts_with(rivals::MEETINGS),
        }
        self.database.delete(&row.name)
    }

    /// Frees a row's name. What cannot be read is kept under another.
    pub fn make_way(&mut self, row: &Row) -> Result<(), Failure> {
        if row.entry().is_none() {
            self.put(Row {
                name: aside_name(&row.name, &row.json),
                json: row.json.clone(),
                listed: Vec::new(),
            })?;
            self.is_in_doubt = true;
        }
        self.delete(row)
    }

    /// Stores players, notes and practice, each in place of the row of its name.
    pub async fn put_owned(&mut self, entries: &[(Key, Entry)]) -> Result<(), Failure> {
        for batch in entries.chunks(BATCH as usize) {
            let names = Vec::from_iter(batch.iter().map(|(key, _)| key.to_string()));
            for ((key, entry), old) in batch.iter().zip(self.database.get(&names).await?) {
                let Some(owner) = entry.owner(key) else { continue };
                let mut listed = vec![format!("{}{key}", Listing::Everything(owner))];
                listed.extend(entry.game().map(|practice| practice_key(practice)));
                let row = Row::of(key, entry, listed);
                match old {
                    // The first note of anything stands.
                    Some(old) if old == row || key.is_note() && old.entry().is_some() => continue,
                    Some(old) => self.make_way(&old)?,
                    None => {}
                }
                self.put(row)?;
            }
        }
        Ok(())
    }

    pub async fn forget(&mut self, player: Id) -> Result<(), Failure> {
        loop {
            let mut rows = self.database.listed(under(Listing::Everything(player)), BATCH).await?;
            rows.sort_by(|a, b| a.name.cmp(&b.name));
            rows.dedup();
            if rows.is_empty() {
                break;
            }
            for row in rows {
                self.delete(&row)?;
            }
        }
        // Their rows may have been missing, or unlisted.
        if let Some(row) = self.database.row(Key::Player(player)).await? {
            self.delete(&row)?;
        }
        if self.statistics.knows(player) {
            self.begin_change()?;
            self.statistics.players.retain(|&known| known != player);
            self.statistics.careers.retain(|career| career.player != player);
        }
        Ok(())
    }

    async fn count_meetings(&mut self) -> Result<(), Failure> {
        let mut tallies = BTreeMap::<(Id, String), Endings>::new();
        let count = |row: Row| {
            if let Some((Key::Personal(player, _), Entry::Text(text))) = row.entry()
                && let Some(meeting) = Meeting::read(&text)
            {
                let tally = tallies.entry((player, meeting.name)).or_default();
                *tally = tally.and(Endings::of(meeting.ending));
            }
        };
        self.database.read_all(rivals::MEETINGS, count).await?;
        self.statistics.meetings =
            tallies.into_iter().map(|((player, name), tally)| (player, name, tally)).collect();
        Ok(())
    }
}

/// Adds a row to the sizes and lists of the statistics. Results are summed up elsewhere.
pub(super) fn count_row(statistics: &mut Statistics, row: &Row) {
    match row.name.parse() {
        Ok(Key::Result(_)) => statistics.result_bytes += row.bytes(),
        Ok(Key::Replay(_)) => statistics.replay_bytes += row.bytes(),
        Ok(Key::Player(id)) if !statistics.players.contains(&id) => statistics.players.push(id),
        Ok(Key::Personal(..)) => statistics.has_notes = true,
        Ok(Key::Open(_)) => statistics.has_practice = true,
        _ => {}
    }
}
