//! The strip under the field. Whatever it holds, its height stays, so that the field does too.

use super::field::FieldInput;
use super::state::{Action, EggsState, Obstacle};
use super::{figures, words};
use crate::rules::Rules;
use crate::text::eggs;
use crate::ui::prelude::*;

pub fn strip(state: &EggsState, is_first_game: bool, on_action: &Callback<Action>) -> Html {
    let (round, layout) = (state.round(), state.layout());
    let content = match state.obstacle {
        Some(Obstacle::TooDense(_)) => {
            return html! {
                <div class="strip">
                    <Alert message={eggs::too_dense()} />
                    <Button
                        class="primary"
                        label={eggs::play_ordinary()}
                        on_press={on_action.reform(|()| Action::DealOrdinary)}
                    />
                </div>
            };
        }
        Some(Obstacle::NoDealer) => html! { <Alert message={eggs::no_dealer()} /> },
        Some(Obstacle::NotTheStart) => html! { <Alert message={words::how_to_begin(round, layout)} /> },
        None if round.field().is_some() && !round.has_begun() => {
            tip(words::how_to_begin(round, layout), is_first_game)
        }
        None if state.settings.shows_figures => html! { <Figures figures={figures::live(round)} /> },
        None if is_first_game && round.has_begun() => html! { <p class="lesson">{eggs::lesson()}</p> },
        None if is_first_game => tip(eggs::goal().into(), true),
        None => Html::default(),
    };
    html! {
        <div class="strip">
            <div class="news">{content}</div>
            <IconButton
                icon="minus"
                label={common::zoom_out()}
                on_press={on_action.reform(|()| Action::Field(FieldInput::Zoom(-1)))}
            />
            <IconButton
                icon="plus"
                label={common::zoom_in()}
                on_press={on_action.reform(|()| Action::Field(FieldInput::Zoom(1)))}
            />
        </div>
    }
}

fn tip(goal: String, teaches_controls: bool) -> Html {
    html! {
        <p class="lesson">
            <b>{goal}</b>
            if teaches_controls {
                <span class="by-touch">{eggs::by_touch()}</span>
                <span class="by-mouse">{eggs::by_mouse()}</span>
            }
        </p>
    }
}
