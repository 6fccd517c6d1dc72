//! A player's history as a file for a spreadsheet.

use crate::{
    browser::files,
    records::{Id, Library, Sheet, SheetMode},
    text::{common, messages},
    ui::{
        games::GAMES,
        play::{Records, use_records},
        shell::task::{Task, TaskReport},
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CsvExportProps {
    pub player: Id,
}

#[component]
pub fn CsvExport(&CsvExportProps { player }: &CsvExportProps) -> Html {
    let (records, task) = (use_records(), use_state(Task::default));
    let onclick = {
        let task = task.clone();
        move |_| Task::run(&task, common::exporting(), |_| export(records.clone(), player))
    };
    html! {
        <div class="stack">
            <button type="button" disabled={task.is_working()} {onclick}>{common::export_csv()}</button>
            <TaskReport task={(*task).clone()} />
        </div>
    }
}

/// Either way, the result is a message for the player.
async fn export(records: Records, player: Id) -> Result<String, String> {
    let sheet = sheet(&records.read(), player);
    let file = records.spreadsheet(sheet).await.map_err(|failure| messages::failure(&failure))?;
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
        let columns = Vec::from_iter(game.stored_figures().into_iter().map(column_of));
        for tally in &library.career(player, game.rules()).modes {
            modes.push(SheetMode {
                key: tally.mode(game.rules()).to_string(),
                title: game.title().into(),
                name: game.mode_name(&tally.mode(game.rules())),
                columns: columns.clone(),
            });
        }
    }
    let endings = [common::won(), common::drawn(), common::lost()].map(String::from).into();
    Sheet { player, headings, modes, endings, yes: common::yes().into() }
}
