//! Importing: the union of a file's entries and this device's. A refused file changes nothing.

mod file;
mod importer;
mod players;
mod results;
mod settings;
mod stages;
mod storing;
mod unfinished;

use super::context::RequestContext;
use super::database::Transaction;
use super::state::Archive;
use super::union::Union;
use crate::records::entry::Key;
use crate::records::requests::{Failure, Imported, Merged, Report, StoredEntry};
use crate::records::settings::MergeRule;
use importer::Importer;
use std::collections::HashMap;

/// The part of the time that goes into reading the file.
const READING: f64 = 0.1;

pub(super) async fn merge(
    of_page: &[StoredEntry],
    rules: &[MergeRule],
    stage_name: &str,
    database: Option<impl Transaction>,
    context: &RequestContext<'_>,
) -> Result<Merged, Failure> {
    let files = file::read(context.file)?;
    let in_store = StoredEntry::decode_all(of_page);
    let mut union = Union { here: StoredEntry::decode_all(of_page), ..Union::default() };
    let (mut archive, mut damaged) = (None, Vec::new());
    if let Some(database) = database {
        // A deletion that reached the archive after the import would undo it.
        if in_store.family(Key::Deleted).next().is_some() {
            return Err(Failure::NoDatabase);
        }
        let archive = archive.insert(Archive::open(database, context).await?);
        damaged = archive.read_for_import(&files, &mut union.here).await?;
    }

    let had_players = in_store.family(Key::Player).next().is_some();
    let mut imported = Imported::default();
    for file in &files {
        imported.is_partial |= file.is_partial;
        let local_ids = HashMap::new();
        let mut importer =
            Importer { union: &mut union, file: &file.entries, local_ids, imported: &mut imported };
        let shown_before = importer.shown_results();
        importer.add_players(context.fold_name);
        importer.add_results(&shown_before);
        importer.add_unfinished_games();
        importer.add_stages();
        importer.add_settings(rules, stage_name, had_players);
    }
    imported.note_garbled_names(&union, files.iter().any(|file| file.may_be_garbled));
    (context.report)(Report::Progress(READING));

    let is_archived = archive.is_some();
    let for_store = match archive {
        Some(archive) => {
            let on_progress =
                |share: f64| (context.report)(Report::Progress(READING + (1.0 - READING) * share));
            archive.store_import(&union, &in_store, &damaged, &on_progress).await?
        }
        None => union.added_entries().collect(),
    };
    let entries = for_store.into_iter().map(|(key, entry)| StoredEntry::of(key, entry)).collect();
    Ok(Merged { entries, removed: union.removed.iter().map(Key::to_string).collect(), is_archived, imported })
}
