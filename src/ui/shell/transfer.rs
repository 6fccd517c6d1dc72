//! Exporting and importing the records.

use crate::{
    browser::files::{self, ReadError, ReadResult},
    records::{ImportError, Library, MAX_IMPORT_BYTES},
    text::{common, messages},
    ui::{
        play::use_records,
        widgets::{Alert, Card, FileButton},
    },
};
use yew::prelude::*;

#[component]
pub fn Transfer() -> Html {
    let records = use_records();
    let report = use_state(|| None::<Result<String, String>>);
    let export = {
        let records = records.clone();
        move |_| {
            let library = records.read();
            files::download(&format!("bullpen-{}.json", (library.host.today)()), library.export().as_bytes());
        }
    };
    let on_read = {
        let report = report.setter();
        records.changes(move |library, file| report.set(Some(import(library, file))))
    };
    let unreadable = records.read().health().unreadable;
    html! {
        <Card title={common::records()}>
            <p class="soft">{common::records_advice()}</p>
            if unreadable > 0 {
                <p class="soft">{common::storage_unreadable(unreadable)}</p>
            }
            <div class="actions">
                <button type="button" onclick={export}>{common::export()}</button>
                <FileButton label={common::import()} max_bytes={MAX_IMPORT_BYTES} {on_read} />
            </div>
            <p role="status">{(*report).clone().and_then(Result::ok)}</p>
            if let Some(Err(message)) = (*report).clone() {
                <Alert {message} />
            }
        </Card>
    }
}

/// Either way, the result is a message for the player.
fn import(library: &mut Library, file: ReadResult) -> Result<String, String> {
    let imported = match file.as_deref().map(str::from_utf8) {
        Ok(Ok(text)) => library.import(text),
        Ok(Err(_)) => Err(ImportError::NotAnExport),
        Err(ReadError::TooLarge) => Err(ImportError::TooLarge),
        Err(ReadError::Failed) => return Err(common::file_unreadable().into()),
    };
    let imported = imported.map_err(|error| messages::import_error(&error))?;
    Ok(common::imported(imported.games, imported.players))
}
