//! A player's history as a file for a spreadsheet.

use crate::browser::files;
use crate::records::{Id, Library, Sheet, SheetMode};
use crate::ui::games::GAMES;
use crate::ui::play::{Records, use_records};
use crate::ui::prelude::*;
use crate::ui::shell::task::{Task, TaskReport, TaskResult};

#[autoprops]
#[component]
pub fn CsvExport(player: Id) -> Html {
    let (records, task) = (use_records(), use_state(Task::default));
    let onclick = {
        let task = task.clone();
        move |_| {
            let records = records.clone();
            Task::run(&task, common::exporting(), move |_| export(records.clone(), player));
        }
    };
    html! {
        <div class="stack">
            <button type="button" aria-disabled={task.is_working().to_string()} {onclick}>{common::export_csv()}</button>
            <TaskReport task={(*task).clone()} />
        </div>
    }
}

async fn export(records: Records, player: Id) -> TaskResult {
    let sheet = sheet(&records.read(), player);
    let file = records.spreadsheet(sheet).await?;
    let name = format!("bullpen-history-{}.csv", records.read().host.today());
    files::download_as(&name, files::CSV, &file);
    Ok(common::exported(name))
}

/// Games whose figures have the same name share a column.
fn sheet(library: &Library, player: Id) -> Sheet {
    let (mut headings, mut modes) = (common::csv_headings().to_vec(), Vec::new());
    for game in GAMES.iter().flat_map(|game| game.family()) {
        let column_of = |label: &str| {
            headings.iter().position(|heading| heading == label).unwrap_or_else(|| {
                headings.push(label.into());
                headings.len() - 1
            })
        };
        let columns = Vec::from_iter((game.stored_figures)().into_iter().map(column_of));
        for stats in &library.standings().career(player, game.info).modes {
            modes.push(SheetMode {
                key: stats.mode(game.info).to_string(),
                title: game.title().into(),
                name: game.mode_name(&stats.mode(game.info)),
                columns: columns.clone(),
            });
        }
    }
    let endings = [common::won(), common::drawn(), common::lost()].map(String::from).into();
    Sheet { player, headings, modes, endings, yes: common::yes().into() }
}
