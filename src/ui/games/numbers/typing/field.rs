use super::state::TypingAction;
use super::typed_guess::GAP;
use super::view::{TypingView, typed_in};
use crate::text::numbers;
use crate::ui::games::numbers::tiles::{Tile, Tiles};
use crate::ui::prelude::*;

/// The field lies unseen over the box that is being typed in, and shows itself when its text does
/// not fit the boxes.
#[autoprops]
#[component]
pub fn GuessField(view: &TypingView, #[prop_or(numbers::your_guess())] label: &'static str) -> Html {
    let &TypingView { ref typing, codes, notes, is_masked, ref field, ref on_action } = view;
    let (boxes, places) = (typing.typed.boxes(), codes.places());
    let caret = typing.typed.caret_place().min(places);
    let active = if typing.is_noting { typing.note_place } else { Some(caret) };
    let tile = |place: usize| {
        let typed = boxes.get(place).copied().filter(|&typed| typed != GAP);
        let noted = if typed.is_none() { notes.certain_digit(place) } else { None };
        let noted = noted.map(|digit| char::from(b'0' + digit));
        let class = classes!(
            (active == Some(place)).then_some("caret"),
            noted.map(|_| "noted"),
            typed.map(|_| "typed")
        );
        Tile { text: typed.map(|typed| if is_masked { '•' } else { typed }).or(noted), class }
    };
    let on_tap = {
        let field = field.clone();
        on_action.reform(move |place| {
            focus(&field);
            TypingAction::ChooseBox(place)
        })
    };
    let edited = |event: &Event| TypingAction::Edited(typed_in(&event.target_unchecked_into()));
    let overflows = boxes.len() > places && !is_masked;
    let mut class = classes!("row", "entry", overflows.then_some("overflowing"));
    class.extend([
        (active == Some(places)).then_some("full"),
        typing.is_noting.then_some("noting"),
        typing.refusal.map(|_| "refused"),
    ]);
    let onsubmit = on_action.reform(|event: SubmitEvent| {
        event.prevent_default();
        TypingAction::Submit
    });
    html! {
        <form
            {class}
            data-caret={caret.to_string()}
            novalidate=true
            {onsubmit}
        >
            <div aria-hidden="true"><Tiles tiles={Vec::from_iter((0..places).map(tile))} {on_tap} /></div>
            <input
                id="guess"
                ref={field}
                aria-label={label}
                inputmode="none"
                autocomplete="off"
                spellcheck="false"
                value={typing.typed.text().to_owned()}
                oninput={on_action.reform(move |event: InputEvent| edited(&event))}
                onkeyup={on_action.reform(move |event: KeyboardEvent| edited(&event))}
            />
        </form>
    }
}
