use super::modes;
use crate::ui::play::{GameFrame, Help, PlayView, own_record};
use crate::ui::prelude::*;

/// The frame that the solo game, the duel and the puzzles share.
#[autoprops]
#[component]
pub fn NumbersLayout(
    play: &PlayView,
    class: &Classes,
    help: &Callback<(), Help>,
    toolbar: &Html,
    /// The board.
    children: &Html,
    /// Beside the board, or in its place where there is no room for both.
    #[prop_or_default]
    review: &Option<Html>,
    /// That of the guess, which stays in view where the rows have to scroll.
    field: &NodeRef,
    #[prop_or_default] dialog: &Html,
    /// The keypad or the result.
    below: &Html,
    /// What a screen reader says of the last move.
    status: &Option<String>,
) -> Html {
    use_revealing(field);
    let class = classes!("numbers", class.clone(), review.is_some().then_some("with-review"));
    html! {
        <GameFrame play={play.clone()} {class} {help} mode_controls={modes::controls()}>
            <div class="toolbar">{toolbar.clone()}</div>
            <div class="board" tabindex="0" role="group" aria-label={common::board()}>{children.clone()}</div>
            <div class="below">{below.clone()}</div>
            <aside>{review.clone().unwrap_or_else(|| own_record(play))}</aside>
            <p class="unseen" role="status">{status.clone()}</p>
            {dialog.clone()}
        </GameFrame>
    }
}
