use super::task::Task;
use crate::{
    browser::files,
    records::{Failure, MAX_IMPORT_BYTES},
    text::{common, messages},
    ui::{play::use_records, widgets::FileButton},
};
use web_sys::File;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ImportProps {
    /// What stands before the button, in its row.
    pub children: Html,
}

#[component]
pub fn Import(ImportProps { children }: &ImportProps) -> Html {
    let (records, task) = (use_records(), use_state(Task::default));
    let on_choose = {
        let task = task.clone();
        move |file: File| {
            let (records, on_progress) = (records.clone(), Task::on_progress(&task));
            Task::run(&task, async move {
                let imported = match files::check_size(&file, MAX_IMPORT_BYTES) {
                    Ok(()) => records.import(&file, common::imported_draft(), on_progress).await,
                    Err(_) => Err(Failure::TooLarge),
                };
                imported
                    .map(messages::imported)
                    .map_err(|failure| common::nothing_changed(messages::failure(&failure)))
            });
        }
    };
    html! {
        <div class="stack import">
            <div class="actions">
                {children.clone()}
                <FileButton label={common::import()} {on_choose} disabled={task.is_working()} />
            </div>
            {task.view(common::importing())}
        </div>
    }
}
