use super::state::{Action, PAGE, StagesState};
use crate::records::Address;
use crate::rules::tanks::{CAMPAIGN_STAGES, Setup, Stage, Star, par_seconds};
use crate::text::tanks;
use crate::ui::games::tanks::setup_choice::SetupChoice;
use crate::ui::games::tanks::stars::Campaigns;
use crate::ui::games::tanks::{help, pictures, words};
use crate::ui::play::{Destination, PageHeader, PageProps, use_records, use_screen};
use crate::ui::prelude::*;

#[component]
pub fn StageMap(&PageProps { game, player }: &PageProps) -> Html {
    let (screen, records) = (use_screen(|library| StagesState::open(library, player)), use_records());
    let (state, library) = (screen.read(), records.read());
    let campaigns = Campaigns::of(&library, player);
    let (setup, chosen) = (state.setup, state.chosen(&campaigns));
    let (unlocked, next) = (campaigns.unlocked(), campaigns.next(setup));
    let can_continue = state.can_continue(&library);
    let card = |number: u32| {
        let (won, is_locked) = (campaigns.stars(setup, number), number > unlocked);
        let standing = if is_locked { tanks::locked().into() } else { tanks::stars_count(won.len()) };
        html! {
            <button
                type="button"
                aria-label={format!("{}: {standing}", words::numbered_stage(number))}
                aria-pressed={(number == chosen).to_string()}
                aria-current={(Some(number) == next).then_some("step")}
                disabled={is_locked}
                onclick={screen.callback(move |_| Action::ChooseStage(number))}
            >
                {pictures::map(&Stage::campaign(number))}
                <b class="stage-number">{number}</b>
                if Some(number) == next {
                    <span class="next-stage">{tanks::next_stage()}</span>
                }
                if is_locked {
                    <Icon name="lock" />
                } else {
                    {pictures::stars(&won)}
                }
            </button>
        }
    };
    html! {
        <div class="screen stage-map" data-game={game.info.home}>
            <PageHeader
                {game}
                {player}
                name={tanks::stages()}
                mode={Destination::Page(PAGE)}
                help={|()| help::of_stages()}
            />
            <SetupChoice {setup} on_change={screen.callback(Action::ChooseSetup)} />
            <ol class="stages" aria-label={tanks::stages()}>
                for number in 1..=CAMPAIGN_STAGES {
                    <li>{card(number)}</li>
                }
            </ol>
            <div class="chosen-stage pinned">
                {goals(&campaigns, setup, chosen)}
                <div class="actions">
                    <Button
                        class={(!can_continue).then_some("primary")}
                        label={tanks::play_stage(chosen)}
                        on_press={screen.callback(|()| Action::Play)}
                    />
                    if can_continue {
                        <a class="button primary" href={game.hash(&Address::Current)}>{common::go_on()}</a>
                    }
                </div>
            </div>
        </div>
    }
}

/// What each star of a stage asks for.
fn goals(campaigns: &Campaigns, setup: Setup, stage: u32) -> Html {
    let goal = |star| {
        let is_won = campaigns.has(setup, stage, star);
        html! {
            <li>
                <Stars label={if is_won { tanks::star_won() } else { tanks::star_open() }} are_won={vec![is_won]} />
                {words::star(star, par_seconds(stage, setup.difficulty))}
            </li>
        }
    };
    html! {
        <>
            <h2>
                {words::stage_name(stage)}
                if let Some(points) = campaigns.best(setup, stage) {
                    <small>{common::best(format::whole(points))}</small>
                }
            </h2>
            <ul class="goals">{for Star::ALL.map(goal)}</ul>
        </>
    }
}
