//! The archive's part in an import.

use super::file::File;
use crate::records::archive::database::{Row, Transaction};
use crate::records::archive::results::is_listed;
use crate::records::archive::state::Archive;
use crate::records::archive::union::Union;
use crate::records::batch::NOTES_IN_STORE;
use crate::records::entries::Entries;
use crate::records::entry::{Entry, Key};
use crate::records::games::older_practice;
use crate::records::id::Id;
use crate::records::requests::{Failure, RECENT_RESULTS};
use std::collections::{BTreeMap, HashSet};

impl<T: Transaction> Archive<T> {
    /// Adds to `here` the rows that the files must be compared with. Returns those that cannot be read.
    pub(super) async fn read_for_import(
        &mut self,
        files: &[File],
        here: &mut Entries,
    ) -> Result<Vec<Row>, Failure> {
        let in_files = |key: &Key| Vec::from_iter(files.iter().filter_map(|file| file.entries.get(key)));
        let (mut damaged, mut differing, mut is_in_doubt) = (Vec::new(), HashSet::new(), false);
        for family in ["result.", "replay.", "open.", "setting."] {
            let take = |row: Row| {
                let Some((key, entry)) = row.entry() else { return damaged.push(row) };
                match key {
                    Key::Replay(id)
                        if [Key::Result(id), Key::Open(id)].iter().all(|key| in_files(key).is_empty()) =>
                    {
                        return;
                    }
                    Key::Result(id) | Key::Replay(id)
                        if in_files(&key).iter().any(|theirs| **theirs != entry) =>
                    {
                        differing.insert(id);
                    }
                    Key::Open(_) | Key::Personal(..) if here.get(&key).is_some() => return,
                    _ => {}
                }
                is_in_doubt |= matches!(key, Key::Result(_)) && !is_listed(&row);
                here.insert(key, entry);
            };
            self.database.read_all(family, take).await?;
        }
        // A game that takes another id takes its rating along.
        let ratings = Vec::from_iter(differing.into_iter().map(|id| Key::Rating(id).to_string()));
        here.extend(self.database.get(&ratings).await?.iter().flatten().filter_map(Row::entry));
        self.is_in_doubt |= is_in_doubt;
        self.settle().await?;
        Ok(damaged)
    }

    /// Commits, and returns what the store is to have.
    pub(super) async fn store_import<'a>(
        mut self,
        union: &'a Union,
        in_store: &Entries,
        damaged: &[Row],
        on_progress: &dyn Fn(f64),
    ) -> Result<Vec<(&'a Key, &'a Entry)>, Failure> {
        for row in damaged.iter().filter(|row| row.name.parse().is_ok_and(|key| union.added.contains(&key))) {
            self.make_way(row)?;
        }
        let notes = union.here.iter().filter(|(key, _)| key.is_note()).count();
        let moves_notes = self.statistics.has_notes || notes > NOTES_IN_STORE;
        let (older, recent) = (all_older_practice(&union.here), recent_results(&union.here));
        let (mut owned, mut for_store) = (Vec::new(), Vec::new());
        for (key, entry) in union.added_entries() {
            match key {
                Key::Result(id) | Key::Rating(id) if recent.contains(id) => for_store.push((key, entry)),
                Key::Result(_) | Key::Rating(_) | Key::Replay(_) => {}
                Key::Player(_) => {
                    owned.push((key.clone(), entry.clone()));
                    for_store.push((key, entry));
                }
                Key::Open(id) if older.contains(id) && in_store.get(key).is_none() => {
                    owned.push((key.clone(), entry.clone()))
                }
                _ if key.is_note() && moves_notes => owned.push((key.clone(), entry.clone())),
                _ => {
                    self.hold_for_store(key, entry, in_store.get(key))?;
                    for_store.push((key, entry));
                }
            }
        }
        self.put_owned(&owned).await?;
        self.add_games(union, on_progress).await?;
        self.commit().await?;
        Ok(for_store)
    }
}

fn recent_results(entries: &Entries) -> HashSet<Id> {
    entries.games(Key::Result, &|_| true).iter().rev().take(RECENT_RESULTS).map(|result| result.id).collect()
}

fn all_older_practice(entries: &Entries) -> HashSet<Id> {
    let mut by_player_and_game = BTreeMap::<_, Vec<_>>::new();
    for record in entries.games(Key::Open, &|_| true) {
        by_player_and_game.entry((record.player, record.game.name)).or_default().push(record);
    }
    by_player_and_game.into_values().flat_map(older_practice).map(|record| record.id).collect()
}
