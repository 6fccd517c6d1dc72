use super::calendar::DailyCalendar;
use super::play_view::PlayView;
use super::share::LinkDialog;
use super::share_result::ShareDialog;
use super::state::{PlayAction, PlayDialog};
use super::unfinished::UnfinishedGames;
use crate::browser::parts::{Later, in_part};
use crate::ui::prelude::*;

/// The game's own part of two dialogs.
#[derive(Clone, PartialEq)]
pub struct OwnDialogs {
    pub help: Html,
    pub ways_to_play: Html,
}

type LaterDialogs = fn(&PlayView, &OwnDialogs) -> Html;
const LATER_DIALOGS: Later<LaterDialogs> = in_part!(menus, LaterDialogs = later_dialog);

/// Whichever dialog is open.
pub fn open_dialog(play: &PlayView, own: OwnDialogs) -> Html {
    let on_close = play.sends(PlayAction::CloseDialog);
    let (question, yes) = match &play.dialog {
        Some(PlayDialog::ConfirmGivingUp) => (common::ask_give_up(), common::yes_give_up()),
        Some(PlayDialog::ConfirmNewGame) => (common::ask_new_game(), common::yes_start_anew()),
        dialog => {
            let title = match dialog {
                Some(PlayDialog::Help) => common::how_to_play(),
                Some(PlayDialog::WaysToPlay) => common::ways_to_play(),
                Some(PlayDialog::Calendar) => common::dailies(),
                _ => common::share(),
            };
            let (stand_in, play) = (StandIn::Dialog(title, on_close), play.clone());
            return when_loaded(LATER_DIALOGS, stand_in, move |show| show(&play, &own));
        }
    };
    let cost = play.loser.as_ref().map_or(play.game.cost_of_leaving(play.counts()).into(), common::loss_for);
    let (no, on_yes) = (common::keep_playing(), play.sends(PlayAction::Confirm));
    html! { <Confirm {question} consequence={cost} {yes} {no} {on_yes} on_no={on_close} /> }
}

/// Each has a key, so that one which follows another opens afresh.
fn later_dialog(play: &PlayView, own: &OwnDialogs) -> Html {
    let (game, player, on_close) = (play.game, play.viewer, play.sends(PlayAction::CloseDialog));
    match &play.dialog {
        None | Some(PlayDialog::ConfirmGivingUp | PlayDialog::ConfirmNewGame) => Html::default(),
        Some(PlayDialog::Help) => html! {
            <Dialog key="help" title={common::how_to_play()} {on_close}>{own.help.clone()}</Dialog>
        },
        Some(PlayDialog::WaysToPlay) => html! {
            <Dialog key="ways" title={common::ways_to_play()} {on_close}>
                {own.ways_to_play.clone()}
                <Button label={common::past_dailies()} on_press={play.opens(PlayDialog::Calendar)} />
                <UnfinishedGames {game} {player} except={play.id} />
            </Dialog>
        },
        Some(PlayDialog::Challenge(hash)) => html! {
            <LinkDialog label={common::share_challenge()} hash={hash.clone()} {on_close} />
        },
        Some(PlayDialog::Calendar) => html! {
            <Dialog key="calendar" class="wide" title={common::dailies()} on_close={&on_close}>
                <DailyCalendar game={game.home()} {player} date={play.date} on_open={on_close.reform(drop)} />
            </Dialog>
        },
        Some(PlayDialog::Share(sharing)) => html! {
            <ShareDialog play={play.clone()} sharing={*sharing.clone()} {on_close} />
        },
    }
}
