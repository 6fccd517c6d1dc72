use crate::{
    rules::blocks::Variant,
    text::blocks,
    ui::widgets::{Alert, Button, Form, TextField, read_number, setter},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WaysToPlayProps {
    pub current: Variant,
    pub on_choose: Callback<Variant>,
}

#[component]
pub fn WaysToPlay(WaysToPlayProps { current, on_choose }: &WaysToPlayProps) -> Html {
    let level = use_state(|| if let Variant::Marathon(level) = *current { level } else { 1 }.to_string());
    let refusal = use_state(|| None::<String>);
    let play_marathon = {
        let (level, refusal, on_choose) = (level.clone(), refusal.clone(), on_choose.clone());
        move |()| match read_number(&level, blocks::starting_level(), Variant::STARTING_LEVELS) {
            Ok(level) => on_choose.emit(Variant::Marathon(level)),
            Err(message) => refusal.set(Some(message)),
        }
    };
    let others = [
        (blocks::sprint(), Variant::Sprint),
        (blocks::attack(), Variant::Attack),
        (blocks::practice(), Variant::Practice),
    ];
    // The button first: the dialog focuses it, and a field would raise a phone's keyboard.
    html! {
        <>
            <Form class="actions" on_submit={play_marathon}>
                <button class="primary">{blocks::marathon()}</button>
                <TextField id="level" label={blocks::starting_level()} value={(*level).clone()} on_change={setter(&level)} is_numeric=true />
            </Form>
            if let Some(message) = (*refusal).clone() {
                <Alert {message} />
            }
            for (label, variant) in others {
                <Button {label} on_press={on_choose.reform(move |()| variant)} />
            }
        </>
    }
}
