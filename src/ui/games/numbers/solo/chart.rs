use crate::{
    text::{format, numbers},
    ui::widgets::Bar,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WinsChartProps {
    /// By the guesses that they took, from one up.
    pub wins: Vec<u32>,
}

#[component]
pub fn WinsChart(WinsChartProps { wins }: &WinsChartProps) -> Html {
    let most = wins.iter().copied().max().unwrap_or(0);
    html! {
        <div class="stack">
            <h3>{numbers::guesses_needed()}</h3>
            <div class="chart">
                for (guesses, &wins) in (1_u32..).zip(wins) {
                    <div role="img" aria-label={numbers::chart_row(guesses, wins)}>
                        <span>{guesses}</span>
                        <Bar part={wins} whole={most} />
                        <span>{format::whole(wins)}</span>
                    </div>
                }
            </div>
        </div>
    }
}
