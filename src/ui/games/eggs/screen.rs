use super::clock::Clock;
use super::field::{EggField, FieldInput};
use super::field_files::FieldFiles;
use super::help::help;
use super::looks::looks;
use super::mode_controls::{CustomField, dealing_choice};
use super::review::ReviewAction;
use super::state::{Action, EggsState, Obstacle};
use super::stopwatch::Stopwatch;
use super::strip::strip;
use super::tools::Tools;
use super::{field_settings, result, review_view};
use crate::browser::{input, page};
use crate::rules::Rules;
use crate::rules::eggs::{Round, Variant};
use crate::text::eggs;
use crate::ui::play::{
    Choosing, GameFrame, GameResult, ModeControls, Opened, PlayAction, PlayView, Records, ScreenHandle,
    lessons_hash, own_record, use_callback_of, use_coach, use_is_first_game, use_records, use_screen,
};
use crate::ui::prelude::*;
use gloo_timers::callback::Timeout;

#[component]
pub fn EggsScreen(opened: &Opened<Round>) -> Html {
    let screen = use_screen(|library| {
        EggsState::new(opened.open_game(), library, page::is_portrait(), page::is_hidden())
    });
    let state = screen.read();
    let shown = state.shown();
    let (records, on_input) = (use_records(), use_callback_of(&screen, Action::Field));
    let on_action = use_callback_of(&screen, |action| action);
    let on_play_action = use_callback_of(&screen, Action::Play);
    use_consultations(&screen);
    use_listeners(|| {
        let on = |name, action: fn() -> Action| {
            let screen = screen.clone();
            page::listen(name, move |_| screen.dispatch(action()))
        };
        let screen = screen.clone();
        vec![
            input::listen_to_keys(move |key, _| {
                match key.name.as_str() {
                    "h" | "H" if !key.is_repeat => screen.dispatch(Action::Hint),
                    "F2" if !key.is_repeat => screen.dispatch(Action::Play(PlayAction::NewGame)),
                    _ => return false,
                }
                true
            }),
            on("visibilitychange", || Action::Hidden(page::is_hidden())),
            on("resize", || Action::Portrait(page::is_portrait())),
        ]
    });
    let step_replay = screen.callback(|()| Action::Review(ReviewAction::Step));
    let review = state.review.as_ref();
    let pause = match review {
        Some(review) if !state.is_hidden => review.millis_to_next_click(state.round()),
        _ => None,
    };
    use_effect_with((review.map(|review| review.playback), pause), |&(_, pause)| {
        let timer = pause.map(|millis| Timeout::new(millis, move || step_replay.emit(())));
        || drop(timer)
    });

    let (game, play) = (&state.play.game, PlayView::of(&state.play, opened.game, on_play_action));
    let stopwatch = if review.is_some() { Stopwatch::new(shown.millis(), None) } else { state.stopwatch };
    let Variant { size, dealing } = shown.variant();
    let is_covered = game.is_at_stake() && state.is_hidden;
    let (rows, columns) = state.layout().rows_and_columns();
    let class = classes!(
        "eggs",
        (rows <= columns).then_some("squat"),
        review.map(|_| "reviewing"),
        state.settings.is_plain.then_some("plain")
    );
    let is_first_game = use_is_first_game(&play);
    let below = match (review, game.outcome()) {
        (Some(review), _) => html! {
            <>
                <div class="strip">{review_view::card(review, &shown, state.layout(), &on_action)}</div>
                {review_view::timeline(review, &on_action)}
            </>
        },
        (None, Some(outcome)) => {
            let summary = result::summary(&state, outcome, &play, &records.read(), &on_action);
            html! { <GameResult play={play.clone()} {summary} /> }
        }
        (None, None) => controls(&state, is_first_game, &on_action),
    };
    let zoom = |steps| on_input.reform(move |()| FieldInput::Zoom(steps));
    html! {
        <GameFrame
            play={play.clone()}
            {class}
            help={move |()| help(dealing)}
            mode_controls={mode_controls(&screen, &records)}
        >
            <div class="toolbar">
                <LiveFigure class="chip bones" label={eggs::bones()} value={format::whole(shown.bones_left())} />
                <IconButton icon="minus" label={common::zoom_out()} on_press={zoom(-1)} />
                <IconButton icon="restart" label={common::new_game()} on_press={play.sends(PlayAction::NewGame)} />
                <IconButton icon="plus" label={common::zoom_in()} on_press={zoom(1)} />
                <Clock {stopwatch} />
            </div>
            <div class={classes!("board", is_covered.then_some("covered"))}>
                <EggField
                    game={play.id}
                    layout={state.layout()}
                    looks={looks(&shown, &state.marks())}
                    pointed_at={state.pointed_at()}
                    cursor={state.cursor}
                    is_cursor_chosen={state.is_cursor_chosen}
                    settings={state.settings}
                    on_input={&on_input}
                />
            </div>
            <div class="below">{below}</div>
            <aside>{own_record(&play)}</aside>
            <p class="unseen" role="status">
                {(!game.is_over()).then(|| eggs::opened(shown.opened(), size.cells() - size.bones()))}
            </p>
        </GameFrame>
    }
}

#[hook]
fn use_consultations(screen: &ScreenHandle<EggsState>) {
    let (state, on_review) = (screen.read(), screen.callback(Action::Review));
    let review = state.review.as_ref();
    use_coach(state.dealing.as_ref(), screen.callback(Action::Dealt));
    use_coach(if review.is_none() { state.advice.as_ref() } else { None }, screen.callback(Action::Coached));
    use_coach(review.map(|review| &review.verdicts), on_review.reform(ReviewAction::Judged));
    use_coach(review.and_then(|review| review.odds.as_ref()), on_review.reform(ReviewAction::Counted));
}

fn controls(state: &EggsState, is_first_game: bool, on_action: &Callback<Action>) -> Html {
    html! {
        <>
            <div class="strip">{strip(state, is_first_game, on_action)}</div>
            if let Some(Obstacle::TooDense(_)) = state.obstacle {
                <Button
                    class="primary"
                    label={eggs::play_ordinary()}
                    on_press={on_action.reform(|()| Action::DealOrdinary)}
                />
            } else {
                <Tools tool={state.tool} on_choose={on_action.reform(Action::ChooseTool)}>
                    <Button label={common::hint()} on_press={on_action.reform(|()| Action::Hint)} />
                    if is_first_game {
                        <a class="button learn" href={lessons_hash(Round::GAME)}>{common::learn()}</a>
                    }
                </Tools>
            }
        </>
    }
}

fn mode_controls(screen: &ScreenHandle<EggsState>, records: &Records) -> ModeControls {
    let game = &screen.read().play.game;
    let can_export = game.state().field().is_some() && (game.is_over() || !game.counts());
    let on_export = can_export.then(|| screen.callback(|()| Action::Export));
    let (on_import, records) = (screen.callback(Action::Import), records.clone());
    let more = move |choosing| {
        html! { <><CustomField ..choosing /><FieldFiles on_import={&on_import} on_export={on_export.clone()} /></> }
    };
    let options = move |choosing: Choosing| {
        html! { <>{dealing_choice(&choosing)}{field_settings::choices(&records, choosing.player)}</> }
    };
    ModeControls { more: more.into(), options: options.into() }
}
