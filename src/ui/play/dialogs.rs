use super::{
    play_view::PlayView,
    share::{LinkDialog, ShareBox},
    state::{PlayAction, PlayDialog},
    unfinished::UnfinishedGames,
};
use crate::{
    browser::page,
    records::Address,
    text::common,
    ui::widgets::{Confirm, Dialog},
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
    let link = |address| page::full_address(&game.hash(address));
    let confirm = |question, yes| {
        html! {
            <Confirm
                {question}
                consequence={game.cost_of_leaving(play.counts)}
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
                <UnfinishedGames {game} player={play.viewer} except={play.id} />
            </Dialog>
        },
        Some(PlayDialog::Challenge(hash)) => html! {
            <LinkDialog label={common::share_challenge()} hash={hash.clone()} {on_close} />
        },
        Some(PlayDialog::Share { picture, challenge, replay }) => {
            let result = play.outcome.as_ref().map(|outcome| game.result_name(outcome, play.hinted));
            let text = format!(
                "Bullpen · {} · {}\n{}\n{picture}{}",
                game.title(),
                play.label(),
                result.unwrap_or_default(),
                link(if play.is_todays_daily { &Address::Daily } else { challenge }),
            );
            html! {
                <Dialog key="share" title={common::share()} {on_close}>
                    <ShareBox label={common::share_result()} {text} />
                    <ShareBox label={common::share_challenge()} text={link(challenge)} />
                    if let Some(replay) = replay {
                        <ShareBox label={common::share_replay()} text={link(replay)} />
                    }
                </Dialog>
            }
        }
    }
}
