//! Sharing a finished game.

use super::play_view::PlayView;
use super::share::ShareBox;
use super::state::Sharing;
use crate::browser::page;
use crate::records::Address;
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn ShareDialog(play: &PlayView, sharing: &Sharing, on_close: &Callback<()>) -> Html {
    let is_signed = use_state(|| true);
    let (game, link) = (play.game, |address: &Address| page::full_address(&play.game.hash(address)));
    let address = if *is_signed && sharing.signed.is_some() { &sharing.signed } else { &sharing.unsigned };
    let result =
        play.outcome.as_ref().map(|outcome| game.result_name(outcome, play.hinted)).unwrap_or_default();
    let versus = match (&play.rival, &sharing.unsigned) {
        (Some(rival), None) => {
            common::against(&rival.name, game.result_name(&rival.outcome, rival.hinted)) + "\n"
        }
        _ => String::new(),
    };
    let text = format!(
        "Bullpen · {} · {}\n{result}\n{}{versus}{}",
        game.title(),
        play.label(),
        sharing.picture,
        address.as_ref().map(link).unwrap_or_default(),
    );
    let title = if sharing.unsigned.is_some() { common::share() } else { common::send_back() };
    html! {
        <Dialog {title} {on_close}>
            <ShareBox label={common::share_result()} {text} is_primary=true>
                if sharing.signed.is_some() && sharing.unsigned.is_some() {
                    <Checkbox
                        label={common::sign_link()}
                        checked={*is_signed}
                        on_change={setter(&is_signed)}
                    />
                }
            </ShareBox>
            if let Some(replay) = &sharing.replay {
                <ShareBox label={common::share_replay()} text={link(replay)} />
            }
        </Dialog>
    }
}
