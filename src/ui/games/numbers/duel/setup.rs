use super::words;
use crate::rules::numbers::duel::{Level, Opponent};
use crate::text::numbers;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RivalChoiceProps {
    pub chosen: Opponent,
    pub on_choose: Callback<Opponent>,
}

#[component]
pub fn RivalChoice(&RivalChoiceProps { chosen, ref on_choose }: &RivalChoiceProps) -> Html {
    let label = |opponent| {
        if let Opponent::Computer(level) = opponent { words::level(level) } else { numbers::a_friend() }
    };
    let description = match chosen {
        Opponent::Computer(Level::Easy) => numbers::about_easy(),
        Opponent::Computer(Level::Careful) => numbers::about_careful(),
        Opponent::Computer(Level::Perfect) => numbers::about_perfect(),
        Opponent::Friend => numbers::about_friend(),
    };
    html! {
        <div class="rival-choice">
            <ToggleRow label={numbers::your_rival()}>
                for opponent in Opponent::ALL {
                    <Toggle
                        label={label(opponent)}
                        is_on={opponent == chosen}
                        on_press={on_choose.reform(move |()| opponent)}
                    />
                }
            </ToggleRow>
            <p class="soft">{description}</p>
        </div>
    }
}
