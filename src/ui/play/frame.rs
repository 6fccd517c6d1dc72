//! What surrounds every game's board.

use super::{
    dialogs::PlayDialogs,
    guard::use_ending_guard,
    header::{GameHeader, HeaderNote},
    play_view::PlayView,
    remarks::Celebration,
    state::{PlayAction, PlayDialog},
};
use crate::{records::Address, text::common, ui::widgets::Icon};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GameFrameProps {
    pub play: PlayView,
    #[prop_or_default]
    pub class: Classes,
    /// The game's own part of that dialog.
    pub ways_to_play: Html,
    pub children: Html,
}

#[component]
pub fn GameFrame(GameFrameProps { play, class, ways_to_play, children }: &GameFrameProps) -> Html {
    let (game, is_over) = (play.game, play.outcome.is_some());
    let (has_just_ended, is_guarded) = use_ending_guard(is_over);
    html! {
        <div class={classes!("screen", "play", class.clone(), is_over.then_some("over"), is_guarded.then_some("guarded"), play.against_rival.map(|_| "compared"))} data-game={game.rules().home()}>
            <GameHeader
                {game}
                on_daily={play.is_at_daily_address.then(|| play.sends(PlayAction::GoTo(Address::Daily)))}
                on_help={play.sends(PlayAction::Open(PlayDialog::Help))}
            >
                <HeaderNote play={play.clone()} />
            </GameHeader>
            {children.clone()}
            if has_just_ended {
                <Celebration play={play.clone()} />
            }
            if play.dialog.is_some() {
                <PlayDialogs play={play.clone()} ways_to_play={ways_to_play.clone()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ModeButtonProps {
    pub play: PlayView,
}

/// Names the mode, and opens the others.
#[component]
pub fn ModeButton(ModeButtonProps { play }: &ModeButtonProps) -> Html {
    let label = play.label();
    html! {
        <button
            type="button"
            class="pill mode"
            aria-label={format!("{label}: {}", common::ways_to_play())}
            onclick={play.sends(PlayAction::Open(PlayDialog::WaysToPlay))}
        >
            <span class="words">
                {play.game.mode_name(&play.mode)}
                if let Some(caption) = &play.caption {
                    {" "}<span class="caption">{caption}</span>
                }
            </span>
            <Icon name="more" />
        </button>
    }
}
