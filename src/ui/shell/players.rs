//! Switching, adding, renaming and deleting players.

use super::route::MENU;
use crate::browser::page;
use crate::records::Id;
use crate::text::messages;
use crate::ui::play::use_records;
use crate::ui::prelude::*;
use web_sys::HtmlInputElement;

#[derive(Clone, Copy, PartialEq)]
enum PlayerDialog {
    Rename(Id),
    Delete(Id),
}

#[autoprops]
#[component]
pub fn Players(playing: Id) -> Html {
    let records = use_records();
    let open = use_state(|| None::<PlayerDialog>);
    let library = records.read();
    let begin = |next| setter(&open).reform(move |_| Some(next));
    let names =
        Vec::from_iter(library.players().all().iter().map(|player| (player.id, set_apart(&player.name))));
    let on_close = setter(&open).reform(|()| None);
    let switch_to = |player| {
        records.changes(move |library, _| {
            library.visits().switch_to(player);
            page::go(MENU);
        })
    };
    let dialog = match *open {
        None => Html::default(),
        Some(PlayerDialog::Rename(player)) => html! { <RenameDialog {player} {on_close} /> },
        Some(PlayerDialog::Delete(player)) => {
            let close = on_close.clone();
            let on_yes = records.changes(move |library, ()| {
                library.delete_player(player);
                close.emit(());
            });
            html! {
                <Confirm
                    question={common::ask_delete(set_apart(library.players().name_of(player)))}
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
                for (id, name) in &names {
                    <li key={id.to_string()}>
                        if *id == playing {
                            <div class="name">
                                <b>{name}</b><span class="soft">{common::playing_now()}</span>
                            </div>
                        } else {
                            <button
                                type="button"
                                class="name"
                                aria-label={common::switch_to(name)}
                                onclick={switch_to(Some(*id))}
                            >
                                {name}
                            </button>
                        }
                        <button
                            type="button"
                            class="quiet"
                            aria-label={common::rename_player(name)}
                            onclick={begin(PlayerDialog::Rename(*id))}
                        >
                            {common::rename()}
                        </button>
                        <button
                            type="button"
                            class="quiet"
                            aria-label={common::delete_named(name)}
                            onclick={begin(PlayerDialog::Delete(*id))}
                        >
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

#[autoprops]
#[component]
fn RenameDialog(player: Id, on_close: &Callback<()>) -> Html {
    let records = use_records();
    let old_name = records.read().players().name_of(player).to_owned();
    let (name, error) = (use_state(|| old_name.clone()), use_state(|| None));
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(field) = node.cast::<HtmlInputElement>() {
            field.select();
        }
    });
    let on_submit = {
        let (name, error, on_close) = (name.clone(), error.clone(), on_close.clone());
        records.changes(move |library, ()| match library.players_mut().rename(player, &name) {
            Ok(()) => on_close.emit(()),
            Err(cause) => error.set(Some(cause)),
        })
    };
    html! {
        <Dialog title={common::rename_player(set_apart(&old_name))} {on_close}>
            <Form {on_submit}>
                <TextField
                    id="name"
                    label={common::new_name()}
                    value={(*name).clone()}
                    on_change={setter(&name)}
                    {node}
                />
                if let Some(error) = *error {
                    <Alert message={messages::name_error(error)} />
                }
                <button class="primary">{common::save()}</button>
            </Form>
        </Dialog>
    }
}
