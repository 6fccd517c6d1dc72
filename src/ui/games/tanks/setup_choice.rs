use super::words;
use crate::rules::tanks::{Crew, Difficulty, Setup};
use crate::text::tanks;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SetupChoiceProps {
    pub setup: Setup,
    pub on_change: Callback<Setup>,
}

/// The difficulty and the crew.
#[component]
pub fn SetupChoice(&SetupChoiceProps { setup, ref on_change }: &SetupChoiceProps) -> Html {
    let with_difficulty = move |index: usize| Setup { difficulty: Difficulty::ALL[index], ..setup };
    html! {
        <div class="actions">
            <Select
                id="difficulty"
                label={tanks::difficulty()}
                options={Vec::from(Difficulty::ALL.map(words::difficulty).map(String::from))}
                selected={setup.difficulty as usize}
                on_change={on_change.reform(with_difficulty)}
            />
            <Select
                id="crew"
                label={common::players()}
                options={Vec::from(Crew::ALL.map(words::crew).map(String::from))}
                selected={setup.crew as usize}
                on_change={on_change.reform(move |index: usize| Setup { crew: Crew::ALL[index], ..setup })}
            />
        </div>
    }
}
