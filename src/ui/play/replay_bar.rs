//! The timeline of a replay or a review, in every game that has one.

use super::playback::{Moment, Playback, ReplayAction, Severity};
use crate::ui::prelude::*;
use std::rc::Rc;

#[derive(PartialEq, Properties)]
pub struct ReplayBarProps {
    pub playback: Playback,
    /// In order.
    pub moments: Rc<[Moment]>,
    pub on_action: Callback<ReplayAction>,
    pub on_play_from_here: Callback<()>,
    pub on_close: Callback<()>,
    /// Buttons of the game's own.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ReplayBar(props: &ReplayBarProps) -> Html {
    let ReplayBarProps { playback, moments, on_action, .. } = props;
    let node = use_focus(());
    let (icon, label) =
        if playback.is_playing { ("pause", common::pause()) } else { ("play", common::play_replay()) };
    let speed = format::factor(f64::from(playback.percent_speed()) / 100.0);
    let seek = |position| on_action.reform(move |()| ReplayAction::Seek(position));
    html! {
        <div class="replay">
            <div class="transport">
                <IconButton
                    {icon}
                    {label}
                    {node}
                    on_press={on_action.reform(|()| ReplayAction::PlayOrPause)}
                />
                <div class="timeline">
                    <Marks {moments} length={playback.length} />
                    <Slider
                        label={common::replay_position()}
                        range={0..=playback.length}
                        value={playback.position}
                        on_change={on_action.reform(ReplayAction::Seek)}
                    />
                </div>
                <Button
                    class="speed"
                    label={speed.clone()}
                    spoken={common::speed(&speed)}
                    on_press={on_action.reform(|()| ReplayAction::Faster)}
                />
                <IconButton icon="close" label={common::close_replay()} on_press={&props.on_close} />
            </div>
            <div class="stepping">
                <IconButton
                    icon="back"
                    label={common::step_back()}
                    on_press={seek(playback.earlier(moments))}
                />
                <IconButton icon="next" label={common::step_on()} on_press={seek(playback.later(moments))} />
                if let Some(position) = playback.next_mark(moments) {
                    <IconButton icon="mark" label={common::next_mark()} on_press={seek(position)} />
                }
                {props.children.clone()}
                <Button
                    class="from-here"
                    label={common::play_from_here()}
                    on_press={&props.on_play_from_here}
                />
            </div>
        </div>
    }
}

/// One path for each kind, since a long game has thousands.
#[autoprops]
#[component]
fn Marks(moments: &Rc<[Moment]>, length: u32) -> Html {
    let strokes = |mark, height: u32| {
        let marked = moments.iter().filter(|moment| moment.mark == Some(mark));
        String::from_iter(marked.map(|moment| format!("M{} 2v-{height}", moment.position)))
    };
    html! {
        <svg viewBox={format!("0 0 {length} 2")} preserveAspectRatio="none" aria-hidden="true">
            <path d={strokes(Severity::Slight, 1)} />
            <path d={strokes(Severity::Grave, 2)} class="grave" />
        </svg>
    }
}
