use super::board::ClueList;
use crate::rules::numbers::{Clue, Notes};
use crate::ui::prelude::*;

/// One of two games that stand side by side, in an element of the class `sides`.
#[autoprops]
#[component]
pub fn SideBoard(
    name: &String,
    /// A line under the name.
    #[prop_or_default]
    note: &Option<String>,
    clues: &Vec<Clue>,
    label: &'static str,
    /// Given to the side that is typing.
    #[prop_or_default]
    notes: &Option<Notes>,
    #[prop_or_default] on_note: &Option<Callback<(usize, u8)>>,
) -> Html {
    html! {
        <section class={notes.map(|_| "typing")}>
            <h2>{name}</h2>
            <p class="soft">{note.clone()}</p>
            <ClueList
                clues={clues.clone()}
                {label}
                notes={notes.unwrap_or_default()}
                on_note={on_note.clone()}
            />
        </section>
    }
}
