use crate::{
    records::Library,
    rules::eggs::{Outcome, Round},
    text::{common, eggs, format},
    ui::{
        play::{GameResult, PlayView, use_records},
        widgets::{Button, Figure, Figures},
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct EggsResultProps {
    pub play: PlayView,
    pub outcome: Outcome,
    /// What the coach says of the click that struck a bone.
    pub verdict: Option<String>,
    /// `None` where the clicks are no longer kept.
    pub on_replay: Option<Callback<()>>,
}

#[component]
pub fn EggsResult(EggsResultProps { play, outcome, verdict, on_replay }: &EggsResultProps) -> Html {
    let records = use_records();
    let headline = match verdict {
        _ if outcome.won => eggs::cleared(),
        Some(_) => eggs::struck(),
        None => common::game_over(),
    };
    let actions = html! {
        if let Some(on_replay) = on_replay {
            <Button label={common::replay()} on_press={on_replay} />
        }
    };
    html! {
        <GameResult play={play.clone()} {headline} {actions} takes_focus=false offers_retry=true next_label={eggs::next_field()}>
            <div class="stack">
                <Figures figures={figures(outcome)} />
                <p class="soft" role="status">{verdict.clone().or_else(|| bests(play, &records.read()))}</p>
            </div>
        </GameResult>
    }
}

fn figures(outcome: &Outcome) -> Vec<Figure> {
    let [cleared, three_bv] = [outcome.cleared, outcome.three_bv].map(format::whole);
    vec![
        Figure::new(common::time(), format::seconds(outcome.millis)),
        Figure::new(eggs::three_bv(), if outcome.won { three_bv } else { format!("{cleared}/{three_bv}") }),
        Figure::new(eggs::speed(), format::decimal(outcome.speed(), 2)),
        Figure::new(eggs::efficiency(), format::percent(outcome.efficiency())),
    ]
}

fn bests(play: &PlayView, library: &Library) -> Option<String> {
    let stats = library.stats::<Round>(play.player()?, &play.mode);
    let (speed, efficiency) =
        (format::decimal(stats.totals.speed, 2), format::percent(stats.totals.efficiency));
    Some(eggs::bests(format::rank(stats.best?.rank), speed, efficiency))
}
