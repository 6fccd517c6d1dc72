use super::{
    preferences::language_choice,
    records_card::{Task, TaskReport, import_button},
};
use crate::{
    text::{common, messages},
    ui::{
        play::use_records,
        widgets::{Alert, Form, ScreenTitle, TextField, setter, use_focus},
    },
};
use yew::prelude::*;

/// Asks who is playing.
#[component]
pub fn NameForm() -> Html {
    let records = use_records();
    let (name, error, node) = (use_state(String::new), use_state(|| None), use_focus(()));
    let importing = use_state(Task::default);
    let on_submit = {
        let (name, error) = (name.clone(), error.clone());
        records.changes(move |library, ()| match library.enrol(&name) {
            Ok(player) => library.switch_to(Some(player)),
            Err(cause) => error.set(Some(cause)),
        })
    };
    let choose = |player| records.changes(move |library, _| library.switch_to(Some(player)));
    let library = records.read();
    let players = library.players();
    html! {
        <div class="screen narrow welcome">
            <img src="icons/icon.svg" alt="" />
            <ScreenTitle />
            <p class="soft">{common::welcome()}</p>
            <Form class="card" {on_submit}>
                <TextField id="name" label={common::your_name()} value={(*name).clone()} on_change={setter(&name)} {node} />
                if let Some(error) = *error {
                    <Alert message={messages::name_error(error)} />
                }
                <button class="primary">{common::lets_play()}</button>
            </Form>
            if !players.is_empty() {
                <div class="stack">
                    <p class="soft">{common::played_before()}</p>
                    <div class="pills">
                        for player in players {
                            <button type="button" class="pill" onclick={choose(player.id)}>{&player.name}</button>
                        }
                    </div>
                </div>
            }
            {language_choice()}
            <div class="actions import">
                <p class="soft">{common::have_a_file()}</p>
                {import_button(&records, &importing)}
            </div>
            <TaskReport task={(*importing).clone()} />
        </div>
    }
}
