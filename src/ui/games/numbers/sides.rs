use super::board::ClueList;
use crate::rules::numbers::{Clue, Notes};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SideBoardProps {
    pub name: String,
    /// A line under the name.
    #[prop_or_default]
    pub note: Option<String>,
    pub clues: Vec<Clue>,
    pub label: &'static str,
    /// Given to the side that is typing.
    #[prop_or_default]
    pub notes: Option<Notes>,
    #[prop_or_default]
    pub on_note: Option<Callback<(usize, u8)>>,
}

/// One of two games that stand side by side, in an element of the class `sides`.
#[component]
pub fn SideBoard(SideBoardProps { name, note, clues, label, notes, on_note }: &SideBoardProps) -> Html {
    html! {
        <section class={notes.map(|_| "typing")}>
            <h2><bdi>{name}</bdi></h2>
            <p class="soft">{note.clone()}</p>
            <ClueList clues={clues.clone()} label={*label} notes={notes.unwrap_or_default()} on_note={on_note.clone()} />
        </section>
    }
}
