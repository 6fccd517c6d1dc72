//! What the real-time screen shows, whatever its game.

use super::bindings::Bindings;
use super::command::Command;
use super::cover::Cover;
use super::keys::{ControlsDialog, KeyLine, KeyList, first_tip, use_layout_labels};
use super::traits::FirstTip;
use crate::ui::play::frame::{GameFrame, ModeButton};
use crate::ui::play::history::own_record;
use crate::ui::play::play_view::{PlayView, use_is_first_game};
use crate::ui::play::playback::{Moment, Playback};
use crate::ui::play::replay_bar::ReplayBar;
use crate::ui::play::result::GameResult;
use crate::ui::play::state::PlayAction;
use crate::ui::prelude::*;
use std::rc::Rc;

#[derive(PartialEq)]
pub enum Phase {
    Waiting {
        has_begun: bool,
    },
    /// With or without hints and undo.
    Running {
        has_help: bool,
    },
    Over {
        headline: String,
        figures: Vec<Figure>,
        has_replay: bool,
        offers_retry: bool,
        can_undo: bool,
    },
    Replay(Playback, Rc<[Moment]>),
}

#[derive(PartialEq, Properties)]
pub struct RealtimeViewProps {
    pub play: PlayView,
    pub phase: Phase,
    pub arena: Html,
    pub canvas: NodeRef,
    pub bindings: Bindings,
    /// Each with its name.
    pub controls: Vec<(u8, &'static str)>,
    pub key_lines: Vec<KeyLine>,
    /// The game's part of the dialog of controls, while that is open.
    pub settings: Option<Html>,
    pub tip: FirstTip,
    pub touch_pad: Html,
    /// What else the game offers in this phase.
    pub actions: Html,
    pub help: Html,
    pub ways_to_play: Html,
    pub on_command: Callback<Command>,
}

#[component]
pub fn RealtimeView(props: &RealtimeViewProps) -> Html {
    let RealtimeViewProps { play, phase, on_command, .. } = props;
    let is_running = matches!(phase, Phase::Running { .. });
    use_effect_with((is_running, props.canvas.clone()), |(is_running, canvas)| {
        if *is_running {
            focus(canvas);
        }
    });
    use_layout_labels(&props.bindings);
    let is_first_game = use_is_first_game(play);
    let sends = |command| on_command.reform(move |()| command);
    let (help, ways_to_play) = (props.help.clone(), props.ways_to_play.clone());
    let tip = || first_tip(props.tip, &props.bindings, &props.key_lines);
    let phase_class = match phase {
        Phase::Waiting { .. } => "waiting",
        Phase::Running { .. } => "running",
        Phase::Over { .. } => "at-result",
        Phase::Replay(..) => "replaying",
    };
    html! {
        <GameFrame play={play.clone()} class={classes!("realtime", phase_class)} {help} {ways_to_play}>
            <div class="toolbar">
                <ModeButton play={play.clone()} />
                if *phase == (Phase::Running { has_help: true }) {
                    <Button class="pill" label={common::hint()} on_press={sends(Command::Hint)} />
                    <Button class="pill" label={common::undo()} on_press={sends(Command::Undo)} />
                }
                if is_running {
                    <Button class="pill" label={common::pause()} on_press={sends(Command::TogglePause)} />
                }
            </div>
            <div class="board">
                {props.arena.clone()}
                if let &Phase::Waiting { has_begun } = phase {
                    <Cover
                        play={play.clone()}
                        {has_begun}
                        tip={(is_first_game && !has_begun).then(tip)}
                        on_resume={sends(Command::TogglePause)}
                        on_controls={sends(Command::ShowControls(true))}
                    >
                        {props.actions.clone()}
                    </Cover>
                }
            </div>
            <aside>
                if let Phase::Over { headline, figures, has_replay, offers_retry, can_undo } = phase {
                    <div class="card ended">
                        <GameResult
                            play={play.clone()}
                            headline={headline.clone()}
                            offers_retry={*offers_retry}
                        >
                            <Figures figures={figures.clone()} />
                            <div class="actions minor">
                                if *can_undo {
                                    <Button label={common::undo()} on_press={sends(Command::Undo)} />
                                }
                                {props.actions.clone()}
                                if *has_replay {
                                    <Button
                                        label={common::replay()}
                                        on_press={sends(Command::ShowReplay(true))}
                                    />
                                    <Button
                                        label={common::save_replay()}
                                        on_press={play.sends(PlayAction::SaveReplay)}
                                    />
                                }
                            </div>
                        </GameResult>
                    </div>
                }
                <KeyList bindings={props.bindings.clone()} lines={props.key_lines.clone()} />
                {own_record(play)}
            </aside>
            <div class="below">
                if let Phase::Replay(playback, moments) = phase {
                    <ReplayBar
                        playback={*playback}
                        {moments}
                        on_action={on_command.reform(Command::Replay)}
                        on_play_from_here={sends(Command::PlayFromHere)}
                        on_close={sends(Command::ShowReplay(false))}
                    >
                        {props.actions.clone()}
                    </ReplayBar>
                } else if !matches!(phase, Phase::Over { .. }) {
                    <div class="pad" inert={!is_running}>{props.touch_pad.clone()}</div>
                }
            </div>
            if let Some(settings) = props.settings.clone() {
                <ControlsDialog
                    bindings={props.bindings.clone()}
                    controls={props.controls.clone()}
                    on_close={sends(Command::ShowControls(false))}
                >
                    {settings}
                </ControlsDialog>
            }
        </GameFrame>
    }
}
