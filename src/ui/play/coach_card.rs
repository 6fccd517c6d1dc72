//! The bull, who speaks under a board.

use crate::ui::prelude::*;

/// What the coach was asked for.
#[autoprops]
#[component]
pub fn CoachCard(
    on_close: &Callback<()>,
    /// For an answer in steps. Its button takes the bull's place, where no long step can hide it.
    #[prop_or_default]
    on_next_step: &Option<Callback<()>>,
    children: &Html,
) -> Html {
    html! {
        <section class="speech coach" aria-label={common::coach()}>
            if let Some(on_press) = on_next_step {
                <div class="next-step"><IconButton icon="next" label={common::next_step()} {on_press} /></div>
            } else {
                <Bull />
            }
            <div class="bubble" tabindex="0" aria-live="polite">{children.clone()}</div>
            <IconButton icon="close" label={common::close()} on_press={on_close} />
        </section>
    }
}

/// What he says unasked: a prompt, a tip or a refusal.
#[autoprops]
#[component]
pub fn Speech(children: &Html) -> Html {
    html! { <div class="speech"><Bull /><div class="bubble">{children.clone()}</div></div> }
}

/// Stands in for an answer that has not come.
#[autoprops]
#[component]
pub fn CoachWait(has_failed: bool, on_ask_again: &Callback<()>) -> Html {
    html! {
        <div class="stack">
            if has_failed {
                <Alert message={common::coach_failed()} />
                <Button label={common::retry()} on_press={on_ask_again} />
            } else {
                <p class="soft">{common::thinking()}</p>
            }
        </div>
    }
}
