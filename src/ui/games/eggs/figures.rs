//! The figures that experts go by.

use crate::rules::eggs::{Outcome, Round};
use crate::text::eggs;
use crate::ui::prelude::*;

/// Each with what it means.
fn of_outcome(outcome: &Outcome) -> [(Figure, &'static str); 3] {
    let [cleared, three_bv] = [outcome.cleared, outcome.three_bv].map(format::whole);
    let three_bv = if outcome.won { three_bv } else { format!("{cleared}/{three_bv}") };
    [
        (Figure::new(eggs::three_bv(), three_bv), eggs::three_bv_means()),
        (Figure::new(eggs::speed(), format::decimal(outcome.speed(), 2)), eggs::speed_means()),
        (Figure::new(eggs::efficiency(), format::percent(outcome.efficiency())), eggs::efficiency_means()),
    ]
}

/// As of the last click.
pub fn live(round: &Round) -> Vec<Figure> {
    let clicks = Figure::new(eggs::clicks(), round.clicks_by_kind().map(format::whole).join("+"));
    of_outcome(&round.standing()).into_iter().map(|(figure, _)| figure).chain([clicks]).collect()
}

/// `clicks` are by kind, and `None` where they are no longer kept.
pub fn explained(outcome: &Outcome, clicks: Option<[u32; 3]>) -> Html {
    let mut figures =
        vec![(Figure::new(common::time(), format::seconds(outcome.millis)), eggs::time_means())];
    figures.extend(of_outcome(outcome));
    if let Some(millis) = outcome.estimated_millis()
        && !outcome.won
    {
        figures.push((Figure::new(eggs::estimate(), format::seconds(millis)), eggs::estimate_means()));
    }
    let kinds = [
        (eggs::left_clicks(), eggs::left_means()),
        (eggs::right_clicks(), eggs::right_means()),
        (eggs::chords(), eggs::chords_mean()),
    ];
    for (count, (label, meaning)) in clicks.into_iter().flatten().zip(kinds) {
        figures.push((Figure::new(label, format::whole(count)), meaning));
    }
    html! {
        <dl class="explained">
            for (figure, meaning) in figures {
                <div><dt>{figure.label}</dt><dd>{figure.value}</dd><dd class="soft">{meaning}</dd></div>
            }
        </dl>
    }
}
