use super::{
    state::EntryAction,
    typed_guess::GAP,
    typing::{EntryView, typed_in},
};
use crate::{
    text::numbers,
    ui::{
        games::numbers::tiles::{Tile, Tiles},
        widgets::focus,
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GuessFieldProps {
    pub view: EntryView,
    #[prop_or(numbers::your_guess())]
    pub label: &'static str,
}

/// The field lies unseen over the box that is being typed in, and shows itself when its text does
/// not fit the boxes.
#[component]
pub fn GuessField(&GuessFieldProps { ref view, label }: &GuessFieldProps) -> Html {
    let &EntryView { ref entry, codes, notes, is_masked, ref field, ref on_action } = view;
    let (boxes, places) = (entry.typed.boxes(), codes.places());
    let caret = entry.typed.caret_place().min(places);
    let active = if entry.is_noting { entry.note_place } else { Some(caret) };
    let tile = |place: usize| {
        let typed = boxes.get(place).copied().filter(|&typed| typed != GAP);
        let noted =
            notes.certain_digit(place).filter(|_| typed.is_none()).map(|digit| char::from(b'0' + digit));
        let class = classes!((active == Some(place)).then_some("caret"), noted.map(|_| "noted"));
        Tile { text: typed.map(|typed| if is_masked { '•' } else { typed }).or(noted), class }
    };
    let on_tap = {
        let field = field.clone();
        on_action.reform(move |place| {
            focus(&field);
            EntryAction::ChooseBox(place)
        })
    };
    let edited = |event: &Event| EntryAction::Edited(typed_in(&event.target_unchecked_into()));
    let overflows = boxes.len() > places && !is_masked;
    html! {
        <form
            class={classes!("row", "entry", (places > 4).then_some("many"), overflows.then_some("overflowing"), (active == Some(places)).then_some("full"), entry.is_noting.then_some("noting"))}
            data-caret={caret.to_string()}
            novalidate=true
            onsubmit={on_action.reform(|event: SubmitEvent| { event.prevent_default(); EntryAction::Submit })}
        >
            <div aria-hidden="true"><Tiles tiles={Vec::from_iter((0..places).map(tile))} {on_tap} /></div>
            <input
                id="guess"
                ref={field}
                aria-label={label}
                inputmode="none"
                autocomplete="off"
                spellcheck="false"
                value={entry.typed.text().to_owned()}
                oninput={on_action.reform(move |event: InputEvent| edited(&event))}
                onkeyup={on_action.reform(move |event: KeyboardEvent| edited(&event))}
            />
        </form>
    }
}
