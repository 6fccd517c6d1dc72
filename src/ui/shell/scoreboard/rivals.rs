use crate::records::Id;
use crate::ui::games::GAMES;
use crate::ui::play::use_records;
use crate::ui::prelude::*;

/// A player's tally against each rival, over all games.
#[autoprops]
#[component]
pub fn Rivals(player: Id) -> Html {
    let records = use_records();
    let library = records.read();
    let mut rivals = library.rivals().of(player);
    for game in GAMES.iter().flat_map(|game| game.family()) {
        let career = library.standings().career(player, game.info);
        for stats in &career.modes {
            rivals.extend((game.computer_rival)(&stats.variant).map(|name| (name, stats.endings())));
        }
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
                    for (name, endings) in rivals {
                        <tr>
                            <th scope="row">{set_apart(&name)}</th>
                            for count in [endings.won, endings.drawn, endings.lost] {
                                <td>{format::whole(count)}</td>
                            }
                        </tr>
                    }
                </table>
            }
        </section>
    }
}
