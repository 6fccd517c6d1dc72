use super::arena::Arena;
use super::bindings::Bindings;
use super::command::Command;
use super::keys::KeyLine;
use super::replay_file::OpenReplay;
use super::session::{Action, Session};
use super::traits::{Outcome, Outlets, RealtimeUi};
use super::view::{Phase, RealtimeView};
use crate::browser::input::gamepads;
use crate::records::Library;
use crate::rules::realtime::Run;
use crate::ui::play::consultation::use_coach;
use crate::ui::play::gate::Opened;
use crate::ui::play::modes::ModeControls;
use crate::ui::play::play_view::PlayView;
use crate::ui::play::records::Records;
use crate::ui::play::screen::{use_callback_of, use_screen};
use crate::ui::play::state::PlayAction;
use crate::ui::play::summary::{Offer, Summary};
use crate::ui::prelude::*;
use std::rc::Rc;

/// Runs a game's session, and hands the view what the game supplies.
#[component]
pub fn RealtimeScreen<G: RealtimeUi>(opened: &Opened<Run<G::World>>) -> Html {
    let screen = use_screen(|library| Session::<G>::new(opened.open_game(), library, &gamepads::read()));
    let (session, canvas) = (screen.read(), use_node_ref());
    let on_action = use_callback_of(&screen, Action::Play);
    let on_command = use_callback_of(&screen, Action::Command);
    use_coach(session.hint.as_ref().map(|(hint, _)| hint), screen.callback(Action::Coached));

    let records = use_context::<Records>().expect("the shell provides the records");

    let (game, world) = (&session.play.game, session.shown());
    let play = PlayView::of(&session.play, opened.game, on_action);
    let outlets = Outlets {
        on_command: on_command.clone(),
        on_choose: screen.callback(Action::Choose),
        on_restart: screen.callback(Action::Restart),
    };
    let phase = match (&session.watching, game.outcome()) {
        (Some(watching), _) => Phase::Replay(watching.playback, watching.moments.clone()),
        (None, Some(outcome)) => {
            Phase::Over(Rc::new(summary(&session, outcome, &play, &records.read(), &outlets)))
        }
        _ if session.is_running => Phase::Running,
        _ => Phase::Waiting { has_begun: !game.state().tape().is_empty() },
    };
    let actions = match phase {
        Phase::Waiting { .. } => html! {
                if session.computer.has_failed() {
                    <Alert message={common::rival_failed()} />
                } else {
                    {G::cover_actions(game, &session.scene(), &session.bindings, &outlets)}
                }
        },
        Phase::Replay(..) => G::replay_actions(world),
        Phase::Running | Phase::Over(_) => Html::default(),
    };
    let help = {
        let screen = screen.clone();
        move |()| G::help(screen.read().shown(), &screen.read().bindings)
    };
    let title = opened.game.title();
    let arena = html! { <Arena<G> screen={screen.clone()} canvas={&canvas} {title} /> };
    html! {
        <RealtimeView
            {phase}
            {arena}
            {canvas}
            bindings={session.bindings.clone()}
            class={G::screen_class(world)}
            key_lines={key_lines::<G>(world, &session.bindings)}
            settings={session.shows_controls.then(|| G::settings_view(game.viewer()))}
            tip={G::tip(world, &session.bindings)}
            touch_pad={G::touch_pad(world)}
            has_aids={G::hint_question(world).is_some()}
            {actions}
            way_back={G::way_back(session.scene().context)}
            {help}
            mode_controls={mode_controls(&play, &outlets)}
            {play}
            {on_command}
        />
    }
}

/// The game's own, with what every real-time game offers.
fn summary<G: RealtimeUi>(
    session: &Session<G>,
    outcome: Outcome<G>,
    play: &PlayView,
    library: &Library,
    outlets: &Outlets<G>,
) -> Summary {
    let sends = |command| outlets.on_command.reform(move |()| command);
    let mut summary = G::summary(&session.play.game, outcome, play, library, outlets);
    if session.revived().is_some() {
        summary.offers.insert(0, Offer::new(common::undo(), sends(Command::Undo)));
    }
    if session.play.game.record().has_moves() {
        summary.offers.push(Offer::new(common::replay(), sends(Command::ShowReplay(true))));
        summary.offers.push(Offer::new(common::save_replay(), play.sends(PlayAction::SaveReplay)));
    }
    summary
}

fn mode_controls<G: RealtimeUi>(play: &PlayView, outlets: &Outlets<G>) -> ModeControls {
    let ModeControls { more: own, options } = G::mode_controls(outlets);
    let game = play.game.info;
    let on_open = play.on_action.reform(PlayAction::GoTo);
    let more = move |choosing| html! { <>{own.emit(choosing)}<OpenReplay {game} on_open={&on_open} /></> };
    ModeControls { more: more.into(), options }
}

fn key_lines<G: RealtimeUi>(world: &G::World, bindings: &Bindings) -> Vec<KeyLine> {
    let controls = || bindings.all().iter().map(|binding| binding.control);
    let lines = bindings.all().iter().map(|binding| KeyLine {
        name: binding.full_name(),
        worked_by: controls().filter(|&other| G::route(world, other, 0) == Some(binding.control)).collect(),
    });
    lines.filter(|line| !line.worked_by.is_empty()).collect()
}
