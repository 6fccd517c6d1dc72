//! The shell's screens that the first guess does not need.

use super::farewell::{Farewell, FarewellProps};
use super::scoreboard::{Scoreboard, ScoreboardProps};
use super::settings::Settings;
use crate::browser::parts::{Later, in_part};
use crate::records::{Id, Library};
use crate::ui::games::GAMES;
use crate::ui::play::{UnfinishedGames, use_records};
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct LaterScreens {
    pub farewell: fn(FarewellProps) -> Html,
    pub scoreboard: fn(ScoreboardProps) -> Html,
    pub settings: fn(Id) -> Html,
    /// With what closes it.
    pub unfinished: fn(Id, Callback<()>) -> Html,
}

pub const LATER_SCREENS: Later<LaterScreens> = in_part!(
    menus,
    LaterScreens = LaterScreens {
        farewell: |props| html! { <Farewell ..props /> },
        scoreboard: |props| html! { <Scoreboard ..props /> },
        settings: |player| html! { <Settings {player} /> },
        unfinished: |player, on_close| html! { <UnfinishedDialog {player} {on_close} /> },
    }
);

pub fn count_unfinished(library: &Library, player: Id) -> usize {
    GAMES.iter().map(|game| library.attempts().unfinished_in_family(player, game.info).len()).sum()
}

#[autoprops]
#[component]
fn UnfinishedDialog(player: Id, on_close: &Callback<()>) -> Html {
    let count = count_unfinished(&use_records().read(), player);
    html! {
        <Dialog title={common::unfinished_games()} {on_close}>
            for &game in GAMES {
                <UnfinishedGames {game} {player} heading={game.title()} />
            }
            if count == 0 {
                <p class="soft">{common::none_unfinished()}</p>
            }
        </Dialog>
    }
}
