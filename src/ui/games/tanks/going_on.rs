//! The ways back into a stage that was lost.

use crate::records::{Choice, Kind, OpenGame, Owner};
use crate::rules::Rules;
use crate::rules::realtime::Run;
use crate::rules::tanks::{Battle, Course, Setup};
use crate::text::tanks;
use crate::ui::play::realtime::Command;
use crate::ui::play::use_records;
use crate::ui::prelude::*;

/// Whether a finished game can be gone back into.
pub fn has_lost_stage(game: &OpenGame<Run<Battle>>) -> bool {
    game.record().has_moves() && !game.state().world().breakdown().has_cleared
}

pub fn actions(
    game: &OpenGame<Run<Battle>>,
    on_command: Callback<Command>,
    on_restart: Callback<Choice<Run<Battle>>>,
) -> Html {
    let (battle, setup) = (game.state().world(), game.state().variant());
    let practise = |moment| on_command.reform(move |()| Command::PractiseFrom(moment));
    let is_own_campaign =
        game.record().kind == Kind::Regular && game.owner() == Owner::Viewer && !setup.is_endless;
    html! {
        if has_lost_stage(game) {
            // A campaign may begin at any stage reached, so this go counts and can unlock the next.
            if let Some(stage) = battle.stage && is_own_campaign {
                <RetryCampaign {setup} {stage} on_choose={on_restart} />
            } else {
                <Button label={tanks::retry_stage()} on_press={practise(battle.stage_began)} />
            }
            <Button label={common::play_from_here()} on_press={practise(battle.moment_before_end())} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct RetryCampaignProps {
    setup: Setup,
    stage: u32,
    on_choose: Callback<Choice<Run<Battle>>>,
}

#[component]
fn RetryCampaign(&RetryCampaignProps { setup, stage, ref on_choose }: &RetryCampaignProps) -> Html {
    let records = use_records();
    let on_press = on_choose.reform(move |()| {
        Choice::Start(setup, Run::<Battle>::deal_on(Course::Campaign(stage), &mut records.read().host.dice()))
    });
    html! { <Button label={tanks::retry_stage()} {on_press} /> }
}
