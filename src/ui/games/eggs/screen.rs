use super::advice::{self, Advice};
use super::clock::Clock;
use super::field::EggField;
use super::looks::looks;
use super::result::EggsResult;
use super::review::ReviewAction;
use super::state::{Action, EggsState};
use super::stopwatch::Stopwatch;
use super::strip::strip;
use super::tools::Tools;
use super::ways_to_play::WaysToPlay;
use super::{field_settings, review_view, words};
use crate::browser::{input, page};
use crate::rules::Rules;
use crate::rules::eggs::Round;
use crate::text::eggs;
use crate::ui::play::{
    CoachCard, CoachWait, GameFrame, ModeButton, Opened, PlayAction, PlayView, ScreenHandle, own_record,
    use_callback_of, use_coach, use_is_first_game, use_records, use_screen,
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
    let can_export = game.state().field().is_some() && (game.is_over() || !game.counts());
    let ways_to_play = html! {
        <>
            <WaysToPlay
                current={state.chosen_variant}
                on_choose={screen.callback(Action::Choose)}
                on_import={screen.callback(Action::Import)}
                on_export={can_export.then(|| screen.callback(|()| Action::Export))}
            />
            {field_settings::choices(&records, play.viewer)}
        </>
    };
    let stopwatch = if review.is_some() { Stopwatch::new(shown.millis(), None) } else { state.stopwatch };
    let (size, is_covered) = (shown.variant().size, game.is_at_stake() && state.is_hidden);
    let coach = coach(&state, &shown, &on_action);
    let class = classes!(
        "eggs",
        coach.is_some().then_some("coached"),
        review.map(|_| "reviewing"),
        state.settings.is_plain.then_some("plain")
    );
    let is_first_game = use_is_first_game(&play);
    html! {
        <GameFrame
            play={play.clone()}
            {class}
            help={html! { <Paragraphs texts={eggs::help()} /> }}
            {ways_to_play}
        >
            <div class="toolbar">
                <LiveFigure
                    class="chip bones"
                    label={eggs::bones()}
                    value={format::whole(shown.bones_left())}
                />
                <ModeButton play={play.clone()} />
                <IconButton
                    icon="restart"
                    label={common::new_game()}
                    on_press={play.sends(PlayAction::NewGame)}
                />
                <Clock {stopwatch} />
            </div>
            <div class={classes!("board", is_covered.then_some("covered"))}>
                <EggField
                    layout={state.layout()}
                    looks={looks(&shown, &state.marks())}
                    pointed_at={state.pointed_at()}
                    cursor={state.cursor}
                    is_cursor_chosen={state.is_cursor_chosen}
                    settings={state.settings}
                    {on_input}
                />
            </div>
            <aside>
                {coach}
                {own_record(&play)}
            </aside>
            <div class="below">{below(&state, play, is_first_game, on_action)}</div>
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

fn coach(state: &EggsState, shown: &Round, on_action: &Callback<Action>) -> Option<Html> {
    if let Some(review) = &state.review {
        return Some(review_view::card(review, shown, state.layout(), on_action));
    }
    let content = match &state.advice {
        _ if state.play.game.is_over() => return None,
        Some(advice) => match advice.answer() {
            Some(hint) => Advice::of_hint(hint, shown, state.layout()).view(),
            None => html! {
                <CoachWait
                    has_failed={advice.has_failed()}
                    on_ask_again={on_action.reform(|()| Action::AskAgain)}
                />
            },
        },
        None if state.wants_first_hint => html! { <p>{words::how_to_begin(shown, state.layout())}</p> },
        None => return None,
    };
    Some(html! { <CoachCard on_close={on_action.reform(|()| Action::CloseCoach)}>{content}</CoachCard> })
}

fn below(state: &EggsState, play: PlayView, is_first_game: bool, on_action: Callback<Action>) -> Html {
    if let Some(review) = &state.review {
        return review_view::timeline(review, &on_action);
    }
    if let Some(outcome) = state.play.game.outcome() {
        let verdict = state.advice.as_ref().map(|advice| match advice.answer() {
            Some(hint) => advice::hindsight(hint, state.layout()),
            None if advice.has_failed() => common::coach_failed().into(),
            None => common::thinking().into(),
        });
        let clicks = (!state.round().clicks().is_empty()).then(|| state.round().clicks_by_kind());
        return html! { <EggsResult {play} {outcome} {verdict} {clicks} {on_action} /> };
    }
    html! {
        <div class="stack">
            {strip(state, is_first_game, &on_action)}
            <Tools tool={state.tool} {on_action} />
        </div>
    }
}
