use super::state::Action;
use crate::records::{Id, SavedStage};
use crate::text::tanks;
use crate::ui::games::tanks::pictures;
use crate::ui::play::use_records;
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn SavedStages(
    player: Id,
    /// The stage that has the editor's map, under the name that is typed.
    saved_as: Option<Id>,
    typed_name: &String,
    refusal: &Option<String>,
    on_action: &Callback<Action>,
) -> Html {
    let records = use_records();
    let library = records.read();
    let stages = library.stages().of(player);
    let is_stored = saved_as.map(|id| library.stages().is_stored(id));
    html! {
        <Dialog title={tanks::my_stages()} on_close={on_action.reform(|()| Action::CloseDialog)}>
            <Form class="actions" on_submit={on_action.reform(|()| Action::Save)}>
                <TextField
                    id="stage-name"
                    label={tanks::stage_name()}
                    value={typed_name.clone()}
                    on_change={on_action.reform(Action::TypeName)}
                />
                <button class="primary">{common::save()}</button>
            </Form>
            if let Some(message) = refusal.clone() {
                <Alert {message} />
            }
            <p class="soft" role="status">{(is_stored == Some(true)).then(tanks::saved)}</p>
            if is_stored == Some(false) {
                <Alert message={tanks::not_saved()} />
            }
            <ul class="rows">
                for saved in stages {
                    <li key={saved.id.to_string()}>
                        <button type="button" class="name" onclick={sends(on_action, Action::Load, saved)}>
                            if let Ok(stage) = saved.map.parse() {
                                {pictures::map(&stage)}
                            }
                            {set_apart(&saved.name)}
                        </button>
                        <button
                            type="button"
                            class="quiet"
                            aria-label={common::delete_named(set_apart(&saved.name))}
                            onclick={sends(on_action, Action::AskToDelete, saved)}
                        >
                            {common::delete()}
                        </button>
                    </li>
                }
            </ul>
        </Dialog>
    }
}

fn sends(
    on_action: &Callback<Action>,
    action: fn(SavedStage) -> Action,
    saved: &SavedStage,
) -> Callback<MouseEvent> {
    let saved = saved.clone();
    on_action.reform(move |_| action(saved.clone()))
}
