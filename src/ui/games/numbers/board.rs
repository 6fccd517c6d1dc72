use super::feedback::Feedback;
use super::tiles::{Tile, Tiles, tiles_of};
use super::words;
use crate::rules::numbers::{Clue, Notes};
use crate::text::numbers;
use crate::ui::prelude::*;

/// The guesses made, the next one, and the rows still to come.
#[autoprops]
#[component]
pub fn GuessBoard(
    /// The lists of clues, and the row of the guess to come.
    children: &Html,
    #[prop_or_default] blank_rows: usize,
    #[prop_or(4)] places: usize,
    /// How many share the height. Beyond ten they scroll.
    #[prop_or(8)]
    rows: usize,
) -> Html {
    // The end of the rows, since all of them together can be higher than the board.
    let latest = use_reveal();
    html! {
        <div class="guess-board" data-rows={rows.clamp(5, 10).to_string()} data-places={places.to_string()}>
            <div class="played">
                {children.clone()}
                <div ref={latest} />
            </div>
            <div class="to-come" aria-hidden="true">
                for _ in 0..blank_rows {
                    <div class="row blank"><Tiles tiles={vec![Tile::default(); places]} /></div>
                }
            </div>
        </div>
    }
}

#[autoprops]
#[component]
pub fn ClueList(
    clues: &Vec<Clue>,
    #[prop_or(numbers::guesses())] label: &'static str,
    #[prop_or_default] notes: &Notes,
    /// With the place and the digit that was tapped.
    #[prop_or_default]
    on_note: &Option<Callback<(usize, u8)>>,
    /// The places of the rows that a message or a hint is about.
    #[prop_or_default]
    marked: &Vec<usize>,
) -> Html {
    html! {
        <ol aria-label={label}>
            for (place, &clue) in clues.iter().enumerate() {
                <li
                    class={marked.contains(&place).then_some("marked")}
                    aria-current={marked.contains(&place).then_some("true")}
                >
                    <div aria-hidden="true"><ClueRow {clue} notes={*notes} on_note={on_note.clone()} /></div>
                    <span class="unseen">{words::clue(place + 1, clue)}</span>
                </li>
            }
        </ol>
    }
}

#[derive(PartialEq, Properties)]
pub struct ClueRowProps {
    pub clue: Clue,
    #[prop_or_default]
    pub notes: Notes,
    #[prop_or_default]
    pub on_note: Option<Callback<(usize, u8)>>,
}

#[component]
pub fn ClueRow(&ClueRowProps { clue, notes, ref on_note }: &ClueRowProps) -> Html {
    let on_tap = on_note
        .as_ref()
        .map(|on_note| on_note.reform(move |place: usize| (place, clue.guess.digits()[place])));
    html! {
        <div class={classes!("row", clue.is_win().then_some("solved"))}>
            <Tiles tiles={tiles_of(clue.guess, notes)} {on_tap} />
            <Feedback {clue} />
        </div>
    }
}
