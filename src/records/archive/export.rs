//! The export file: every entry of both stores, under its key.

use super::context::RequestContext;
use super::database::{ALL, BATCH, Row, Transaction, just_after, under};
use super::incoming;
use super::soundness::is_sound;
use super::state::STATISTICS;
use crate::records::entry::{ASIDE, Entry, Key, VERSION};
use crate::records::id::Id;
use crate::records::listing::Listing;
use crate::records::requests::{Failure, MAX_IMPORT_BYTES, Report, Snapshot, StoredEntry};
use crate::records::stats::Statistics;
use std::collections::BTreeMap;

/// An export goes on in another file once it is this long, so that each can be imported.
pub const MAX_FILE_BYTES: usize = MAX_IMPORT_BYTES / 2;

struct Export<'a> {
    /// Every file begins with these, and so can be imported alone.
    players: BTreeMap<Id, StoredEntry>,
    /// Those whose rows the archive has yet to forget.
    deleted: Vec<Id>,
    /// By name, what is to be written after the archive's games.
    rest: BTreeMap<String, StoredEntry>,
    /// Of the file being written; zero between files.
    length: usize,
    has_lines: bool,
    report: &'a dyn Fn(Report),
}

/// Says whether the files have everything. They have all that could be read.
pub(super) async fn write(
    snapshot: &Snapshot,
    database: Option<&impl Transaction>,
    context: &RequestContext<'_>,
) -> bool {
    let mut export = Export {
        players: BTreeMap::new(),
        deleted: Vec::new(),
        rest: BTreeMap::new(),
        length: 0,
        has_lines: false,
        report: context.report,
    };
    for stored in &snapshot.entries {
        export.take(stored.clone());
    }
    let has_archive = match database {
        Some(database) => export.write_archive(database).await,
        None => Ok(false),
    };
    let is_whole = has_archive.is_ok_and(|has_archive| has_archive || !snapshot.needs_archive);
    let rest = std::mem::take(&mut export.rest);
    export.write(rest.into_values());
    export.end_file(is_whole);
    is_whole
}

impl Export<'_> {
    /// Of two entries under one name, the first stays.
    fn take(&mut self, stored: StoredEntry) {
        match stored.decode() {
            Some((Key::Deleted(player), _)) => self.deleted.push(player),
            Some((key, entry)) if entry.owner(&key).is_some_and(|owner| self.deleted.contains(&owner)) => {}
            Some((Key::Player(id), Entry::Player(_))) => _ = self.players.entry(id).or_insert(stored),
            Some(_) => _ = self.rest.entry(stored.0.clone()).or_insert(stored),
            None => _ = self.rest.entry(aside(&stored.0)).or_insert(stored),
        }
    }

    /// Says whether there was anything in it.
    async fn write_archive(&mut self, database: &impl Transaction) -> Result<bool, Failure> {
        // A player whose entry in the store is lost or damaged must not lose their games from the file.
        let players = database.named(under("player."), ALL).await?;
        let statistics = database.row(STATISTICS).await?;
        let has_rows = statistics.is_some() || !players.is_empty();
        for row in players {
            self.take(row.into());
        }
        for waiting in incoming::waiting(database).await? {
            self.take(waiting.entry);
        }
        for family in ["setting.", "open.", ASIDE] {
            database.read_all(family, |row| self.take(row.into())).await?;
        }
        let statistics = statistics.and_then(|row| Statistics::decode(&row.json)).unwrap_or_default();
        self.write_games(database, statistics.result_bytes + statistics.replay_bytes).await?;
        Ok(has_rows)
    }

    async fn write_games(&mut self, database: &impl Transaction, all_bytes: u64) -> Result<(), Failure> {
        let (mut names, mut done) = (under("result."), 0);
        let of_deleted =
            Vec::from_iter(self.deleted.iter().map(|&player| Listing::Everything(player).to_string()));
        loop {
            let mut rows = database.named(names.clone(), BATCH).await?;
            let Some(last) = rows.last() else { return Ok(()) };
            // A replay or a rating is of use only in the file that has its result.
            let batch = std::mem::replace(&mut names.start, just_after(&last.name))..names.start.clone();
            for family in ["replay.", "rating."] {
                let [first, end] = [&batch.start, &batch.end].map(|name| name.replacen("result.", family, 1));
                rows.extend(database.named(first..end, BATCH).await?);
            }
            done += rows.iter().map(Row::bytes).sum::<u64>();
            rows.retain(|row| {
                !row.listed.iter().any(|key| of_deleted.iter().any(|owner| key.starts_with(owner)))
            });
            for row in &rows {
                // The store's copy stands in for a damaged row.
                if self.rest.contains_key(&row.name) && self.is_importable(&row.clone().into()) {
                    self.rest.remove(&row.name);
                }
            }
            self.write(rows.into_iter().map(Into::into));
            (self.report)(Report::Progress(done as f64 / all_bytes.max(done).max(1) as f64));
            if self.length >= MAX_FILE_BYTES {
                self.end_file(true);
            }
        }
    }

    fn write(&mut self, entries: impl IntoIterator<Item = StoredEntry>) {
        let (mut text, mut players) = (String::new(), Vec::new());
        if self.length == 0 {
            text = format!("{{\"format\":\"bullpen\",\"v\":{VERSION},\"entries\":{{");
            players.extend(self.players.values().cloned());
        }
        for entry in players.into_iter().chain(entries) {
            if std::mem::replace(&mut self.has_lines, true) {
                text.push(',');
            }
            text += &in_ascii(self.line(&entry));
        }
        self.length += text.len();
        (self.report)(Report::Text(text));
    }

    fn is_importable(&self, stored: &StoredEntry) -> bool {
        stored.decode().is_some_and(|(_, entry)| is_sound(&entry, &|id| self.players.contains_key(&id)))
    }

    /// Whatever cannot be read goes along as text, so that the file still imports.
    fn line(&self, stored: &StoredEntry) -> String {
        let quote = |text: &str| serde_json::to_string(text).expect("plain text");
        let StoredEntry(name, json) = stored;
        if self.is_importable(stored) {
            format!("\n{}:{json}", quote(name))
        } else {
            format!("\n{}:{}", quote(&aside(name)), quote(json))
        }
    }

    fn end_file(&mut self, is_whole: bool) {
        (self.report)(Report::Text(if is_whole { "\n}}\n" } else { "\n},\"partial\":true}\n" }.into()));
        (self.report)(Report::EndOfFile);
        self.length = 0;
        self.has_lines = false;
    }
}

fn aside(name: &str) -> String {
    format!("{ASIDE}{}", name.trim_start_matches(ASIDE))
}

/// JSON that reads the same in whichever encoding an editor saves it again.
fn in_ascii(json: String) -> String {
    if json.is_ascii() {
        return json;
    }
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(escape).collect()
}
