//! The archive's ratings, each beside its result.

use super::database::{BATCH, Row, Transaction};
use super::results::is_counted;
use super::state::Archive;
use crate::records::entry::{Entry, Key};
use crate::records::id::Id;
use crate::records::listing::Listing;
use crate::records::requests::Failure;
use crate::rules::Rating;

impl<T: Transaction> Archive<T> {
    /// Takes those that it lacks or has only as estimates, if it has their results.
    pub async fn add_ratings(&mut self, ratings: &[(Id, Rating)]) -> Result<(), Failure> {
        for batch in ratings.chunks(BATCH as usize) {
            let names = |key: fn(Id) -> Key| Vec::from_iter(batch.iter().map(|&(id, _)| key(id).to_string()));
            let results = self.database.get(&names(Key::Result)).await?;
            let earlier = self.database.get(&names(Key::Rating)).await?;
            for ((&(id, rating), row), earlier) in batch.iter().zip(results).zip(earlier) {
                let replaced = earlier.as_ref().and_then(Row::rating).map(|(_, rating)| rating);
                let Some((result, row)) = row.as_ref().and_then(Row::result).zip(row) else { continue };
                if rating.improves_on(replaced) {
                    if let Some(earlier) = &earlier {
                        self.make_way(earlier)?;
                    }
                    let listed = vec![Listing::Ratings(result.player, result.game).key_of(&result)];
                    self.put(Row::of(&Key::Rating(id), &Entry::Text(rating.to_string()), listed))?;
                    if is_counted(&row, &result) {
                        let career = self.statistics.career_mut(result.player, result.game);
                        career.rate(&result, self.calendar, rating, replaced);
                    }
                }
            }
        }
        Ok(())
    }
}
