//! Importing: the union of a file's entries and this device's. A refused file changes nothing.

mod file;
mod games;
mod players;
mod settings;
mod stages;
mod union;

use super::context::RequestContext;
use super::database::{Transaction, under};
use super::state::Archive;
use crate::records::entries::Entries;
use crate::records::entry::{Entry, Key};
use crate::records::requests::{Failure, Merged, RECENT_RESULTS, Report, StoredEntry};
use crate::records::settings::MergeRule;
use union::Union;

/// The part of the time that goes into reading the file.
const READING: f64 = 0.1;

pub(super) async fn merge(
    of_page: &[StoredEntry],
    rules: &[MergeRule],
    stage_name: &str,
    archive: Option<&mut Archive<impl Transaction>>,
    context: &RequestContext<'_>,
) -> Result<Merged, Failure> {
    let file = file::read(context.file)?;
    let mut here = Entries::default();
    for (key, entry) in of_page.iter().filter_map(StoredEntry::decode) {
        here.insert(key, entry);
    }
    if let Some(archive) = &archive {
        archive
            .read_all("result.", |row| drop(row.entry().map(|(key, entry)| here.insert(key, entry))))
            .await?;
        // It is enough to know which replays are there.
        for key in archive.database.names(under("replay.")).await?.iter().filter_map(|name| name.parse().ok())
        {
            here.insert(key, Entry::Text(String::new()));
        }
    }

    let mut union = Union::new(here, &file);
    union.add_players(context.fold_name);
    union.add_results();
    union.add_unfinished_games();
    union.add_stages();
    union.add_settings(rules, stage_name);
    (context.report)(Report::Progress(READING));

    let Union { here, mut added, imported, .. } = union;
    let is_archived = archive.is_some();
    if let Some(archive) = archive {
        store(archive, &here, &added, context.report).await?;
        // The page keeps the newest results beside the archive.
        let results = here.games(Key::Result, &|_| true);
        let oldest_recent = results.len().checked_sub(RECENT_RESULTS).map(|older| results[older].sort_key());
        added.retain(|(key, _)| match *key {
            Key::Result(id) | Key::Rating(id) => {
                here.get(&Key::Result(id)).and_then(Entry::game).map(|result| result.sort_key())
                    >= oldest_recent
            }
            Key::Replay(_) => false,
            _ => !key.is_known_start(),
        });
    }
    let entries = added.iter().map(|(key, entry)| StoredEntry::of(key, entry)).collect();
    Ok(Merged { entries, is_archived, imported })
}

async fn store(
    archive: &mut Archive<impl Transaction>,
    here: &Entries,
    added: &[(Key, Entry)],
    report: &dyn Fn(Report),
) -> Result<(), Failure> {
    let (mut results, mut replays, mut ratings) = (Vec::new(), Vec::new(), Vec::new());
    for (key, entry) in added {
        match (key, entry) {
            (Key::Result(_), Entry::Game(result)) => results.push(result.clone()),
            (&Key::Replay(id), replay) => {
                let result = here.get(&Key::Result(id)).and_then(Entry::game);
                replays.extend(result.map(|result| (result.clone(), replay.clone())));
            }
            (&Key::Rating(id), entry) => ratings.extend(entry.rating().map(|rating| (id, rating))),
            (&Key::Player(player), _) => archive.put_personal(player, key, entry).await?,
            (&Key::Personal(player, _), _) if key.is_known_start() => {
                archive.put_personal(player, key, entry).await?
            }
            _ => {}
        }
    }
    let (result_count, all) = (results.len(), results.len() + replays.len());
    let progress =
        |written: usize| report(Report::Progress(READING + (1.0 - READING) * written as f64 / all as f64));
    archive.add_results(results, &progress).await?;
    archive.add_ratings(&ratings).await?;
    archive.add_replays(&replays, &|written| progress(result_count + written)).await
}
