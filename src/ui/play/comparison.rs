use super::play_view::PlayView;
use super::records::use_records;

use crate::records::Entrant;
use crate::rules::Ending;
use crate::text::messages;
use crate::ui::prelude::*;

/// The player's result beside that of the rival whose link they opened.
#[autoprops]
#[component]
pub fn Comparison(play: &PlayView, rival: &Entrant, ending: &Ending) -> Html {
    let records = use_records();
    let library = records.read();
    let (names, theirs) = play.rivals_result().unwrap_or_default();
    let sides = [
        (common::you(), play.result_name().unwrap_or_default(), Ending::Won),
        (&names, theirs, Ending::Lost),
    ];
    let verdict = match ending {
        Ending::Won => common::you_win(),
        Ending::Drawn => common::you_draw(),
        Ending::Lost => common::you_lose(),
    };
    html! {
        <div class="comparison" role="group" aria-label={common::comparison()}>
            for (name, result, winning) in sides {
                <p class={classes!("side", (*ending == winning).then_some("winner"))}>
                    <span>{name}</span>{" "}<b>{result}</b>
                </p>
            }
            <p class="soft">
                <b>{verdict}</b>{" "}{messages::endings(library.rivals().against(play.viewer, &rival.name))}
            </p>

        </div>
    }
}
