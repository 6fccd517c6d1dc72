//! The choice of difficulty, crew and first stage.

use super::{editor_state, words};
use crate::{
    records::{Address, Choice, Id, Kind, Library},
    rules::{
        Game,
        realtime::Run,
        tanks::{Battle, CAMPAIGN_STAGES, Course, Crew, Difficulty, Setup},
    },
    text::{common, tanks},
    ui::{
        play::use_records,
        widgets::{Form, Select, setter},
    },
};
use yew::prelude::*;

const GAME: Game = Game::of::<Run<Battle>>();

#[derive(PartialEq, Properties)]
pub struct WaysToPlayProps {
    pub player: Id,
    pub setup: Setup,
    pub course: Course,
    /// In the player's own campaign that is under way.
    pub stage_reached: Option<u32>,
    pub on_choose: Callback<Choice<Run<Battle>>>,
}

#[component]
pub fn WaysToPlay(props: &WaysToPlayProps) -> Html {
    let records = use_records();
    let furthest = furthest_stage(&records.read(), props.player).max(props.stage_reached);
    let furthest = furthest.unwrap_or(1).min(CAMPAIGN_STAGES);
    let difficulty = use_state(|| props.setup.difficulty);
    let crew = use_state(|| props.setup.crew);
    let stage =
        use_state(|| if let Course::Campaign(first) = props.course { first.min(furthest) } else { 1 });
    let on_submit = {
        let (difficulty, crew, stage) = (difficulty.clone(), crew.clone(), stage.clone());
        props.on_choose.reform(move |()| {
            let start = Run::<Battle>::deal_on(Course::Campaign(*stage), &mut records.read().host.dice());
            Choice::Start(Setup { difficulty: *difficulty, crew: *crew }, start)
        })
    };
    html! {
        <Form {on_submit}>
            <Select
                id="difficulty"
                label={tanks::difficulty()}
                options={Vec::from(Difficulty::ALL.map(words::difficulty).map(String::from))}
                selected={*difficulty as usize}
                on_change={setter(&difficulty).reform(|index: usize| Difficulty::ALL[index])}
            />
            <Select
                id="crew"
                label={common::players()}
                options={Vec::from(Crew::ALL.map(words::crew).map(String::from))}
                selected={*crew as usize}
                on_change={setter(&crew).reform(|index: usize| Crew::ALL[index])}
            />
            <Select
                id="stage"
                label={tanks::first_stage()}
                options={(1..=furthest).map(|number| format!("{number}. {}", words::stage_name(number))).collect::<Vec<_>>()}
                selected={*stage as usize - 1}
                on_change={setter(&stage).reform(|index| index as u32 + 1)}
            />
            <button class="primary">{common::play()}</button>
            <a class="button" href={Address::page(editor_state::PAGE).hash(GAME)}>{tanks::editor()}</a>
        </Form>
    }
}

/// In the player's own finished campaigns.
fn furthest_stage(library: &Library, player: Id) -> Option<u32> {
    let career = library.career(player, GAME);
    let campaigns = career.modes.iter().filter(|tally| tally.kind == Kind::Regular);
    campaigns
        .filter_map(|tally| library.stats::<Run<Battle>>(player, &tally.mode(GAME)).totals.furthest_stage)
        .max()
}
