//! Warnings about storage and loading, and news of an update.

use crate::{
    browser::page,
    records::settings::{ARCHIVE_LOST, UNREADABLE_SEEN},
    text::common,
    ui::{
        play::use_records,
        widgets::{Alert, Button, IconButton, setter, use_listeners},
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct NoticesProps {
    pub is_on_menu: bool,
    pub has_language_failed: bool,
}

#[component]
pub fn Notices(&NoticesProps { is_on_menu, has_language_failed }: &NoticesProps) -> Html {
    let records = use_records();
    let has_update = use_state(|| false);
    // How many refusals the player knew of when they last dismissed the warning.
    let refusals_seen = use_state(|| None);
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
            if is_unsaved && *refusals_seen != Some(health.refusals) {
                {warning(
                    if health.denied { common::storage_denied() } else { common::storage_full() }.into(),
                    setter(&refusals_seen).reform(move |()| Some(health.refusals)),
                )}
            }
            if health.unreadable > 0 && library.setting(UNREADABLE_SEEN) != health.unreadable.to_string() {
                {warning(
                    common::storage_unreadable(health.unreadable),
                    records.changes(move |library, ()| library.set_setting(UNREADABLE_SEEN, &health.unreadable.to_string())),
                )}
            }
            if !library.setting(ARCHIVE_LOST).is_empty() {
                {warning(common::archive_lost().into(), records.changes(|library, ()| library.remove_setting(ARCHIVE_LOST)))}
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
