use super::records::use_records;
use crate::{
    records::{Id, NameError},
    text::{common, messages},
    ui::widgets::{Alert, Button, Dialog, Form, TextField, setter},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct OtherPlayerDialogProps {
    /// The one who has the first seat.
    pub player: Id,
    pub error: Option<NameError>,
    /// With a name, known or new.
    pub on_choose: Callback<String>,
    pub on_close: Callback<()>,
    /// Further choices.
    #[prop_or_default]
    pub children: Html,
}

/// Asks who takes the second seat of a game for two.
#[component]
pub fn OtherPlayerDialog(
    OtherPlayerDialogProps { player, error, on_choose, on_close, children }: &OtherPlayerDialogProps,
) -> Html {
    let (records, typed) = (use_records(), use_state(String::new));
    let choose = |name: String| on_choose.reform(move |()| name.clone());
    let library = records.read();
    html! {
        <Dialog title={common::who_plays()} {on_close}>
            <div class="pills">
                for other in library.players().into_iter().filter(|other| other.id != *player) {
                    <Button label={other.name.clone()} on_press={choose(other.name.clone())} />
                }
                {children.clone()}
            </div>
            <Form class="actions" on_submit={choose((*typed).clone())}>
                <TextField id="other-name" label={common::their_name()} value={(*typed).clone()} on_change={setter(&typed)} />
                <button class="primary">{common::done()}</button>
            </Form>
            if let Some(error) = error {
                <Alert message={messages::name_error(*error)} />
            }
        </Dialog>
    }
}
