//! The dialogs of a game's screen. All but the questions are in a later part.

use super::game_view::GameView;
use super::help::{Help, HelpDialog};
use super::modes::{Destination, ModeControls};
use super::play_view::PlayView;
use super::share_result::ShareDialog;
use super::state::{PlayAction, PlayDialog, Sharing};
use super::ways_to_play::{Playing, WaysToPlay, WaysToPlayProps};
use crate::browser::page;
use crate::browser::parts::{Later, in_part};
use crate::records::Address;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
struct LaterDialogs {
    help: fn(Help, Callback<()>) -> Html,
    ways_to_play: fn(WaysToPlayProps) -> Html,
    share: fn(PlayView, Sharing, Callback<()>) -> Html,
}

const LATER_DIALOGS: Later<LaterDialogs> = in_part!(
    menus,
    LaterDialogs = LaterDialogs {
        help: |help, on_close| html! { <HelpDialog {help} {on_close} /> },
        ways_to_play: |props| html! { <WaysToPlay ..props /> },
        share: |play, sharing, on_close| html! { <ShareDialog {play} {sharing} {on_close} /> },
    }
);

/// Whichever is open.
pub fn open_dialog(play: &PlayView, help: &Callback<(), Help>, controls: &ModeControls) -> Html {
    let on_close = play.sends(PlayAction::CloseDialog);
    match play.dialog.clone() {
        None => Html::default(),
        Some(PlayDialog::ConfirmGivingUp) => ask(play, common::ask_give_up(), common::yes_give_up()),
        Some(PlayDialog::ConfirmNewGame) => ask(play, common::ask_new_game(), common::yes_start_anew()),
        Some(PlayDialog::Help) => help_dialog(help.emit(()), on_close),
        Some(PlayDialog::WaysToPlay) => ways_dialog(ways_of(play, controls.clone())),
        Some(PlayDialog::Share(sharing)) => {
            let (stand_in, play) = (StandIn::Dialog(common::share(), on_close.clone()), play.clone());
            when_loaded(LATER_DIALOGS, stand_in, move |later| {
                (later.share)(play.clone(), *sharing.clone(), on_close.clone())
            })
        }
    }
}

pub fn help_dialog(help: Help, on_close: Callback<()>) -> Html {
    let stand_in = StandIn::Dialog(common::how_to_play(), on_close.clone());
    when_loaded(LATER_DIALOGS, stand_in, move |later| (later.help)(help.clone(), on_close.clone()))
}

pub fn ways_dialog(props: WaysToPlayProps) -> Html {
    let stand_in = StandIn::Dialog(common::ways_to_play(), props.on_close.clone());
    when_loaded(LATER_DIALOGS, stand_in, move |later| (later.ways_to_play)(props.clone()))
}

/// Takes a variant of the main game from a screen that has other rules, or none. Its game goes on waiting.
pub fn leave_for_variant(game: GameView) -> Callback<String> {
    Callback::from(move |variant| page::go(&game.home().hash(&Address::Mode(variant))))
}

fn ways_of(play: &PlayView, controls: ModeControls) -> WaysToPlayProps {
    let on_choose = if play.game.info.is_side_game() {
        leave_for_variant(play.game)
    } else {
        play.on_action.reform(PlayAction::Choose)
    };
    let on_daily =
        if play.is_at_daily_address { PlayAction::GoTo(Address::Daily) } else { PlayAction::CloseDialog };
    WaysToPlayProps {
        game: play.game.home(),
        player: play.viewer,
        playing: Playing {
            name: play.name.clone(),
            mode: Destination::of(&play.mode),
            game: Some(play.id),
            date: play.date,
        },
        controls,
        on_choose,
        on_daily: play.sends(on_daily),
        on_close: play.sends(PlayAction::CloseDialog),
    }
}

fn ask(play: &PlayView, question: &'static str, yes: &'static str) -> Html {
    let cost = match &play.loser {
        Some(loser) => common::loss_for(loser),
        None => play.game.cost_of_leaving(&play.mode.variant, play.counts()).into(),
    };
    html! {
        <Confirm
            {question}
            consequence={cost}
            {yes}
            no={common::keep_playing()}
            on_yes={play.sends(PlayAction::Confirm)}
            on_no={play.sends(PlayAction::CloseDialog)}
        />
    }
}
