use crate::browser::input::cells::Gesture;
use crate::rules::eggs::{Action, Cell};
use crate::text::eggs;
use crate::ui::prelude::*;

/// What a tap on an egg does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Hammer,
    Flag,
}

impl Tool {
    /// What a gesture does with this tool in hand, and to which of the cells.
    pub fn click_of(self, gesture: Gesture, cells: &[Cell]) -> Option<(Action, usize)> {
        let cell = gesture.cell()?;
        let is_number = matches!(cells.get(cell)?, Cell::Open(_));
        let action = match gesture {
            // On a number the right button may be the first half of a chord, so only its release counts.
            Gesture::Flag(_) | Gesture::Hold(_) if !is_number => Action::Flag,
            Gesture::RightRelease(_) if is_number => Action::Flag,
            Gesture::Chord(_) => Action::Chord,
            Gesture::Use(_) if is_number => Action::Chord,
            Gesture::Use(_) if self == Tool::Flag => Action::Flag,
            Gesture::Use(_) => Action::Crack,
            _ => return None,
        };
        Some((action, cell))
    }
}

#[autoprops]
#[component]
pub fn Tools(
    tool: &Tool,
    on_choose: &Callback<Tool>,
    /// Further buttons, such as Hint.
    #[prop_or_default]
    children: &Html,
) -> Html {
    let choose = |tool| on_choose.reform(move |()| tool);
    html! {
        <div class="tools">
            <div class="choice" role="group" aria-label={eggs::tool()}>
                <Toggle
                    class="hammer"
                    label={eggs::crack()}
                    is_on={*tool == Tool::Hammer}
                    on_press={choose(Tool::Hammer)}
                />
                <Toggle class="flagger" label={eggs::flag()} is_on={*tool == Tool::Flag} on_press={choose(Tool::Flag)} />
            </div>
            {children.clone()}
        </div>
    }
}
