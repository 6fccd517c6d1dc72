use super::{
    feedback::Feedback,
    tiles::{Tile, Tiles, tiles_of},
    words,
};
use crate::{
    rules::numbers::{Clue, Notes},
    text::numbers,
    ui::widgets::use_reveal,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GuessBoardProps {
    /// The lists of clues, and the row of the guess to come.
    pub children: Html,
    #[prop_or_default]
    pub blank_rows: usize,
    #[prop_or_default]
    pub places: usize,
    /// How many share the height, where that is not eight.
    #[prop_or_default]
    pub rows: Option<usize>,
}

/// The guesses made, the next one, and the rows still to come.
#[component]
pub fn GuessBoard(GuessBoardProps { children, blank_rows, places, rows }: &GuessBoardProps) -> Html {
    // The end of the rows, since all of them together can be higher than the board.
    let latest = use_reveal();
    html! {
        <div class="guess-board" data-rows={rows.map(|rows| rows.to_string())}>
            <div class="played">
                {children.clone()}
                <div ref={latest} />
            </div>
            <div class="to-come" aria-hidden="true">
                for _ in 0..*blank_rows {
                    <div class="row blank"><Tiles tiles={vec![Tile::default(); *places]} /></div>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ClueListProps {
    pub clues: Vec<Clue>,
    #[prop_or(numbers::guesses())]
    pub label: &'static str,
    #[prop_or_default]
    pub notes: Notes,
    /// With the place and the digit that was tapped.
    #[prop_or_default]
    pub on_note: Option<Callback<(usize, u8)>>,
    /// The places of the rows that a message or a hint is about.
    #[prop_or_default]
    pub marked: Vec<usize>,
}

#[component]
pub fn ClueList(ClueListProps { clues, label, notes, on_note, marked }: &ClueListProps) -> Html {
    html! {
        <ol aria-label={*label}>
            for (place, &clue) in clues.iter().enumerate() {
                <li class={marked.contains(&place).then_some("marked")} aria-current={marked.contains(&place).then_some("true")}>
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
