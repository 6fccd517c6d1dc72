//! A replay travels as a link, and its file is a text that holds the link.

use crate::{
    browser::files::{ReadError, ReadResult},
    records::{
        Address,
        link::{self, LinkError, MAX_TOKEN_BYTES},
    },
    rules::Game,
    text::common,
    ui::widgets::{Alert, FileButton},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct OpenReplayProps {
    pub game: Game,
    pub on_open: Callback<Address>,
}

#[component]
pub fn OpenReplay(OpenReplayProps { game, on_open }: &OpenReplayProps) -> Html {
    let refusal = use_state(|| None);
    let on_read = {
        let (game, on_open, refusal) = (*game, on_open.clone(), refusal.clone());
        move |file| match address_in(game, file) {
            Ok(address) => on_open.emit(address),
            Err(message) => refusal.set(Some(message)),
        }
    };
    html! {
        <>
            <FileButton label={common::open_replay()} max_bytes={MAX_TOKEN_BYTES} {on_read} />
            if let Some(message) = *refusal {
                <Alert {message} />
            }
        </>
    }
}

/// The error is a message for the player.
fn address_in(game: Game, file: ReadResult) -> Result<Address, &'static str> {
    let bytes = file.map_err(|error| match error {
        ReadError::TooLarge => common::replay_too_long(),
        ReadError::Failed => common::file_unreadable(),
    })?;
    let text = String::from_utf8_lossy(&bytes);
    let (_, token) = text.split_once("link=").ok_or(common::replay_damaged())?;
    match link::decode(game, token) {
        Ok(transcript) => Ok(Address::link(game, &transcript)),
        Err(LinkError::Newer) => Err(common::import_newer()),
        Err(LinkError::TooLong) => Err(common::replay_too_long()),
        Err(LinkError::Damaged) => Err(common::replay_damaged()),
    }
}
