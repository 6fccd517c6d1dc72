//! Adding results to the archive, and summing them up.

use super::database::{ALL, BATCH, Row, Transaction, under};
use super::incoming::INCOMING;
use super::lookups::has_counted_go;
use super::state::{Archive, STATISTICS, count_row};
use crate::records::entries::{first_goes, sort_games};
use crate::records::entry::{Entry, Key};
use crate::records::id::Id;
use crate::records::listing::{Listing, keys_of};
use crate::records::record::Record;
use crate::records::requests::Failure;
use crate::records::stats::{Career, Statistics};
use crate::rules::Rating;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

/// Results that have rows, with whether each is listed as one that counts, unless it is listed wrongly.
#[derive(Default)]
struct Stored {
    results: Vec<Rc<Record>>,
    counts: HashMap<Id, Option<bool>>,
    ratings: HashMap<Id, Rating>,
}

impl Stored {
    fn take(&mut self, row: &Row, is_wanted: &dyn Fn(&Record) -> bool) {
        match row.result() {
            Some(result) if is_wanted(&result) => {
                self.counts.insert(result.id, listed_as(row, &result));
                self.results.push(result);
            }
            Some(_) => {}
            None => self.ratings.extend(row.rating()),
        }
    }
}

fn listed_as(row: &Row, result: &Record) -> Option<bool> {
    [true, false].into_iter().find(|&counts| row.listed == keys_of(result, counts))
}

/// Whether a result's row is where the listings will look for it.
pub(super) fn is_listed(row: &Row) -> bool {
    row.result().is_some_and(|result| listed_as(row, &result).is_some())
}

/// Whether a row holds just this result, and it counts.
pub(super) fn is_counted(row: &Row, result: &Record) -> bool {
    row.listed.contains(&Listing::History(result.player, result.game).key_of(result))
}

impl<T: Transaction> Archive<T> {
    /// The results must be new to the archive. `on_written` hears how many have been written so far.
    pub async fn add_results(
        &mut self,
        new: Vec<Rc<Record>>,
        on_written: &dyn Fn(usize),
    ) -> Result<(), Failure> {
        let mut by_career: BTreeMap<_, Vec<Rc<Record>>> = BTreeMap::new();
        for result in &new {
            by_career.entry((result.player, result.game.name)).or_default().push(result.clone());
        }
        let mut stored = Stored::default();
        for results in by_career.values() {
            let Record { player, game, .. } = *results[0];
            if !self.go_on_top(results).await? {
                *self.statistics.career_mut(player, game) = Career::new(player, game);
                for listing in [Listing::History, Listing::Repeats, Listing::Ratings] {
                    for row in self.database.listed(under(listing(player, game)), ALL).await? {
                        stored.take(&row, &|result| result.game == game);
                    }
                }
            }
        }
        stored.results.extend(new);
        self.sum_up(stored, on_written).await
    }

    /// Whether new results of one career can simply be added to it. An earlier game changes the
    /// streaks, and another go at a daily or a challenge what counts.
    async fn go_on_top(&self, results: &[Rc<Record>]) -> Result<bool, Failure> {
        let Some(career) = self.statistics.career(results[0].player, results[0].game) else {
            return Ok(true);
        };
        for result in results {
            if Some(result.sort_key()) <= career.latest || has_counted_go(&self.database, result).await? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Makes the statistics anew from the rows.
    pub async fn rebuild(&mut self) -> Result<(), Failure> {
        let mut statistics = Statistics { archive: self.statistics.archive, ..Statistics::default() };
        let mut stored = Stored::default();
        let take = |row: Row| match row.entry() {
            Some(_) => {
                count_row(&mut statistics, &row);
                stored.take(&row, &|_| true);
            }
            None if row.name == STATISTICS || row.name.starts_with(INCOMING) => {}
            None => statistics.unreadable += 1,
        };
        self.database.read_all("", take).await?;
        self.begin_change()?;
        self.statistics = statistics;
        self.sum_up(stored, &|_| {}).await
    }

    /// Adds results to their careers, and writes each that has no row or is listed wrongly.
    async fn sum_up(
        &mut self,
        Stored { mut results, counts, ratings }: Stored,
        on_written: &dyn Fn(usize),
    ) -> Result<(), Failure> {
        sort_games(&mut results);
        let (mut is_first_go, mut to_write) = (first_goes(), Vec::new());
        for result in results {
            let is_counted = is_first_go(&result);
            if is_counted {
                let career = self.statistics.career_mut(result.player, result.game);
                career.add(&result, self.calendar);
                if let Some(&rating) = ratings.get(&result.id) {
                    career.rate(&result, self.calendar, rating, None);
                }
            }
            if counts.get(&result.id) != Some(&Some(is_counted)) {
                to_write.push((result, is_counted));
            }
        }
        // A database writes fastest in the order of its names.
        to_write.sort_unstable_by_key(|(result, _)| result.id);
        for (written, (result, is_counted)) in (1..).zip(to_write) {
            let (key, listed) = (Key::Result(result.id), keys_of(&result, is_counted));
            let has_row = counts.contains_key(&result.id);
            let row = Row::of(&key, &Entry::Game(result), listed);
            if has_row {
                self.database.put(row)?
            } else {
                self.put(row)?
            }
            if written % BATCH as usize == 0 {
                // A read is answered once the writes before it are done.
                self.database.row(&key).await?;
                on_written(written);
            }
        }
        Ok(())
    }
}
