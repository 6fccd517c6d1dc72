//! Sharing a finished game.

use super::{play_view::PlayView, share::ShareBox, state::Sharing};
use crate::{
    browser::page,
    records::Address,
    text::common,
    ui::widgets::{Checkbox, Dialog, setter},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ShareDialogProps {
    pub play: PlayView,
    pub sharing: Sharing,
    pub on_close: Callback<()>,
}

#[component]
pub fn ShareDialog(ShareDialogProps { play, sharing, on_close }: &ShareDialogProps) -> Html {
    let is_signed = use_state(|| true);
    let (game, link) = (play.game, |address: &Address| page::full_address(&play.game.hash(address)));
    let address = sharing.signed.as_ref().filter(|_| *is_signed).or(sharing.unsigned.as_ref());
    let result =
        play.outcome.as_ref().map(|outcome| game.result_name(outcome, play.hinted)).unwrap_or_default();
    let versus = play.rival.as_ref().filter(|_| sharing.unsigned.is_none()).map(|rival| {
        format!("{}\n", common::against(&rival.name, game.result_name(&rival.outcome, rival.hinted)))
    });
    let text = format!(
        "Bullpen · {} · {}\n{result}\n{}{}{}",
        game.title(),
        play.label(),
        sharing.picture,
        versus.unwrap_or_default(),
        address.map(link).unwrap_or_default(),
    );
    let title = if sharing.unsigned.is_some() { common::share() } else { common::send_back() };
    html! {
        <Dialog {title} {on_close}>
            <ShareBox label={common::share_result()} {text} is_primary=true>
                if sharing.signed.is_some() && sharing.unsigned.is_some() {
                    <Checkbox label={common::sign_link()} checked={*is_signed} on_change={setter(&is_signed)} />
                }
            </ShareBox>
            if let Some(replay) = &sharing.replay {
                <ShareBox label={common::share_replay()} text={link(replay)} />
            }
        </Dialog>
    }
}
