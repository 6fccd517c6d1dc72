//! Sharing a finished game.

use super::play_view::PlayView;
use super::share::ShareBox;
use super::state::{Links, Sharing};
use crate::browser::page;
use crate::records::Address;
use crate::rules::Seats;
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn ShareDialog(play: &PlayView, sharing: &Sharing, on_close: &Callback<()>) -> Html {
    let wants_signed = use_state(|| true);
    let (game, link) = (play.game, |address: &Address| page::full_address(&play.game.hash(address)));
    let (is_signed, is_answer) = (*wants_signed && sharing.signed.is_some(), sharing.unsigned.is_none());
    let links = if is_signed { &sharing.signed } else { &sharing.unsigned };
    let Some(Links { challenge, replay }) = links else { return html! { <span hidden=true /> } };
    let mut lines = vec![format!("Bullpen · {} · {}", game.title(), play.name)];
    if is_signed && sharing.players.len() > 1 {
        lines.push(common::played_by(game.players_name(&sharing.players)));
    }
    lines.extend(play.result_name());
    lines.extend(sharing.picture.lines().map(String::from));
    if is_answer {
        lines.extend(play.against());
    }
    lines.push(link(challenge));
    let title = if is_answer { common::send_back() } else { common::share() };
    let signature = html! {
        if sharing.signed.is_some() && !is_answer {
            <Checkbox
                label={if play.counts() { common::sign_link() } else { common::sign_practice() }}
                checked={*wants_signed}
                on_change={setter(&wants_signed)}
            />
        }
    };
    // A game against a rival has no challenge, so only its replay is signed.
    let (with_result, with_replay) =
        if game.info.seats == Seats::Rivals { (None, Some(signature)) } else { (Some(signature), None) };
    html! {
        <Dialog {title} {on_close}>
            <ShareBox
                label={common::share_result()}
                text={lines.join("\n")}
                link={link(challenge)}
                is_primary=true
            >
                {with_result}
            </ShareBox>
            if let Some(replay) = replay {
                <ShareBox label={common::share_replay()} text={link(replay)} link={link(replay)}>{with_replay}</ShareBox>
            }
        </Dialog>
    }
}
