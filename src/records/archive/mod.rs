//! The archive: every result and replay, in a database that only a worker touches. Each request is
//! one transaction, so it happens whole or not at all, and is harmless to repeat.

mod adding;
mod context;
mod database;
mod export;
mod finished;
mod import;
mod incoming;
mod keep;
mod lookups;
mod ratings;
mod replays;
mod results;
mod soundness;
mod spreadsheet;
mod state;
mod union;

pub use context::RequestContext;
pub use database::{Row, Transaction};
pub use export::MAX_FILE_BYTES;
pub use replays::REPLAY_BUDGET;

use super::requests::{Failure, Request};
use serde::Serialize;
use state::Archive;

/// The reply, as the JSON of a `Result`. `database` is `None` where there is none.
pub async fn answer(
    request: &Request,
    database: Option<impl Transaction>,
    context: &RequestContext<'_>,
) -> String {
    match try_to_answer(request, database, context).await {
        Ok(json) => json,
        Err(failure) => to_json(&Err::<(), _>(failure)),
    }
}

/// A request that only reads writes nothing, not even the statistics, and so needs no room.
async fn try_to_answer(
    request: &Request,
    database: Option<impl Transaction>,
    context: &RequestContext<'_>,
) -> Result<String, Failure> {
    Ok(match (request, database) {
        (Request::Export(snapshot), database) => {
            success(export::write(snapshot, database.as_ref(), context).await)
        }
        (Request::Import { snapshot, .. } | Request::Spreadsheet { snapshot, .. }, None)
            if snapshot.needs_archive =>
        {
            return Err(Failure::NoDatabase);
        }
        (Request::Spreadsheet { snapshot, sheet }, database) => {
            success(spreadsheet::write(&snapshot.entries, sheet, database.as_ref(), context).await?)
        }
        (Request::Import { snapshot, rules, stage_name }, database) => {
            success(import::merge(&snapshot.entries, rules, stage_name, database, context).await?)
        }
        (_, None) => return Err(Failure::NoDatabase),
        (Request::Keep(delivery), Some(database)) => {
            success(Archive::open(database, context).await?.keep(delivery).await?)
        }
        (Request::List { listing, after, count }, Some(database)) => {
            success(lookups::list(&database, listing, after.as_deref(), *count).await?)
        }
        (Request::Recall(recall), Some(database)) => success(lookups::recall(&database, recall).await?),
        (Request::DeleteReplays { before }, Some(database)) => {
            let mut archive = Archive::open(database, context).await?;
            let deleted = archive.delete_replays(*before, 0).await?;
            archive.commit().await?;
            success(deleted)
        }
    })
}

fn success(reply: impl Serialize) -> String {
    to_json(&Ok::<_, Failure>(reply))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}
