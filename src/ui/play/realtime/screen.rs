use super::arena::Arena;
use super::keys::KeyLine;
use super::replay_file::OpenReplay;
use super::session::{Action, Session};
use super::traits::RealtimeUi;
use super::view::{Phase, RealtimeView};
use crate::browser::input::gamepads;
use crate::rules::Rules;
use crate::rules::realtime::Run;
use crate::ui::play::consultation::use_coach;
use crate::ui::play::gate::Opened;
use crate::ui::play::play_view::PlayView;
use crate::ui::play::screen::{use_callback_of, use_screen};
use crate::ui::play::state::PlayAction;
use crate::ui::prelude::*;

/// Runs a game's session, and hands the view what the game supplies.
#[component]
pub fn RealtimeScreen<G: RealtimeUi>(opened: &Opened<Run<G::World>>) -> Html {
    let screen = use_screen(|library| Session::<G>::new(opened.open_game(), library, &gamepads::read()));
    let (session, canvas) = (screen.read(), use_node_ref());
    let on_action = use_callback_of(&screen, Action::Play);
    let on_command = use_callback_of(&screen, Action::Command);
    use_coach(session.hint.as_ref().map(|(hint, _)| hint), screen.callback(Action::Coached));

    let (game, world) = (&session.play.game, session.shown());
    let play = PlayView::of(&session.play, opened.game, on_action);
    let phase = match (&session.watching, game.outcome()) {
        (Some(watching), _) => Phase::Replay(watching.playback, watching.moments.clone()),
        (None, Some(outcome)) => Phase::Over {
            headline: G::headline(world),
            figures: G::result_figures(game.state().variant(), outcome),
            has_replay: game.record().has_moves(),
            offers_retry: G::offers_retry(game),
            can_undo: session.revived().is_some(),
        },
        _ if session.is_running => Phase::Running { has_help: G::hint_question(world).is_some() },
        _ => Phase::Waiting { has_begun: !game.state().tape().is_empty() },
    };
    let actions = match phase {
        Phase::Waiting { .. } => G::cover_actions(game, &session.scene(), on_command.clone()),
        Phase::Running { .. } => Html::default(),
        Phase::Over { .. } => G::result_actions(game, on_command.clone(), screen.callback(Action::Restart)),
        Phase::Replay(..) => G::replay_actions(world),
    };
    let ways_to_play = html! {
        if play.dialog.is_some() {
            {G::ways_to_play(game, screen.callback(Action::Choose))}
            <OpenReplay<Run<G::World>> on_open={play.on_action.reform(PlayAction::GoTo)} />
        }
    };
    let title = opened.game.title();
    let arena = html! { <Arena<G> screen={screen.clone()} canvas={&canvas} {title} /> };
    html! {
        <RealtimeView
            {phase}
            {arena}
            {canvas}
            bindings={session.bindings.clone()}
            controls={Vec::from_iter(G::BINDINGS.iter().map(|binding| (binding.control, (binding.name)())))}
            key_lines={key_lines::<G>(world)}
            settings={session.shows_controls.then(|| G::settings_view(game.viewer()))}
            tip={G::tip(world)}
            touch_pad={G::touch_pad(world)}
            {actions}
            help={html! { if play.dialog.is_some() { {G::help()} } }}
            {ways_to_play}
            {play}
            {on_command}
        />
    }
}

fn key_lines<G: RealtimeUi>(world: &G::World) -> Vec<KeyLine> {
    let controls = || G::BINDINGS.iter().map(|binding| binding.control);
    let lines = G::BINDINGS.iter().map(|binding| KeyLine {
        name: (binding.name)(),
        is_basic: binding.is_basic,
        worked_by: controls().filter(|&other| G::route(world, other, 0) == Some(binding.control)).collect(),
    });
    lines.filter(|line| !line.worked_by.is_empty()).collect()
}
