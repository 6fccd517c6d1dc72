use super::state::Action;
use crate::rules::tanks::{Lineup, Model, Setup};
use crate::text::tanks;
use crate::ui::games::tanks::setup_choice::SetupChoice;
use crate::ui::games::tanks::{pictures, words};
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct EnemyChoiceProps {
    pub lineup: Lineup,
    pub setup: Setup,
    pub on_action: Callback<Action>,
}

/// The editor's dialog of who fights: the stage's enemies, and the difficulty and crew of a test.
#[component]
pub fn EnemyChoice(&EnemyChoiceProps { lineup, setup, ref on_action }: &EnemyChoiceProps) -> Html {
    html! {
        <Dialog title={tanks::enemies()} on_close={on_action.reform(|()| Action::CloseDialog)}>
            for model in Model::ENEMIES {
                <div class="enemy-count">
                    <span class="badge">{pictures::tank(model, 0)}{words::enemy(model)}</span>
                    <Slider
                        label={words::enemy(model)}
                        range={0..=Lineup::MOST_OF_A_MODEL}
                        value={lineup.count(model)}
                        on_change={on_action.reform(move |count| Action::ChooseEnemies(model, count))}
                    />
                    <b>{format::whole(lineup.count(model))}</b>
                </div>
            }
            <h3>{tanks::test_play()}</h3>
            <SetupChoice {setup} on_change={on_action.reform(Action::ChooseSetup)} />
        </Dialog>
    }
}
