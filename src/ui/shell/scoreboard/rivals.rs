use crate::{
    records::Id,
    text::{common, format},
    ui::play::use_records,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RivalsProps {
    pub player: Id,
}

/// A player's tally against each rival, over all games.
#[component]
pub fn Rivals(&RivalsProps { player }: &RivalsProps) -> Html {
    let rivals = use_records().read().rivals(player);
    html! {
        <section class="card" hidden={rivals.is_empty()}>
            if !rivals.is_empty() {
                <table class="plain">
                    <caption>{common::rivals()}</caption>
                    <tr>
                        for label in [common::rival(), common::won(), common::drawn(), common::lost()] {
                            <th scope="col">{label}</th>
                        }
                    </tr>
                    for (name, score) in rivals {
                        <tr>
                            <th scope="row">{name}</th>
                            for count in [score.won, score.drawn, score.lost] {
                                <td>{format::whole(count)}</td>
                            }
                        </tr>
                    }
                </table>
            }
        </section>
    }
}
