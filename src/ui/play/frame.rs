//! What surrounds every game's board.

use super::dialogs::{OwnDialogs, open_dialog};
use super::guard::use_ending_guard;
use super::header::{GameHeader, HeaderNote};
use super::play_view::PlayView;
use super::remarks::Celebration;
use super::state::{PlayAction, PlayDialog};
use crate::records::Address;
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn GameFrame(
    play: &PlayView,
    #[prop_or_default] class: &Classes,
    /// The game's own part of these two dialogs.
    help: &Html,
    ways_to_play: &Html,
    children: &Html,
) -> Html {
    let (game, is_over) = (play.game, play.outcome.is_some());
    let (has_just_ended, is_guarded) = use_ending_guard(is_over);
    let mut class = classes!("screen", "play", class.clone(), is_over.then_some("over"));
    class.extend([is_guarded.then_some("guarded"), play.against_rival.map(|_| "compared")]);
    html! {
        <div {class} data-game={game.info.home}>
            <GameHeader
                {game}
                on_daily={play.is_at_daily_address.then(|| play.sends(PlayAction::GoTo(Address::Daily)))}
                on_help={play.opens(PlayDialog::Help)}
            >
                <HeaderNote play={play.clone()} />
            </GameHeader>
            {children.clone()}
            if has_just_ended {
                <Celebration play={play.clone()} />
            }
            if play.dialog.is_some() {
                {open_dialog(play, OwnDialogs { help: help.clone(), ways_to_play: ways_to_play.clone() })}
            }
        </div>
    }
}

/// Names the mode, and opens the others.
#[autoprops]
#[component]
pub fn ModeButton(play: &PlayView) -> Html {
    let label = play.label();
    html! {
        <button
            type="button"
            class="pill mode"
            aria-label={format!("{label}: {}", common::ways_to_play())}
            onclick={play.opens(PlayDialog::WaysToPlay)}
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
