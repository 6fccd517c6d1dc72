use super::{
    calendar::DailyCalendar,
    play_view::PlayView,
    share::LinkDialog,
    share_result::ShareDialog,
    state::{PlayAction, PlayDialog},
    unfinished::UnfinishedGames,
};
use crate::{
    text::common,
    ui::widgets::{Button, Confirm, Dialog},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PlayDialogsProps {
    pub play: PlayView,
    pub ways_to_play: Html,
}

/// Whichever dialog is open. Each has a key, so that one which follows another opens afresh.
#[component]
pub fn PlayDialogs(PlayDialogsProps { play, ways_to_play }: &PlayDialogsProps) -> Html {
    let (game, on_close) = (play.game, play.sends(PlayAction::CloseDialog));
    let confirm = |question, yes| {
        html! {
            <Confirm
                {question}
                consequence={play.loser.as_ref().map_or(game.cost_of_leaving(play.counts).into(), common::loss_for)}
                {yes}
                no={common::keep_playing()}
                on_yes={play.sends(PlayAction::Confirm)}
                on_no={&on_close}
            />
        }
    };
    match &play.dialog {
        None => Html::default(),
        Some(PlayDialog::ConfirmGivingUp) => confirm(common::ask_give_up(), common::yes_give_up()),
        Some(PlayDialog::ConfirmNewGame) => confirm(common::ask_new_game(), common::yes_start_anew()),
        Some(PlayDialog::Help) => html! {
            <Dialog key="help" title={common::how_to_play()} {on_close}>{game.help(&play.mode.variant)}</Dialog>
        },
        Some(PlayDialog::WaysToPlay) => html! {
            <Dialog key="ways" title={common::ways_to_play()} {on_close}>
                {ways_to_play.clone()}
                <Button label={common::past_dailies()} on_press={play.sends(PlayAction::Open(PlayDialog::Calendar))} />
                <UnfinishedGames {game} player={play.viewer} except={play.id} />
            </Dialog>
        },
        Some(PlayDialog::Challenge(hash)) => html! {
            <LinkDialog label={common::share_challenge()} hash={hash.clone()} {on_close} />
        },
        Some(PlayDialog::Calendar) => html! {
            <Dialog key="calendar" class="wide" title={common::dailies()} on_close={&on_close}>
                <DailyCalendar game={game.home()} player={play.viewer} date={play.date} on_open={on_close.reform(drop)} />
            </Dialog>
        },
        Some(PlayDialog::Share(sharing)) => html! {
            <ShareDialog play={play.clone()} sharing={sharing.clone()} {on_close} />
        },
    }
}
