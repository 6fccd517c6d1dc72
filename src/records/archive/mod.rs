//! The archive: every result and replay, in a database that only a worker touches. Each request is
//! one transaction, so it happens whole or not at all, and is harmless to repeat.

mod context;
mod database;
mod export;
mod import;
mod keep;
mod lookups;
mod ratings;
mod replays;
mod results;
mod soundness;
mod spreadsheet;
mod state;

pub use context::RequestContext;
pub use database::{Row, Transaction};
pub use export::MAX_FILE_BYTES;
pub use replays::REPLAY_BUDGET;

use super::id::Id;
use super::requests::{Failure, Request};
use serde::Serialize;
use state::Archive;

/// The reply, as the JSON of a `Result`. `transaction` is `None` where there is no database.
pub async fn answer(
    request: &Request,
    transaction: Option<impl Transaction>,
    context: &RequestContext<'_>,
) -> String {
    match try_to_answer(request, transaction, context).await {
        Ok(json) => json,
        Err(failure) => to_json(&Err::<(), _>(failure)),
    }
}

async fn try_to_answer(
    request: &Request,
    transaction: Option<impl Transaction>,
    context: &RequestContext<'_>,
) -> Result<String, Failure> {
    let mut archive = match transaction {
        Some(transaction) => {
            Some(Archive::open(transaction, Id::from_random(context.random), context.calendar).await?)
        }
        None => None,
    };
    let reply = match (request, &mut archive) {
        (Request::Export { entries }, archive) => {
            success(export::write(entries, archive.as_ref(), context.report).await?)
        }
        (
            Request::Import { needs_archive: true, .. } | Request::Spreadsheet { needs_archive: true, .. },
            None,
        ) => return Err(Failure::NoDatabase),
        (Request::Spreadsheet { entries, sheet, .. }, archive) => {
            success(spreadsheet::write(entries, sheet, archive.as_ref(), context).await?)
        }
        (Request::Import { entries, rules, stage_name, .. }, archive) => {
            success(import::merge(entries, rules, stage_name, archive.as_mut(), context).await?)
        }
        (_, None) => return Err(Failure::NoDatabase),
        (Request::Keep { entries, forget }, Some(archive)) => success(archive.keep(entries, forget).await?),
        (Request::List { listing, after, count }, Some(archive)) => {
            success(archive.list(listing, after.as_deref(), *count).await?)
        }
        (Request::Recall { viewer, game, id, attempts }, Some(archive)) => {
            success(archive.recall(*viewer, game, *id, attempts.clone()).await?)
        }
        (Request::DeleteReplays { before }, Some(archive)) => {
            success(archive.delete_replays(*before, 0).await?)
        }
    };
    if let Some(archive) = archive {
        archive.commit().await?;
    }
    Ok(reply)
}

fn success(reply: impl Serialize) -> String {
    to_json(&Ok::<_, Failure>(reply))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}
