use super::play_view::PlayView;
use super::records::use_records;
use super::state::PlayAction;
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
    let own = play.outcome.as_ref().map(|outcome| play.game.result_name(outcome, play.hinted));
    let sides = [
        (common::you(), own.unwrap_or_default(), Ending::Won),
        (&rival.name, play.game.result_name(&rival.outcome, rival.hinted), Ending::Lost),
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
                    <bdi>{name}</bdi>{" "}<b>{result}</b>
                </p>
            }
            <p class="soft">
                <b>{verdict}</b>{" "}{messages::endings(library.rivals().against(play.viewer, &rival.name))}
            </p>
            <Button label={common::send_back()} on_press={play.sends(PlayAction::SendBack)} />
        </div>
    }
}
