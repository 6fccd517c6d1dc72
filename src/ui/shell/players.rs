//! Switching, adding, renaming and deleting players.

use super::route::MENU;
use crate::{
    browser::page,
    records::{Id, Player},
    text::{common, messages},
    ui::{
        play::use_records,
        widgets::{Alert, Card, Confirm, Dialog, Form, TextField, setter},
    },
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Rename(Id),
    Delete(Id),
}

#[derive(PartialEq, Properties)]
pub struct PlayersProps {
    pub playing: Id,
}

#[component]
pub fn Players(&PlayersProps { playing }: &PlayersProps) -> Html {
    let records = use_records();
    let task = use_state(|| None::<Task>);
    let library = records.read();
    let begin = |next| setter(&task).reform(move |_| Some(next));
    let on_close = setter(&task).reform(|()| None);
    let switch_to = |player| {
        records.changes(move |library, _| {
            library.switch_to(player);
            page::go(MENU);
        })
    };
    let dialog = match *task {
        None => Html::default(),
        Some(Task::Rename(player)) => html! { <RenameDialog {player} {on_close} /> },
        Some(Task::Delete(player)) => {
            let close = on_close.clone();
            let on_yes = records.changes(move |library, ()| {
                library.delete_player(player);
                close.emit(());
            });
            html! {
                <Confirm
                    question={common::ask_delete(library.name_of(player))}
                    consequence={common::delete_warning()}
                    yes={common::yes_delete()}
                    {on_yes}
                    on_no={on_close}
                />
            }
        }
    };
    html! {
        <Card title={common::players()}>
            <ul class="rows">
                for &Player { id, ref name } in library.players() {
                    <li key={id.to_string()}>
                        if id == playing {
                            <div class="name"><b>{name}</b><span class="soft">{common::playing_now()}</span></div>
                        } else {
                            <button type="button" class="name" aria-label={common::switch_to(name)} onclick={switch_to(Some(id))}>{name}</button>
                        }
                        <button type="button" class="quiet" aria-label={common::rename_player(name)} onclick={begin(Task::Rename(id))}>
                            {common::rename()}
                        </button>
                        <button type="button" class="quiet" aria-label={common::delete_named(name)} onclick={begin(Task::Delete(id))}>
                            {common::delete()}
                        </button>
                    </li>
                }
            </ul>
            <button type="button" onclick={switch_to(None)}>{common::add_player()}</button>
            {dialog}
        </Card>
    }
}

#[derive(PartialEq, Properties)]
struct RenameDialogProps {
    player: Id,
    on_close: Callback<()>,
}

#[component]
fn RenameDialog(&RenameDialogProps { player, ref on_close }: &RenameDialogProps) -> Html {
    let records = use_records();
    let old_name = records.read().name_of(player).to_owned();
    let (name, error) = (use_state(|| old_name.clone()), use_state(|| None));
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(field) = node.cast::<HtmlInputElement>() {
            field.select();
        }
    });
    let on_submit = {
        let (name, error, on_close) = (name.clone(), error.clone(), on_close.clone());
        records.changes(move |library, ()| match library.rename(player, &name) {
            Ok(()) => on_close.emit(()),
            Err(cause) => error.set(Some(cause)),
        })
    };
    html! {
        <Dialog title={common::rename_player(old_name)} {on_close}>
            <Form {on_submit}>
                <TextField id="name" label={common::new_name()} value={(*name).clone()} on_change={setter(&name)} {node} />
                if let Some(error) = *error {
                    <Alert message={messages::name_error(error)} />
                }
                <button class="primary">{common::save()}</button>
            </Form>
        </Dialog>
    }
}
