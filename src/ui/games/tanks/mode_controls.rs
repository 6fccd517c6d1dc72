//! The choice of a first stage, and of difficulty and crew.

use super::campaigns::Campaigns;
use super::setup_choice::SetupChoice;
use super::{pictures, words};
use crate::browser::host::HOST;
use crate::records::{Choice, Id};
use crate::rules::realtime::Run;
use crate::rules::tanks::{Battle, CAMPAIGN_STAGES, Course, Setup, Stage};
use crate::text::tanks;
use crate::ui::play::{Choosing, ModeControls, use_records};
use crate::ui::prelude::*;

pub fn campaign_from(setup: Setup, stage: u32) -> Choice<Run<Battle>> {
    Choice::Start(setup, Run::<Battle>::deal_on(Course::Campaign(stage), &mut HOST.dice()))
}

pub fn controls(on_choose: &Callback<Choice<Run<Battle>>>) -> ModeControls {
    let on_choose = on_choose.clone();
    let more = move |Choosing { player, variant, .. }| {
        let setup = Setup { is_endless: false, ..variant.parse().unwrap_or_default() };
        html! { <FirstStages {player} {setup} on_choose={on_choose.reform(move |stage| campaign_from(setup, stage))} /> }
    };
    let options = |choosing: Choosing| {
        let setup: Setup = choosing.variant.parse().unwrap_or_default();
        html! { <SetupChoice {setup} on_change={choosing.on_change.reform(|setup: Setup| setup.to_string())} /> }
    };
    ModeControls { more: more.into(), options: options.into() }
}

#[derive(PartialEq, Properties)]
struct FirstStagesProps {
    player: Id,
    setup: Setup,
    on_choose: Callback<u32>,
}

#[component]
fn FirstStages(&FirstStagesProps { player, setup, ref on_choose }: &FirstStagesProps) -> Html {
    let records = use_records();
    let campaigns = use_memo(player, |&player| Campaigns::of(&records.read(), player));
    let card = |number: u32| {
        let name = format!("{number}. {}", words::stage_name(number));
        let face = html! { <>{pictures::map(&Stage::campaign(number))}{name}</> };
        html! {
            if number <= campaigns.unlocked() {
                <button type="button" onclick={on_choose.reform(move |_| number)}>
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
    html! {
        <>
            <h3 id="stages">{tanks::first_stage()}</h3>
            <div class="stages" role="group" aria-labelledby="stages">
                // One locked stage says enough of the rest.
                for number in 1..=CAMPAIGN_STAGES.min(campaigns.unlocked() + 1) {
                    {card(number)}
                }
            </div>
        </>
    }
}
