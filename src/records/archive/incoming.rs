//! What an import has for the store. It waits in the archive until the page says that it is stored,
//! so that neither a full store nor a closed tab loses it.

use super::database::{ALL, Row, Transaction, under};
use super::state::Archive;
use crate::records::entry::{Entry, Key};
use crate::records::listing::Listing;
use crate::records::requests::{Failure, Incoming, StoredEntry};

/// Comes before the entry's key in the name of its row.
pub(super) const INCOMING: &str = "incoming.";
/// Comes before the checksum of the entry that it replaces, among the row's listings.
const REPLACES: &str = "replaces/";

pub(super) async fn waiting(database: &impl Transaction) -> Result<Vec<Incoming>, Failure> {
    let read = |row: Row| Incoming {
        replaces: row.listed.iter().find_map(|key| key.strip_prefix(REPLACES)?.parse().ok()),
        entry: StoredEntry(row.name.replacen(INCOMING, "", 1), row.json),
    };
    Ok(database.named(under(INCOMING), ALL).await?.into_iter().map(read).collect())
}

impl<T: Transaction> Archive<T> {
    pub fn hold_for_store(
        &mut self,
        key: &Key,
        entry: &Entry,
        replaced: Option<&Entry>,
    ) -> Result<(), Failure> {
        let name = format!("{INCOMING}{key}");
        let of_owner = entry.owner(key).map(|owner| format!("{}{name}", Listing::Everything(owner)));
        let replaces = replaced.map(|replaced| format!("{REPLACES}{}", replaced.checksum()));
        self.put(Row { name, json: entry.encode(), listed: of_owner.into_iter().chain(replaces).collect() })
    }

    pub fn release(&mut self, received: &[String]) -> Result<(), Failure> {
        for name in received {
            self.database.delete(&format!("{INCOMING}{name}"))?;
        }
        Ok(())
    }
}
