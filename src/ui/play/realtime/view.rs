//! What the real-time screen shows, whatever its game.

use super::{
    bindings::Bindings,
    cover::Cover,
    keys::{ControlsDialog, KeyList, first_lesson, use_layout_labels},
    replay_file::OpenReplay,
    session::Command,
    stage::{Stage, StageContent},
    traits::Lesson,
};
use crate::{
    records::Kind,
    text::common,
    ui::{
        play::{
            frame::{GameFrame, ModeButton},
            history::OwnRecord,
            play_view::{PlayView, use_is_first_game},
            playback::{Moment, Playback},
            replay_bar::ReplayBar,
            result::GameResult,
            state::PlayAction,
        },
        widgets::{Button, Figure, Figures, focus},
    },
};
use std::rc::Rc;
use yew::prelude::*;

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
        headline: &'static str,
        figures: Vec<Figure>,
        has_replay: bool,
    },
    Replay(Playback, Rc<[Moment]>),
}

#[derive(PartialEq, Properties)]
pub struct RealtimeViewProps {
    pub play: PlayView,
    pub phase: Phase,
    pub stage: StageContent,
    pub bindings: Bindings,
    /// Each with its name.
    pub controls: Vec<(u8, &'static str)>,
    pub controls_in_use: Vec<(u8, &'static str)>,
    /// The game's part of the dialog of controls, while that is open.
    pub settings: Option<Html>,
    pub lesson: Lesson,
    pub touch_pad: Html,
    pub link_back: Html,
    pub ways_to_play: Option<Html>,
    pub on_command: Callback<Command>,
}

#[component]
pub fn RealtimeView(props: &RealtimeViewProps) -> Html {
    let RealtimeViewProps { play, phase, on_command, .. } = props;
    let is_running = matches!(phase, Phase::Running { .. });
    use_effect_with((is_running, props.stage.canvas.clone()), |(is_running, canvas)| {
        if *is_running {
            focus(canvas);
        }
    });
    use_layout_labels(&props.bindings);
    let is_first_game = use_is_first_game(play);
    let sends = |command| on_command.reform(move |()| command);
    let ways_to_play = html! {
        <>
            {props.ways_to_play.clone()}
            <OpenReplay game={play.game.rules()} on_open={play.on_action.reform(PlayAction::GoTo)} />
        </>
    };
    html! {
        <GameFrame play={play.clone()} class={classes!("realtime", matches!(phase, Phase::Replay(..)).then_some("replaying"))} {ways_to_play}>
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
                <Stage title={play.game.title()} content={props.stage.clone()} />
                if let &Phase::Waiting { has_begun } = phase {
                    <Cover
                        play={play.clone()}
                        {has_begun}
                        lesson={(is_first_game && !has_begun).then(|| first_lesson(props.lesson, &props.bindings, &props.controls))}
                        on_resume={sends(Command::TogglePause)}
                        on_controls={sends(Command::ShowControls(true))}
                    >
                        {props.link_back.clone()}
                    </Cover>
                }
            </div>
            <aside>
                if let Phase::Over { headline, figures, has_replay } = phase {
                    <div class="card ended">
                        <GameResult play={play.clone()} headline={*headline} offers_retry={play.mode.kind != Kind::Regular}>
                            <div class="stack">
                                <Figures figures={figures.clone()} />
                                if *has_replay {
                                    <div class="actions">
                                        <Button label={common::replay()} on_press={sends(Command::ShowReplay(true))} />
                                        <Button label={common::save_replay()} on_press={play.sends(PlayAction::SaveReplay)} />
                                    </div>
                                }
                                {props.link_back.clone()}
                            </div>
                        </GameResult>
                    </div>
                }
                <KeyList bindings={props.bindings.clone()} controls={props.controls_in_use.clone()} />
                <OwnRecord game={play.game} player={play.viewer} mode={play.mode.clone()} />
            </aside>
            <div class="below">
                if let Phase::Replay(playback, moments) = phase {
                    <ReplayBar
                        playback={*playback}
                        {moments}
                        on_action={on_command.reform(Command::Replay)}
                        on_play_from_here={sends(Command::PlayFromHere)}
                        on_close={sends(Command::ShowReplay(false))}
                    />
                } else {
                    <div class="pad" inert={!is_running}>{props.touch_pad.clone()}</div>
                }
            </div>
            if let Some(settings) = props.settings.clone() {
                <ControlsDialog bindings={props.bindings.clone()} controls={props.controls.clone()} on_close={sends(Command::ShowControls(false))}>
                    {settings}
                </ControlsDialog>
            }
        </GameFrame>
    }
}
