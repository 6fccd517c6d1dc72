use crate::{
    text::common,
    ui::widgets::{Alert, Button, IconButton},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CoachCardProps {
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn CoachCard(CoachCardProps { on_close, children }: &CoachCardProps) -> Html {
    html! {
        <section class="card coach" aria-label={common::coach()}>
            <div class="stack" aria-live="polite">{children.clone()}</div>
            <IconButton icon="close" label={common::close()} on_press={on_close} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct CoachWaitProps {
    pub has_failed: bool,
    pub on_ask_again: Callback<()>,
}

/// Stands in for an answer that has not come.
#[component]
pub fn CoachWait(CoachWaitProps { has_failed, on_ask_again }: &CoachWaitProps) -> Html {
    html! {
        <div class="stack">
            if *has_failed {
                <Alert message={common::coach_failed()} />
                <Button class="pill" label={common::ask_again()} on_press={on_ask_again} />
            } else {
                <p class="soft">{common::thinking()}</p>
            }
        </div>
    }
}
