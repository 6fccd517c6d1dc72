//! The choice of difficulty, crew and first stage, or of the endless game.

use super::campaigns::Campaigns;
use super::setup_choice::SetupChoice;
use super::{editor_state, pictures, words};
use crate::records::{Address, Choice, Id};
use crate::rules::realtime::Run;
use crate::rules::tanks::{Battle, CAMPAIGN_STAGES, Course, GAME, Setup, Stage};
use crate::text::tanks;
use crate::ui::play::use_records;
use crate::ui::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WaysToPlayProps {
    pub player: Id,
    pub setup: Setup,
    pub on_choose: Callback<Choice<Run<Battle>>>,
}

#[component]
pub fn WaysToPlay(&WaysToPlayProps { player, setup, ref on_choose }: &WaysToPlayProps) -> Html {
    let (records, chosen) = (use_records(), use_state(|| Setup { is_endless: false, ..setup }));
    let campaigns = use_memo(player, |&player| Campaigns::of(&records.read(), player));
    let setup = *chosen;
    let play_from = on_choose.reform(move |stage| {
        Choice::Start(setup, Run::<Battle>::deal_on(Course::Campaign(stage), &mut records.read().host.dice()))
    });
    let card = |number: u32| {
        let face = html! {
            <>{pictures::map(&Stage::campaign(number))}{format!("{number}. {}", words::stage_name(number))}</>
        };
        html! {
            if number <= campaigns.unlocked() {
                <button type="button" onclick={play_from.reform(move |_| number)}>
                    {face}
                    if let Some(points) = campaigns.best(setup, number) {
                        <small>{common::best(format::whole(points))}</small>
                    }
                </button>
            } else {
                <div class="locked">{face}<small>{tanks::locked()}</small></div>
            }
        }
    };
    let endless = move |()| Choice::Variant(Setup { is_endless: true, ..setup });
    html! {
        <>
            <SetupChoice {setup} on_change={setter(&chosen)} />
            <div class="actions">
                <Button class="primary" label={common::play()} on_press={play_from.reform(|()| 1)} />
                <Button
                    label={tanks::endless()}
                    on_press={on_choose.reform(endless)}
                />
            </div>
            <h3 id="stages">{tanks::first_stage()}</h3>
            <div class="stages" role="group" aria-labelledby="stages">
                // One locked stage says enough of the rest.
                for number in 1..=CAMPAIGN_STAGES.min(campaigns.unlocked() + 1) {
                    {card(number)}
                }
            </div>
            <a class="button" href={Address::page(editor_state::PAGE).hash(GAME)}>{tanks::editor()}</a>
        </>
    }
}
