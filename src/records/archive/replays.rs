//! The archive's replays. They share one budget: personal bests are kept first, then the newest.

use super::database::{Row, Transaction, just_after, under};
use super::state::Archive;
use crate::records::entry::{Entry, Key};
use crate::records::listing::Listing;
use crate::records::record::Record;
use crate::records::requests::Failure;
use std::rc::Rc;

/// In bytes.
pub const REPLAY_BUDGET: u64 = 100_000_000;
/// Replays read in one go. One can take a megabyte.
const FEW: usize = 100;

impl<T: Transaction> Archive<T> {
    /// Takes those that it lacks. Each comes with its result.
    pub async fn add_replays(
        &mut self,
        replays: &[(Rc<Record>, Entry)],
        on_written: &dyn Fn(usize),
    ) -> Result<(), Failure> {
        for (done, batch) in (0..).step_by(FEW).zip(replays.chunks(FEW)) {
            let names: Vec<String> =
                batch.iter().map(|(result, _)| Key::Replay(result.id).to_string()).collect();
            for ((result, replay), stored) in batch.iter().zip(self.database.get(&names).await?) {
                if stored.as_ref().and_then(Row::entry).is_none() {
                    if let Some(damaged) = &stored {
                        self.make_way(damaged)?;
                    }
                    let key = Key::Replay(result.id);
                    let listed = vec![
                        Listing::Replays.key_of(result),
                        format!("{}{key}", Listing::Everything(result.player)),
                    ];
                    self.put(Row::of(&key, replay, listed))?;
                }
            }
            on_written(done);
        }
        self.delete_replays(u64::MAX, REPLAY_BUDGET).await.map(drop)
    }

    /// Deletes those of games that ended before a time, oldest first, until the rest fit in `room`.
    /// Says how many went.
    pub async fn delete_replays(&mut self, before: u64, room: u64) -> Result<usize, Failure> {
        let (mut keys, mut deleted) = (under(Listing::Replays).start..Listing::replays_at(before), 0);
        while self.statistics.replay_bytes > room {
            let rows = self.database.listed(keys.clone(), FEW as u32).await?;
            let Some(last) = rows.last() else { break };
            keys.start = just_after(&last.listed[0]);
            for row in rows {
                let is_best = matches!(row.name.parse(), Ok(Key::Replay(id)) if self.statistics.is_best(id));
                if !is_best && self.statistics.replay_bytes > room {
                    self.delete(&row)?;
                    deleted += 1;
                }
            }
        }
        Ok(deleted)
    }
}
