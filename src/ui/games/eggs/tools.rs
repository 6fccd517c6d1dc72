use super::state::{Action, Tool};
use crate::text::eggs;
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn Tools(tool: &Tool, on_action: &Callback<Action>) -> Html {
    let choose = |tool| on_action.reform(move |()| Action::ChooseTool(tool));
    html! {
        <div class="tools">
            <div class="choice" role="group" aria-label={eggs::tool()}>
                <Toggle
                    class="hammer"
                    label={eggs::crack()}
                    is_on={*tool == Tool::Hammer}
                    on_press={choose(Tool::Hammer)}
                />
                <Toggle
                    class="flagger"
                    label={eggs::flag()}
                    is_on={*tool == Tool::Flag}
                    on_press={choose(Tool::Flag)}
                />
            </div>
            <Button label={common::hint()} on_press={on_action.reform(|()| Action::Hint)} />
        </div>
    }
}
