use super::editor_state::{Action, Question};
use crate::{
    records::{Id, SavedStage},
    rules::tanks::Stage,
    text::{common, tanks},
    ui::{
        play::use_records,
        widgets::{Alert, Confirm, Dialog, Form, TextField},
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SavedStagesProps {
    pub player: Id,
    /// The map in the editor.
    pub stage: Stage,
    pub typed_name: String,
    pub refusal: Option<String>,
    pub question: Option<Question>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn SavedStages(props: &SavedStagesProps) -> Html {
    let (records, on_action) = (use_records(), &props.on_action);
    let library = records.read();
    let stages = library.stages(props.player);
    let is_saved = stages.iter().any(|saved| saved.map.parse() == Ok(props.stage));
    let question = props.question.as_ref().map(|question| match question {
        Question::Replace(saved) => {
            (tanks::ask_replace(&saved.name), tanks::replace_warning(), tanks::yes_replace())
        }
        Question::Delete(saved) => {
            (common::ask_delete(&saved.name), tanks::stage_delete_warning(), common::yes_delete())
        }
    });
    html! {
        <Dialog title={tanks::my_stages()} on_close={on_action.reform(|()| Action::CloseDialog)}>
            <Form class="actions" on_submit={on_action.reform(|()| Action::Save)}>
                <TextField
                    id="stage-name"
                    label={tanks::stage_name()}
                    value={props.typed_name.clone()}
                    on_change={on_action.reform(Action::TypeName)}
                />
                <button class="primary">{common::save()}</button>
            </Form>
            if let Some(message) = props.refusal.clone() {
                <Alert {message} />
            }
            <p class="soft" role="status">{is_saved.then(tanks::saved)}</p>
            <ul class="rows">
                for saved in stages {
                    <li key={saved.id.to_string()}>
                        <button type="button" class="name" onclick={sends(on_action, Action::Load, saved)}>{&saved.name}</button>
                        <button
                            type="button"
                            class="quiet"
                            aria-label={common::delete_named(&saved.name)}
                            onclick={sends(on_action, Action::AskToDelete, saved)}
                        >
                            {common::delete()}
                        </button>
                    </li>
                }
            </ul>
            if let Some((question, consequence, yes)) = question {
                <Confirm
                    {question}
                    {consequence}
                    {yes}
                    on_yes={on_action.reform(|()| Action::Confirm(true))}
                    on_no={on_action.reform(|()| Action::Confirm(false))}
                />
            }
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
