use super::{
    export::{OtherWaysOut, export},
    import::Import,
    task::Task,
};
use crate::{
    records::OLD_REPLAY_DAYS,
    text::{common, format, messages},
    ui::{
        play::use_records,
        widgets::{Card, Confirm, setter},
    },
};
use yew::prelude::*;

#[component]
pub fn RecordsCard() -> Html {
    let records = use_records();
    let (exporting, files) = (use_state(Task::default), use_state(|| None));
    let (deleting, is_asking) = (use_state(Task::default), use_state(|| false));
    let on_export = {
        let (records, task, on_files) = (records.clone(), exporting.clone(), setter(&files));
        move |_| Task::run(&task, export(records.clone(), Task::on_progress(&task), on_files.clone()))
    };
    let ask = setter(&is_asking);
    let on_delete = {
        let (records, task, ask) = (records.clone(), deleting.clone(), ask.clone());
        move |()| {
            let records = records.clone();
            ask.emit(false);
            Task::run(&task, async move {
                records
                    .delete_old_replays()
                    .await
                    .map(common::replays_deleted)
                    .map_err(|failure| messages::failure(&failure))
            });
        }
    };
    let library = records.read();
    let (room, unreadable) = (library.room_used(), library.health().unreadable);
    let last_export =
        library.last_export().map(|millis| common::last_exported(format::date_and_time(millis)));
    html! {
        <Card title={common::records()}>
            <p class="soft">{common::records_advice()}</p>
            if unreadable > 0 {
                <p class="soft">{common::storage_unreadable(unreadable)}</p>
            }
            <p>{last_export.unwrap_or_else(|| common::never_exported().into())}</p>
            <Import>
                <button type="button" disabled={exporting.is_working()} onclick={on_export}>{common::export()}</button>
            </Import>
            {exporting.view(common::exporting())}
            if let Some(files) = (*files).clone() {
                <OtherWaysOut ..files />
            }
            <p>{common::room_used(format::bytes(room.all), format::bytes(room.replays))}</p>
            <button type="button" disabled={deleting.is_working()} onclick={ask.reform(|_| true)}>
                {common::delete_old_replays()}
            </button>
            {deleting.view(common::deleting())}
            if *is_asking {
                <Confirm
                    question={common::ask_delete_replays()}
                    consequence={common::delete_replays_warning(OLD_REPLAY_DAYS)}
                    yes={common::yes_delete()}
                    on_yes={on_delete}
                    on_no={ask.reform(|()| false)}
                />
            }
        </Card>
    }
}
