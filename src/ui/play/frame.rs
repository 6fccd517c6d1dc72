//! What surrounds every game's board.

use super::dialogs::open_dialog;
use super::guard::use_ending_guard;
use super::header::{GameHeader, HeaderNote};
use super::help::Help;
use super::modes::ModeControls;
use super::play_view::PlayView;
use super::remarks::Celebration;
use super::state::PlayDialog;
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn GameFrame(
    play: &PlayView,
    #[prop_or_default] class: &Classes,
    /// It is asked for only while its dialog is open.
    help: &Callback<(), Help>,
    mode_controls: &ModeControls,
    /// Given while the game is running in real time.
    #[prop_or_default]
    on_pause: &Option<Callback<()>>,
    children: &Html,
) -> Html {
    let (game, is_over) = (play.game, play.outcome.is_some());
    let (has_just_ended, is_guarded) = use_ending_guard(is_over);
    let class =
        classes!("screen", "play", class.clone(), is_over.then_some("over"), is_guarded.then_some("guarded"));
    let mode = game.mode_name(&play.mode);
    let brief_caption = play.date.map(format::day_and_month).or(play.caption.clone());
    html! {
        <div {class} data-game={game.info.home}>
            <GameHeader
                {game}
                mode={with_caption(&mode, &brief_caption)}
                spoken_mode={with_caption(&mode, &play.caption)}
                on_pause={on_pause.clone()}
                on_modes={play.opens(PlayDialog::WaysToPlay)}
                on_help={play.opens(PlayDialog::Help)}
            >
                <HeaderNote play={play.clone()} />
            </GameHeader>
            {children.clone()}
            if has_just_ended {
                <Celebration play={play.clone()} />
            }
            {open_dialog(play, help, mode_controls)}
        </div>
    }
}

fn with_caption(mode: &str, caption: &Option<String>) -> String {
    match caption {
        Some(caption) => format!("{mode} {caption}"),
        None => mode.into(),
    }
}
