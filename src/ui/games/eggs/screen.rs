use super::{
    advice,
    clock::Clock,
    field::use_field,
    looks::looks,
    result::EggsResult,
    state::{Action, EggsState, Obstacle},
    stopwatch::Stopwatch,
    tools::Tools,
    ways_to_play::WaysToPlay,
    words,
};
use crate::{
    browser::page,
    rules::{Rules, eggs::Round},
    text::{common, eggs, format},
    ui::{
        play::{
            CoachCard, CoachWait, GameFrame, ModeButton, Opened, OwnRecord, PlayAction, PlayView, ReplayBar,
            ScreenHandle, use_callback_of, use_coach, use_is_first_game, use_screen,
        },
        widgets::{Alert, Button, IconButton, LiveFigure, use_listeners},
    },
};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

type Handle = ScreenHandle<EggsState>;

#[component]
pub fn EggsScreen(opened: &Opened<Round>) -> Html {
    let screen = use_screen(|library| {
        EggsState::new(opened.open_game(), library, page::is_portrait(), page::is_hidden())
    });
    let state = screen.read();
    let shown = state.shown();
    let field = use_field(&screen, looks(&state, &shown));
    let on_action = use_callback_of(&screen, |action| action);
    let on_play_action = use_callback_of(&screen, Action::Play);
    use_coach(state.advice.as_ref(), screen.callback(Action::Coached));
    use_listeners(|| {
        let on = |name, action: fn() -> Action| {
            let screen = screen.clone();
            page::listen(name, move |_| screen.dispatch(action()))
        };
        vec![
            on("visibilitychange", || Action::Hidden(page::is_hidden())),
            on("resize", || Action::Portrait(page::is_portrait())),
        ]
    });
    let step_replay = screen.callback(|()| Action::ReplayStep);
    use_effect_with((state.playback, state.replay_pause()), |&(_, pause)| {
        let timer = pause.map(|millis| Timeout::new(millis, move || step_replay.emit(())));
        || drop(timer)
    });

    let (game, play) = (&state.play.game, PlayView::of(&state.play, opened.game, on_play_action));
    let can_export = game.state().field().is_some() && (game.is_over() || !game.counts());
    let ways_to_play = html! {
        <WaysToPlay
            current={shown.variant()}
            on_choose={screen.callback(Action::Choose)}
            on_import={play.on_action.reform(PlayAction::GoTo)}
            on_export={can_export.then(|| screen.callback(|()| Action::Export))}
        />
    };
    let stopwatch =
        if state.playback.is_some() { Stopwatch::new(shown.millis(), None) } else { state.stopwatch };
    let (size, is_covered) = (shown.variant().size, game.is_at_stake() && state.is_hidden);
    let is_crowded = play.hinted || game.is_over() || state.advice.is_some() || state.wants_first_hint;
    let class = classes!(
        "eggs",
        (play.hinted && !game.is_over()).then_some("hinted"),
        is_crowded.then_some("crowded")
    );
    let is_first_game = use_is_first_game(&play);
    html! {
        <GameFrame play={play.clone()} {class} {ways_to_play}>
            <div class="toolbar">
                <LiveFigure class="chip bones" label={eggs::bones()} value={format::whole(shown.bones_left())} />
                <ModeButton play={play.clone()} />
                <IconButton icon="restart" label={common::new_game()} on_press={play.sends(PlayAction::NewGame)} />
                <Clock {stopwatch} />
            </div>
            <div class={classes!("board", is_covered.then_some("covered"))}>
                <div id="eggs" ref={field} role="grid" aria-label={eggs::eggs()} />
            </div>
            <aside>
                {coach(&screen)}
                <OwnRecord game={play.game} player={play.viewer} mode={play.mode.clone()} />
            </aside>
            <div class="below">{below(&screen, play, is_first_game, on_action)}</div>
            <p class="unseen" role="status">
                {(!game.is_over()).then(|| eggs::opened(shown.opened(), size.cells() - size.bones()))}
            </p>
        </GameFrame>
    }
}

fn coach(screen: &Handle) -> Html {
    let state = screen.read();
    let content = match &state.advice {
        _ if state.play.game.is_over() => return Html::default(),
        Some(advice) => match advice.answer() {
            Some(hint) => html! { <p>{advice::sentence(hint, state.round(), state.layout())}</p> },
            None => html! {
                <CoachWait has_failed={advice.has_failed()} on_ask_again={screen.callback(|()| Action::AskAgain)} />
            },
        },
        None if state.wants_first_hint => {
            html! { <p>{words::how_to_begin(state.round(), state.layout())}</p> }
        }
        None => return Html::default(),
    };
    html! { <CoachCard on_close={screen.callback(|()| Action::CloseCoach)}>{content}</CoachCard> }
}

fn below(screen: &Handle, play: PlayView, is_first_game: bool, on_action: Callback<Action>) -> Html {
    let state = screen.read();
    let (round, layout) = (state.round(), state.layout());
    if let Some(playback) = state.playback {
        let on_close = screen.callback(|()| Action::ShowReplay(false));
        return html! { <ReplayBar {playback} on_action={screen.callback(Action::Replay)} {on_close} /> };
    }
    if let Some(outcome) = state.play.game.outcome() {
        let verdict = state.advice.as_ref().map(|advice| match advice.answer() {
            Some(hint) => advice::sentence(hint, round, layout),
            None if advice.has_failed() => common::coach_failed().into(),
            None => common::thinking().into(),
        });
        let on_replay = (!round.clicks().is_empty()).then(|| screen.callback(|()| Action::ShowReplay(true)));
        return html! { <EggsResult {play} {outcome} {verdict} {on_replay} /> };
    }
    html! {
        <div class="stack">
            if let Some(Obstacle::TooDense(_)) = state.obstacle {
                <Alert message={eggs::too_dense()} />
                <Button class="primary" label={eggs::play_ordinary()} on_press={screen.callback(|()| Action::DealOrdinary)} />
            } else if state.obstacle == Some(Obstacle::NotTheStart) {
                <Alert message={words::how_to_begin(round, layout)} />
            } else if round.field().is_some() && !round.has_begun() {
                <p class="soft">{words::how_to_begin(round, layout)}</p>
            }
            if is_first_game && !play.hinted {
                {lesson(round.has_begun())}
            }
            <Tools tool={state.tool} {on_action} />
        </div>
    }
}

/// The rule takes the goal's place, so that the field stays where it is.
fn lesson(has_begun: bool) -> Html {
    html! {
        <p class="lesson">
            if has_begun {
                <span>{eggs::lesson()}</span>
            } else {
                <b>{eggs::goal()}</b>
                <span class="by-touch">{eggs::by_touch()}</span>
                <span class="by-mouse">{eggs::by_mouse()}</span>
            }
        </p>
    }
}
