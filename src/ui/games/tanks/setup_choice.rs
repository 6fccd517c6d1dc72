use super::{pictures, words};
use crate::rules::tanks::{Crew, Difficulty, Model, Setup};
use crate::text::tanks;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SetupChoiceProps {
    pub setup: Setup,
    pub on_change: Callback<Setup>,
}

/// The crew and the difficulty, by picture.
#[component]
pub fn SetupChoice(&SetupChoiceProps { setup, ref on_change }: &SetupChoiceProps) -> Html {
    let toggle = |chosen: Setup, picture: Html, name: &'static str| {
        html! {
            <button type="button" aria-pressed={(chosen == setup).to_string()} onclick={on_change.reform(move |_| chosen)}>
                <span>{picture}</span>{name}
            </button>
        }
    };
    html! {
        <div class="setup">
            <div role="group" aria-label={common::players()}>
                for crew in Crew::ALL {
                    {toggle(Setup { crew, ..setup }, crew_picture(crew), words::crew(crew))}
                }
            </div>
            <div role="group" aria-label={tanks::difficulty()}>
                for difficulty in Difficulty::ALL {
                    {toggle(Setup { difficulty, ..setup }, enemies(difficulty), words::difficulty(difficulty))}
                }
            </div>
        </div>
    }
}

fn crew_picture(crew: Crew) -> Html {
    let second = match crew {
        Crew::One => Html::default(),
        Crew::Two => pictures::tank(Model::Player, 1),
        Crew::Ally => html! { <Bull /> },
    };
    html! { <>{pictures::tank(Model::Player, 0)}{second}</> }
}

/// One more for each step up.
fn enemies(difficulty: Difficulty) -> Html {
    let models = [Model::Basic, Model::Power, Model::Armour];
    models[..=difficulty as usize].iter().map(|&model| pictures::tank(model, 0)).collect()
}
