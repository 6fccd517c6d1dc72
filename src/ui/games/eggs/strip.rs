//! What stands in the strip under the field. Its height stays, so that the field does too.

use super::advice::Advice;
use super::layout::Layout;
use super::state::{Action, EggsState, Obstacle};
use super::{figures, words};
use crate::rules::Rules;
use crate::rules::eggs::Round;
use crate::text::eggs;
use crate::ui::play::{CoachCard, CoachWait, Speech};
use crate::ui::prelude::*;

pub fn strip(state: &EggsState, is_first_game: bool, on_action: &Callback<Action>) -> Html {
    let (round, layout) = (state.round(), state.layout());
    if let Some(hint) = hint(state, on_action) {
        let has_steps = state.hint().is_some_and(|hint| hint.steps().len() > 1);
        let on_next_step = has_steps.then(|| on_action.reform(|()| Action::Hint));
        return html! {
            <CoachCard on_close={on_action.reform(|()| Action::CloseCoach)} {on_next_step}>{hint}</CoachCard>
        };
    }
    let words = match state.obstacle {
        Some(Obstacle::TooDense(_)) => html! { <Alert message={eggs::too_dense()} /> },
        Some(Obstacle::NoDealer) => html! { <Alert message={eggs::no_dealer()} /> },
        Some(Obstacle::NotTheStart) => {
            html! { <div class="alert" role="alert">{how_to_begin(round, layout)}</div> }
        }
        None if round.field().is_some() && !round.has_begun() => {
            tip(how_to_begin(round, layout), is_first_game)
        }
        None if state.is_one_off && round.clicks().len() == 1 => {
            html! { <p role="status">{eggs::one_off()}</p> }
        }
        None if state.settings.shows_figures => return html! { <Figures figures={figures::live(round)} /> },
        None if is_first_game && round.has_begun() => eggs::about_numbers().into(),
        None if is_first_game => tip(eggs::goal().into(), true),
        None => return Html::default(),
    };
    html! { <Speech>{words}</Speech> }
}

fn hint(state: &EggsState, on_action: &Callback<Action>) -> Option<Html> {
    let Some(advice) = &state.advice else {
        return state.wants_first_hint.then(|| how_to_begin(state.round(), state.layout()));
    };
    Some(match advice.answer() {
        Some(hint) => Advice::of_hint(hint, state.presses, state.round(), state.layout()).view(),
        None => html! {
            <CoachWait has_failed={advice.has_failed()} on_ask_again={on_action.reform(|()| Action::AskAgain)} />
        },
    })
}

fn how_to_begin(round: &Round, layout: Layout) -> Html {
    match (round.marked_start(), round.field()) {
        (Some(start), _) => html! {
            <>{eggs::start_here()}<span class="unseen">{" "}{eggs::marked_at(words::place(layout, start))}</span></>
        },
        (None, Some(_)) => eggs::no_guarantee().into(),
        (None, None) => eggs::crack_any().into(),
    }
}

fn tip(goal: Html, teaches_controls: bool) -> Html {
    html! {
        <p class="tip">
            <b>{goal}</b>
            if teaches_controls {
                <span class="by-touch">{eggs::by_touch()}</span>
                <span class="by-mouse">{eggs::by_mouse()}</span>
            }
        </p>
    }
}
