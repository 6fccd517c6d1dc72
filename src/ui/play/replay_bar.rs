use super::playback::{Playback, ReplayAction};
use crate::{
    text::{common, format},
    ui::widgets::{IconButton, Slider, use_focus},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ReplayBarProps {
    pub playback: Playback,
    pub on_action: Callback<ReplayAction>,
    pub on_close: Callback<()>,
}

#[component]
pub fn ReplayBar(ReplayBarProps { playback, on_action, on_close }: &ReplayBarProps) -> Html {
    let node = use_focus(());
    let (icon, label) =
        if playback.is_playing { ("pause", common::pause()) } else { ("play", common::play_replay()) };
    let speed = format::factor(f64::from(playback.percent_speed()) / 100.0);
    html! {
        <div class="replay">
            <IconButton {icon} {label} {node} on_press={on_action.reform(|()| ReplayAction::PlayOrPause)} />
            <Slider
                label={common::replay_position()}
                range={0..=playback.length}
                value={playback.position}
                on_change={on_action.reform(ReplayAction::Seek)}
            />
            <button type="button" class="pill" aria-label={common::speed(&speed)} onclick={on_action.reform(|_| ReplayAction::Faster)}>
                {speed}
            </button>
            <IconButton icon="close" label={common::close_replay()} on_press={on_close} />
        </div>
    }
}
