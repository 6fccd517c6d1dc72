//! Warnings about storage and loading, and news of an update.

use crate::{
    browser::page,
    text::common,
    ui::{
        play::use_records,
        widgets::{Alert, Button, IconButton, setter, use_listeners},
    },
};
use yew::prelude::*;

/// How many unreadable entries the player has been told of. They are never removed, so
/// without this the notice would return on every visit.
const UNREADABLE_SEEN: &str = "unreadable-seen";

#[derive(PartialEq, Properties)]
pub struct NoticesProps {
    pub is_on_menu: bool,
    pub has_language_failed: bool,
}

#[component]
pub fn Notices(&NoticesProps { is_on_menu, has_language_failed }: &NoticesProps) -> Html {
    let records = use_records();
    let (has_update, knows_of_unsaved) = (use_state(|| false), use_state(|| false));
    use_listeners(|| {
        let has_update = has_update.setter();
        vec![page::listen("bullpen-update", move |_| has_update.set(true))]
    });
    let library = records.read();
    let health = library.health();
    let is_unsaved = health.denied || health.full;
    let warning = |message: String, on_press: Callback<()>| {
        html! { <div class="notice"><Alert {message} /><IconButton icon="close" label={common::dismiss()} {on_press} /></div> }
    };
    html! {
        <div class="notices">
            if is_unsaved && !*knows_of_unsaved {
                {warning(
                    if health.denied { common::storage_denied() } else { common::storage_full() }.into(),
                    setter(&knows_of_unsaved).reform(|()| true),
                )}
            }
            if health.unreadable > 0 && library.setting(UNREADABLE_SEEN) != health.unreadable.to_string() {
                {warning(
                    common::storage_unreadable(health.unreadable),
                    records.changes(move |library, ()| library.set_setting(UNREADABLE_SEEN, &health.unreadable.to_string())),
                )}
            }
            if has_language_failed {
                <div class="notice"><Alert message={common::language_failed()} /></div>
            }
            // Reloading would lose what is in memory only.
            if *has_update && is_on_menu && !is_unsaved {
                <div class="notice">
                    <p role="status">{common::update_ready()}</p>
                    <Button class="pill" label={common::update_now()} on_press={|()| page::reload()} />
                </div>
            }
        </div>
    }
}
