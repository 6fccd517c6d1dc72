use super::export::{OtherWaysOut, export};
use super::import::import_button;
use crate::records::OLD_REPLAY_DAYS;
use crate::ui::play::{LAST_EXPORT, Records, use_records};
use crate::ui::prelude::*;
use crate::ui::shell::task::{Task, TaskReport, TaskResult};

#[component]
pub fn RecordsCard() -> Html {
    let records = use_records();
    let (task, files, is_asking) = (use_state(Task::default), use_state(|| None), use_state(|| false));
    let offer = files.setter();
    use_effect_with(task.is_working(), move |&is_working| {
        if is_working {
            offer.set(None);
        }
    });
    let on_export = {
        let (records, task, on_files) = (records.clone(), task.clone(), setter(&files).reform(Some));
        move |_| {
            let (records, on_files) = (records.clone(), on_files.clone());
            Task::run(&task, common::exporting(), move |on_progress| {
                export(records.clone(), on_progress, on_files.clone())
            })
        }
    };
    let ask = setter(&is_asking);
    let on_delete = {
        let (records, task, ask) = (records.clone(), task.clone(), ask.clone());
        move |()| {
            ask.emit(false);
            let records = records.clone();
            Task::run(&task, common::deleting(), move |_| delete_old_replays(records.clone()));
        }
    };
    let (library, is_idle) = (records.read(), !task.is_working());
    let (room, unreadable) = (library.transfer().room_used(), library.health().unreadable);
    let last_export = library
        .settings()
        .get(LAST_EXPORT)
        .map(|millis| common::last_exported(format::date_and_time(millis)));
    html! {
        <Card title={common::records()}>
            <p class="soft">{common::records_advice()}</p>
            if unreadable > 0 {
                <p class="soft">{common::storage_unreadable(unreadable)}</p>
            }
            <p>{last_export.unwrap_or_else(|| common::never_exported().into())}</p>
            <p>{common::room_used(format::bytes(room.all), format::bytes(room.replays))}</p>
            <div class="actions">
                <button type="button" aria-disabled={task.is_working().to_string()} onclick={on_export}>
                    {common::export()}
                </button>
                {import_button(&records, &task)}
            </div>
            <button type="button" aria-disabled={task.is_working().to_string()} onclick={ask.reform(move |_| is_idle)}>
                {common::delete_old_replays()}
            </button>
            <TaskReport task={(*task).clone()} />
            if let Some(export) = (*files).clone() {
                <OtherWaysOut
                    {export}
                    on_copied={setter(&task).reform(|()| Task::Done(common::copied().into()))}
                />
            }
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

async fn delete_old_replays(records: Records) -> TaskResult {
    Ok(common::replays_deleted(records.delete_old_replays().await?))
}
