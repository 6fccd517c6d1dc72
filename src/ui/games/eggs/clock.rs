use super::stopwatch::Stopwatch;
use crate::browser::clock;
use crate::ui::prelude::*;
use gloo_timers::callback::Timeout;

#[derive(PartialEq, Properties)]
pub struct ClockProps {
    pub stopwatch: Stopwatch,
}

/// It ticks by itself, so that a second's passing renders nothing else.
#[component]
pub fn Clock(&ClockProps { stopwatch }: &ClockProps) -> Html {
    let (millis, render) = (stopwatch.millis(clock::steady()), use_force_update());
    use_effect(move || {
        let tick =
            stopwatch.is_running().then(|| Timeout::new(1000 - millis % 1000, move || render.force_update()));
        || drop(tick)
    });
    html! { <LiveFigure class="chip" label={common::time()} value={format::clock(millis)} /> }
}
