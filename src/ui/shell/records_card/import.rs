use crate::ui::shell::task::Task;
use crate::{
    browser::files,
    records::{Failure, MAX_IMPORT_BYTES},
    text::{common, messages},
    ui::{play::Records, widgets::FileButton},
};
use web_sys::File;
use yew::prelude::*;

pub fn import_button(records: &Records, task: &UseStateHandle<Task>) -> Html {
    let on_choose = {
        let (records, task) = (records.clone(), task.clone());
        move |file| {
            Task::run(&task, common::importing(), |on_progress| import(records.clone(), file, on_progress))
        }
    };
    html! { <FileButton label={common::import()} {on_choose} disabled={task.is_working()} /> }
}

/// Either way, the result is a message for the player.
async fn import(records: Records, file: File, on_progress: Box<dyn Fn(f64)>) -> Result<String, String> {
    let imported = match files::check_size(&file, MAX_IMPORT_BYTES) {
        Ok(()) => records.import(&file, common::imported_draft(), on_progress).await,
        Err(_) => Err(Failure::TooLarge),
    };
    imported.map(messages::imported).map_err(|failure| common::nothing_changed(messages::failure(&failure)))
}
