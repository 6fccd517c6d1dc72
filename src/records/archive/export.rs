//! The export file: every entry of both stores, under its key.

use super::database::{ALL, BATCH, Transaction, just_after, under};
use super::soundness::is_sound;
use super::state::Archive;
use crate::records::entry::{ASIDE, Entry, Key, VERSION};
use crate::records::id::Id;
use crate::records::requests::{Failure, MAX_IMPORT_BYTES, Report, StoredEntry};
use std::collections::BTreeMap;

/// An export goes on in another file once it is this long, so that each can be imported.
pub const MAX_FILE_BYTES: usize = MAX_IMPORT_BYTES / 2;

struct Files<'a> {
    /// Every file begins with these, and so can be imported alone.
    players: Vec<(Id, StoredEntry)>,
    /// Of the file being written; zero between files.
    length: usize,
    has_lines: bool,
    report: &'a dyn Fn(Report),
}

fn aside(name: &str) -> String {
    format!("{ASIDE}{}", name.trim_start_matches(ASIDE))
}

impl Files<'_> {
    fn write(&mut self, entries: impl IntoIterator<Item = StoredEntry>) {
        let (mut text, mut players) = (String::new(), Vec::new());
        if self.length == 0 {
            text = format!("{{\"format\":\"bullpen\",\"v\":{VERSION},\"entries\":{{");
            players.extend(self.players.iter().map(|(_, player)| player.clone()));
        }
        for entry in players.into_iter().chain(entries) {
            if std::mem::replace(&mut self.has_lines, true) {
                text.push(',');
            }
            text += &self.line(&entry);
        }
        self.length += text.len();
        (self.report)(Report::Text(text));
    }

    /// Whatever cannot be read goes along as text, so that the file still imports.
    fn line(&self, stored: &StoredEntry) -> String {
        let quote = |text: &str| serde_json::to_string(text).expect("plain text");
        let is_player = |id| self.players.iter().any(|&(player, _)| player == id);
        let StoredEntry(name, json) = stored;
        if stored.decode().is_some_and(|(_, entry)| is_sound(&entry, &is_player)) {
            format!("\n{}:{json}", quote(name))
        } else {
            format!("\n{}:{}", quote(&aside(name)), quote(json))
        }
    }

    fn end_file(&mut self) {
        (self.report)(Report::Text("\n}}\n".into()));
        (self.report)(Report::EndOfFile);
        (self.length, self.has_lines) = (0, false);
    }
}

/// Says whether an archive's entries are among those written.
pub(super) async fn write(
    entries: &[StoredEntry],
    archive: Option<&Archive<impl Transaction>>,
    report: &dyn Fn(Report),
) -> Result<bool, Failure> {
    let mut files = Files { players: Vec::new(), length: 0, has_lines: false, report };
    // What the archive also holds is written with the archive's rows.
    let mut of_page = BTreeMap::new();
    for stored in entries {
        match stored.decode() {
            Some((Key::Player(id), Entry::Player(_))) => files.players.push((id, stored.clone())),
            Some(_) => _ = of_page.insert(stored.0.clone(), stored.clone()),
            None => _ = of_page.insert(aside(&stored.0), stored.clone()),
        }
    }
    if let Some(archive) = archive {
        // A player whose entry in the store is damaged must not lose their games from the file.
        for row in archive.database.named(under("player."), ALL).await? {
            if let Some((Key::Player(id), _)) = row.entry()
                && of_page.contains_key(&aside(&row.name))
            {
                files.players.push((id, row.into()));
            }
        }
        let mut names = under("result.");
        let (mut done, all) = (0, archive.statistics.result_bytes + archive.statistics.replay_bytes);
        loop {
            let mut rows = archive.database.named(names.clone(), BATCH).await?;
            let Some(last) = rows.last() else { break };
            // A replay or a rating is of use only in the file that has its result.
            let batch = std::mem::replace(&mut names.start, just_after(&last.name))..names.start.clone();
            for family in ["replay.", "rating."] {
                let [first, end] = [&batch.start, &batch.end].map(|name| name.replacen("result.", family, 1));
                rows.extend(archive.database.named(first..end, BATCH).await?);
            }
            done += rows.iter().map(|row| row.bytes()).sum::<u64>();
            for row in &rows {
                of_page.remove(&row.name);
            }
            files.write(rows.into_iter().map(Into::into));
            report(Report::Progress(done as f64 / all.max(done) as f64));
            if files.length >= MAX_FILE_BYTES {
                files.end_file();
            }
        }
        archive.read_all("setting.", |row| _ = of_page.entry(row.name.clone()).or_insert(row.into())).await?;
    }
    files.write(of_page.into_values());
    files.end_file();
    Ok(archive.is_some())
}
