//! Warnings about storage and loading, and news of an update.

use crate::browser::page;
use crate::records::{ARCHIVE_LOST, Merge, Setting};
use crate::ui::play::use_records;
use crate::ui::prelude::*;

/// How many unreadable entries the player has been told of. They are never removed, so without this
/// the notice would return on every visit.
pub const UNREADABLE_SEEN: Setting<usize> = Setting::new("unreadable-seen", 0, Merge::Never);

#[autoprops]
#[component]
pub fn Notices(is_on_menu: bool, has_language_failed: bool) -> Html {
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
        html! {
            <div class="notice">
                <Alert {message} /><IconButton icon="close" label={common::dismiss()} {on_press} />
            </div>
        }
    };
    let on_unreadable_seen =
        records.changes(move |library, ()| library.settings_mut().set(UNREADABLE_SEEN, health.unreadable));
    let on_loss_seen = records.changes(|library, ()| library.settings_mut().remove(ARCHIVE_LOST));
    html! {
        <div class="notices">
            if is_unsaved && *refusals_seen != Some(health.refusals) {
                {warning(
                    if health.denied { common::storage_denied() } else { common::storage_full() }.into(),
                    setter(&refusals_seen).reform(move |()| Some(health.refusals)),
                )}
            }
            if health.unreadable > 0 && library.settings().get(UNREADABLE_SEEN) != health.unreadable {
                {warning(
                    common::storage_unreadable(health.unreadable),
                    on_unreadable_seen,
                )}
            }
            if library.settings().get(ARCHIVE_LOST) {
                {warning(common::archive_lost().into(), on_loss_seen)}
            }
            if has_language_failed {
                <div class="notice"><Alert message={common::language_failed()} /></div>
            }
            // Reloading would lose what is in memory only.
            if *has_update && is_on_menu && !is_unsaved {
                <div class="notice">
                    <p role="status">{common::update_ready()}</p>
                    <Button label={common::update_now()} on_press={|()| page::reload()} />
                </div>
            }
        </div>
    }
}
