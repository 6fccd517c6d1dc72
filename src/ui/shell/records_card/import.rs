use crate::browser::files;
use crate::browser::parts::{Later, Work, in_part};
use crate::records::{Failure, MAX_IMPORT_BYTES, MergeRule};
use crate::text::messages;
use crate::ui::games::GAMES;
use crate::ui::play::{LAST_EXPORT, PERSISTENCE_ASKED, Records};
use crate::ui::prelude::*;
use crate::ui::shell::notices::UNREADABLE_SEEN;
use crate::ui::shell::task::{OnProgress, Setback, Task, TaskResult};
use web_sys::File;

type Import = fn(Records, File, OnProgress) -> Work<TaskResult>;
const IMPORT: Later<Import> =
    in_part!(menus, Import = |records, file, on_progress| Box::pin(import(records, file, on_progress)));

/// For the page's settings that do not simply fill a gap.
pub fn merge_rules() -> Vec<MergeRule> {
    let mut rules =
        vec![LAST_EXPORT.merge_rule(), PERSISTENCE_ASKED.merge_rule(), UNREADABLE_SEEN.merge_rule()];
    rules.extend(GAMES.iter().flat_map(|game| (game.main.merge_rules)()));
    rules
}

pub fn import_button(records: &Records, task: &UseStateHandle<Task>) -> Html {
    let on_choose = {
        let (records, task) = (records.clone(), task.clone());
        move |file: File| {
            let records = records.clone();
            Task::run(&task, common::importing(), move |on_progress| {
                let (records, file) = (records.clone(), file.clone());
                async move {
                    let not_loaded = |_| Setback { message: common::part_failed().into(), may_pass: true };
                    let import = IMPORT.loaded().await.map_err(not_loaded)?;
                    import(records, file, on_progress).await
                }
            })
        }
    };
    html! { <FileButton label={common::import()} {on_choose} is_busy={task.is_working()} /> }
}

async fn import(records: Records, file: File, on_progress: OnProgress) -> TaskResult {
    let imported = match files::check_size(&file, MAX_IMPORT_BYTES) {
        Ok(()) => records.import(&file, merge_rules(), common::imported_draft(), on_progress).await,
        Err(_) => Err(Failure::TooLarge),
    };
    let unchanged =
        |setback: Setback| Setback { message: common::nothing_changed(setback.message), ..setback };
    imported.map(messages::imported).map_err(Setback::from).map_err(unchanged)
}
