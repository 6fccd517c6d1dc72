use crate::{
    records::Id,
    text::{common, format},
    ui::{games::GAMES, play::use_records},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RivalsProps {
    pub player: Id,
}

/// A player's tally against each rival, over all games.
#[component]
pub fn Rivals(&RivalsProps { player }: &RivalsProps) -> Html {
    let records = use_records();
    let library = records.read();
    let mut rivals = library.rivals(player);
    for game in GAMES.iter().flat_map(|game| game.family()) {
        let career = library.career(player, game.rules());
        rivals.extend(
            career
                .modes
                .iter()
                .filter_map(|tally| Some((game.computer_rival(&tally.variant)?, tally.score()))),
        );
    }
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
                            <th scope="row"><bdi>{name}</bdi></th>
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
