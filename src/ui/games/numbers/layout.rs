use super::mode_choice::ModeChoice;
use super::ways_to_play::WaysToPlay;
use crate::rules::numbers::Variant;
use crate::ui::play::{GameFrame, ModeButton, PlayAction, PlayView, own_record};
use crate::ui::prelude::*;

/// The frame that the solo game, the duel and the puzzles share.
#[autoprops]
#[component]
pub fn NumbersLayout(
    play: &PlayView,
    class: &Classes,
    /// What the fields of a custom game start from.
    #[prop_or_default]
    variant: &Variant,
    on_choose: &Callback<ModeChoice>,
    help: &Html,
    toolbar: &Html,
    /// The board.
    children: &Html,
    #[prop_or_default] coach: &Option<Html>,
    /// That of the guess, which stays in view however much room the coach takes.
    field: &NodeRef,
    #[prop_or_default] dialog: &Html,
    /// The keypad or the result.
    below: &Html,
    /// What a screen reader says of the last move.
    status: &Option<String>,
) -> Html {
    use_revealing(field);
    let ways_to_play = html! {
        <WaysToPlay current={*variant} {on_choose} on_follow={play.sends(PlayAction::CloseDialog)} />
    };
    let class = classes!("numbers", class.clone(), coach.is_some().then_some("coached"));
    html! {
        <GameFrame play={play.clone()} {class} help={help.clone()} {ways_to_play}>
            <div class="toolbar"><ModeButton play={play.clone()} />{toolbar.clone()}</div>
            <div class="board" tabindex="0" role="group" aria-label={common::board()}>{children.clone()}</div>
            <aside>
                {coach.clone()}
                {own_record(play)}
            </aside>
            <div class="below">{below.clone()}</div>
            <p class="unseen" role="status">{status.clone()}</p>
            {dialog.clone()}
        </GameFrame>
    }
}
