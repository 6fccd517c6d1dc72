//! A replay travels as a link, and its file is a text that holds the link.

use crate::browser::files::{self, ReadError};
use crate::browser::page;
use crate::records::Address;
use crate::records::link::{self, LinkError, MAX_TOKEN_BYTES};
use crate::rules::{Game, family};
use crate::ui::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

/// The longest link, saved with two bytes a character and wrapped into lines.
const MAX_FILE_BYTES: usize = 3 * MAX_TOKEN_BYTES;

#[derive(PartialEq, Properties)]
pub struct OpenReplayProps {
    pub game: Game,
    /// For a replay of that game. One of another in its family opens on that game's screen.
    pub on_open: Callback<Address>,
}

#[component]
pub fn OpenReplay(&OpenReplayProps { game, ref on_open }: &OpenReplayProps) -> Html {
    let refusal = use_state(|| None);
    let on_choose = {
        let (on_open, refusal) = (on_open.clone(), refusal.clone());
        move |file: File| {
            let (on_open, refusal) = (on_open.clone(), refusal.clone());
            spawn_local(async move {
                match replay_in(&file, game).await {
                    Ok((played, address)) if played == game => on_open.emit(address),
                    Ok((played, address)) => page::go(&address.hash(played)),
                    Err(message) => refusal.set(Some(message)),
                }
            });
        }
    };
    html! {
        <>
            <FileButton label={common::open_replay()} {on_choose} />
            if let Some(message) = *refusal {
                <Alert {message} />
            }
        </>
    }
}

/// The error is a message for the player.
async fn replay_in(file: &File, game: Game) -> Result<(Game, Address), &'static str> {
    let text = files::read_text(file, MAX_FILE_BYTES).await.map_err(|error| match error {
        ReadError::TooLarge => common::replay_too_long(),
        ReadError::Failed => common::file_unreadable(),
    })?;
    let token = text.split_once("link=").map_or(text.as_str(), |(_, token)| token);
    for played in family(game) {
        match link::decode(played, token) {
            Ok(link) => return Ok((played, Address::Link(link::encode(played, &link)))),
            Err(LinkError::Newer) => return Err(common::import_newer()),
            Err(LinkError::TooLong) => return Err(common::replay_too_long()),
            Err(LinkError::Damaged) => {}
        }
    }
    Err(common::replay_damaged())
}
