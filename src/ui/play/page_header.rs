use super::dialogs::{help_dialog, leave_for_variant, ways_dialog};
use super::game_view::GameView;
use super::header::GameHeader;
use super::help::Help;
use super::modes::{Destination, ModeControls};
use super::state::PlayDialog;
use super::ways_to_play::{Playing, WaysToPlayProps};
use crate::records::Id;
use crate::ui::prelude::*;

/// The header of a page of a game's own, such as an editor, with the dialogs that it opens.
#[autoprops]
#[component]
pub fn PageHeader(
    game: GameView,
    player: Id,
    name: &'static str,
    /// The way to play that leads here.
    mode: &Destination,
    help: &Callback<(), Help>,
    #[prop_or_default] mode_controls: &ModeControls,
) -> Html {
    let open = use_state(|| None);
    let on_close = setter(&open).reform(|()| None);
    let dialog = match *open {
        Some(PlayDialog::Help) => help_dialog(help.emit(()), on_close),
        Some(PlayDialog::WaysToPlay) => ways_dialog(WaysToPlayProps {
            game: game.home(),
            player,
            playing: Playing { name: name.to_string(), mode: Some(mode.clone()), game: None, date: None },
            controls: mode_controls.clone(),
            on_choose: leave_for_variant(game),
            on_daily: on_close.clone(),
            on_close,
        }),
        _ => Html::default(),
    };
    html! {
        <>
            <GameHeader
                {game}
                mode={name.to_string()}
                spoken_mode={name.to_string()}
                on_modes={setter(&open).reform(|()| Some(PlayDialog::WaysToPlay))}
                on_help={setter(&open).reform(|()| Some(PlayDialog::Help))}
            />
            {dialog}
        </>
    }
}
