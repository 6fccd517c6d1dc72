//! Writing the finished games of a union.

use super::database::Transaction;
use super::state::Archive;
use super::union::Union;
use crate::records::entry::{Entry, Key};
use crate::records::requests::Failure;

impl<T: Transaction> Archive<T> {
    /// `on_progress` hears what share of them has been written.
    pub async fn add_games(&mut self, union: &Union, on_progress: &dyn Fn(f64)) -> Result<(), Failure> {
        for key in &union.removed {
            if let Some(row) = self.database.row(key).await? {
                self.make_way(&row)?;
                self.is_in_doubt = true;
            }
        }
        let (mut results, mut replays, mut ratings) = (Vec::new(), Vec::new(), Vec::new());
        for (key, entry) in union.added_entries() {
            match (key, entry) {
                (Key::Result(_), Entry::Game(result)) => results.push(result.clone()),
                (&Key::Replay(id), replay) => {
                    let result = union.here.get(&Key::Result(id)).and_then(Entry::game);
                    replays.extend(result.map(|result| (result.clone(), replay.clone())));
                }
                (&Key::Rating(id), entry) => ratings.extend(entry.rating().map(|rating| (id, rating))),
                _ => {}
            }
        }
        let (result_count, all) = (results.len(), results.len() + replays.len());
        let progress = |written: usize| on_progress(written as f64 / all as f64);
        self.add_results(results, &progress).await?;
        self.add_ratings(&ratings).await?;
        self.add_replays(&replays, &|written| progress(result_count + written)).await
    }
}
