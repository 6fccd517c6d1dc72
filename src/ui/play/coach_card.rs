use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn CoachCard(on_close: &Callback<()>, children: &Html) -> Html {
    html! {
        <section class="card coach" aria-label={common::coach()}>
            <div class="stack" aria-live="polite">{children.clone()}</div>
            <IconButton icon="close" label={common::close()} on_press={on_close} />
        </section>
    }
}

/// Stands in for an answer that has not come.
#[autoprops]
#[component]
pub fn CoachWait(has_failed: bool, on_ask_again: &Callback<()>) -> Html {
    html! {
        <div class="stack">
            if has_failed {
                <Alert message={common::coach_failed()} />
                <Button class="pill" label={common::retry()} on_press={on_ask_again} />
            } else {
                <p class="soft">{common::thinking()}</p>
            }
        </div>
    }
}
