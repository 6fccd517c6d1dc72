use super::{
    runner::use_runner,
    session::{Action, Session},
    stage::StageContent,
    traits::RealtimeUi,
    view::{Phase, RealtimeView},
};
use crate::{
    browser::input::gamepads,
    rules::{Rules, realtime::Run},
    text::common,
    ui::play::{
        consultation::use_coach,
        gate::Opened,
        play_view::PlayView,
        screen::{use_callback_of, use_screen},
    },
};
use yew::prelude::*;

/// Runs a game's session, and hands the view what the game supplies.
#[component]
pub fn RealtimeScreen<G: RealtimeUi>(opened: &Opened<Run<G::World>>) -> Html {
    let screen = use_screen(|library| Session::<G>::new(opened.open_game(), library, &gamepads::read()));
    let (session, canvas) = (screen.read(), use_node_ref());
    let on_action = use_callback_of(&screen, Action::Play);
    let on_command = use_callback_of(&screen, Action::Command);
    use_runner(&screen, &canvas);
    use_coach(session.hint.as_ref().map(|(hint, _)| hint), screen.callback(Action::Coached));

    let (game, world) = (&session.play.game, session.shown());
    let play = PlayView::of(&session.play, opened.game, on_action);
    let phase = match (&session.watching, game.outcome()) {
        (Some(watching), _) => Phase::Replay(watching.playback, watching.moments.clone()),
        (None, Some(outcome)) => Phase::Over {
            headline: G::headline(world),
            figures: G::result_figures(outcome),
            has_replay: game.record().has_moves(),
        },
        _ if session.is_running => Phase::Running { has_help: G::hint_question(world).is_some() },
        _ => Phase::Waiting { has_begun: game.state().has_begun() },
    };
    let hint = session.hint.as_ref().map(|(hint, _)| match hint.answer() {
        Some(answer) => G::hint_sentence(answer),
        None if hint.has_failed() => common::coach_failed().into(),
        None => common::thinking().into(),
    });
    let controls: Vec<_> =
        (0..).zip(G::BINDINGS).map(|(control, binding)| (control, (binding.name)())).collect();
    let controls_in_use: Vec<_> = controls
        .iter()
        .copied()
        .filter(|&(control, _)| G::route(world, control, 0) == Some(control))
        .collect();
    html! {
        <RealtimeView
            {phase}
            stage={StageContent {
                canvas,
                captions: G::captions(),
                figures: G::live_figures(&session.readout),
                banner: G::banner(&session.readout),
                hint,
            }}
            bindings={session.bindings.clone()}
            {controls}
            {controls_in_use}
            settings={session.shows_controls.then(G::settings_view)}
            lesson={G::lesson(world)}
            touch_pad={G::touch_pad()}
            link_back={G::link_back(game)}
            ways_to_play={play.dialog.is_some().then(|| G::ways_to_play(game, screen.callback(Action::Choose)))}
            {play}
            {on_command}
        />
    }
}
