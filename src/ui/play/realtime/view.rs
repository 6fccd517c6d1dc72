//! What the real-time screen shows, whatever its game.

use super::bindings::Bindings;
use super::command::Command;
use super::cover::Cover;
use super::keys::{ControlsDialog, KeyLine, KeyList, use_layout_labels};
use super::traits::FirstTip;
use crate::ui::play::frame::GameFrame;
use crate::ui::play::help::Help;
use crate::ui::play::modes::ModeControls;
use crate::ui::play::own_record::own_record;
use crate::ui::play::play_view::{PlayView, use_is_first_game};
use crate::ui::play::playback::{Moment, Playback};
use crate::ui::play::replay_bar::ReplayBar;
use crate::ui::play::result::GameResult;
use crate::ui::play::summary::{NextStep, Summary};
use crate::ui::prelude::*;
use std::rc::Rc;

#[derive(PartialEq)]
pub enum Phase {
    Waiting { has_begun: bool },
    Running,
    Over(Rc<Summary>),
    Replay(Playback, Rc<[Moment]>),
}

#[derive(PartialEq, Properties)]
pub struct RealtimeViewProps {
    pub play: PlayView,
    pub phase: Phase,
    pub class: Classes,
    pub arena: Html,
    pub canvas: NodeRef,
    pub bindings: Bindings,
    pub key_lines: Vec<KeyLine>,
    /// The game's part of the dialog of controls, while that is open.
    pub settings: Option<Html>,
    pub tip: FirstTip,
    pub touch_pad: Html,
    /// Whether the game has hints and undo.
    pub has_aids: bool,
    /// What else the game offers in this phase.
    pub actions: Html,
    pub way_back: Option<NextStep>,
    pub help: Callback<(), Help>,
    pub mode_controls: ModeControls,
    pub on_command: Callback<Command>,
}

#[component]
pub fn RealtimeView(props: &RealtimeViewProps) -> Html {
    let RealtimeViewProps { play, phase, .. } = props;
    let is_running = *phase == Phase::Running;
    use_effect_with((is_running, props.canvas.clone()), |(is_running, canvas)| {
        if *is_running {
            focus(canvas);
        }
    });
    use_layout_labels(&props.bindings);
    let is_first_game = use_is_first_game(play);

    let (phase_class, below) = match phase {
        &Phase::Waiting { has_begun } => ("waiting", cover(props, has_begun, is_first_game)),
        Phase::Running => ("running", touch_controls(props)),
        Phase::Over(summary) => {
            ("at-result", html! { <GameResult play={play.clone()} summary={Summary::clone(summary)} /> })
        }
        Phase::Replay(playback, moments) => ("replaying", replay_bar(props, *playback, moments)),
    };
    html! {
        <GameFrame
            play={play.clone()}
            class={classes!("realtime", props.class.clone(), phase_class, props.has_aids.then_some("with-aids"))}
            help={&props.help}
            mode_controls={props.mode_controls.clone()}
            on_pause={is_running.then(|| props.sends(Command::TogglePause))}
        >
            <div class="board">{props.arena.clone()}</div>
            <div class="below">{below}</div>
            <aside>
                <KeyList bindings={props.bindings.clone()} lines={props.key_lines.clone()} />
                {own_record(play)}
            </aside>
            if let Some(settings) = props.settings.clone() {
                <ControlsDialog
                    bindings={props.bindings.clone()}
                    on_close={props.sends(Command::ShowControls(false))}
                >
                    {settings}
                </ControlsDialog>
            }
        </GameFrame>
    }
}

impl RealtimeViewProps {
    fn sends(&self, command: Command) -> Callback<()> {
        self.on_command.reform(move |()| command)
    }
}

fn cover(props: &RealtimeViewProps, has_begun: bool, is_first_game: bool) -> Html {
    let FirstTip { goal, by_touch, by_keys } = &props.tip;
    let tip = html! {
        <p class="tip">
            <b>{*goal}</b>
            if is_first_game {
                <span class="by-touch">{*by_touch}</span>
                <span class="by-mouse">{by_keys}</span>
            }
        </p>
    };
    html! {
        <Cover
            play={props.play.clone()}
            {has_begun}
            tip={(!has_begun).then_some(tip)}
            way_back={props.way_back.clone()}
            on_resume={props.sends(Command::TogglePause)}
            on_controls={props.sends(Command::ShowControls(true))}
        >
            {props.actions.clone()}
        </Cover>
    }
}

fn touch_controls(props: &RealtimeViewProps) -> Html {
    html! {
        <>
            if props.has_aids {
                <div class="actions aids">
                    <Button label={common::hint()} on_press={props.sends(Command::Hint)} />
                    <Button label={common::undo()} on_press={props.sends(Command::Undo)} />
                </div>
            }
            <div class="pad">{props.touch_pad.clone()}</div>
        </>
    }
}

fn replay_bar(props: &RealtimeViewProps, playback: Playback, moments: &Rc<[Moment]>) -> Html {
    html! {
        <ReplayBar
            {playback}
            {moments}
            on_action={props.on_command.reform(Command::Replay)}
            on_play_from_here={props.sends(Command::PlayFromHere)}
            on_close={props.sends(Command::ShowReplay(false))}
        >
            {props.actions.clone()}
        </ReplayBar>
    }
}
