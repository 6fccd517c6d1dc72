use super::{feedback::Feedback, typed_guess::TypedGuess, typing::typed_in, words};
use crate::{
    rules::{numbers::Clue, typing},
    text::numbers,
    ui::widgets::use_reveal,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GuessBoardProps {
    pub clues: Vec<Clue>,
    pub places: usize,
    #[prop_or_default]
    pub blank_rows: usize,
    /// The row of the guess to come.
    #[prop_or_default]
    pub children: Html,
}

/// The guesses made, the next one, and the rows still to come.
#[component]
pub fn GuessBoard(GuessBoardProps { clues, places, blank_rows, children }: &GuessBoardProps) -> Html {
    // The end of the rows, since all of them together can be higher than the board.
    let latest = use_reveal();
    html! {
        <div class="guess-board">
            <div class="played">
                <ol aria-label={numbers::guesses()}>
                    for (turn, &clue) in (1..).zip(clues) {
                        <li>
                            <div aria-hidden="true"><ClueRow {clue} /></div>
                            <span class="unseen">{words::clue(turn, clue)}</span>
                        </li>
                    }
                </ol>
                {children.clone()}
                <div ref={latest} />
            </div>
            <div class="to-come" aria-hidden="true">
                for _ in 0..*blank_rows {
                    <div class="row blank"><Tiles places={*places} /></div>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ClueRowProps {
    pub clue: Clue,
}

#[component]
pub fn ClueRow(&ClueRowProps { clue }: &ClueRowProps) -> Html {
    html! {
        <div class={classes!("row", clue.is_win().then_some("solved"))}>
            <Tiles places={clue.guess.digits().len()} text={clue.guess.to_string()} />
            <Feedback {clue} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TilesProps {
    pub places: usize,
    #[prop_or_default]
    pub text: String,
    #[prop_or_default]
    pub caret: Option<usize>,
}

#[component]
pub fn Tiles(TilesProps { places, text, caret }: &TilesProps) -> Html {
    html! {
        <span class={classes!("tiles", (*places > 4).then_some("many"), caret.is_some_and(|caret| caret >= *places).then_some("full"))}>
            for place in 0..*places {
                <span class={(*caret == Some(place)).then_some("caret")}>{text.chars().nth(place)}</span>
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct GuessFieldProps {
    pub places: usize,
    pub typed: TypedGuess,
    pub node: NodeRef,
    pub on_edit: Callback<TypedGuess>,
    pub on_submit: Callback<()>,
}

/// The field lies unseen over the tiles, and shows itself when its text does not fit them.
#[component]
pub fn GuessField(GuessFieldProps { places, typed, node, on_edit, on_submit }: &GuessFieldProps) -> Html {
    let text: String = typing::significant(typed.text()).take(places + 1).collect();
    let overflows = text.chars().count() > *places;
    html! {
        <form
            class={classes!("row", "entry", overflows.then_some("overflowing"))}
            novalidate=true
            onsubmit={on_submit.reform(|event: SubmitEvent| event.prevent_default())}
        >
            <div aria-hidden="true"><Tiles places={*places} {text} caret={typed.caret_place()} /></div>
            <input
                id="guess"
                ref={node}
                aria-label={numbers::your_guess()}
                inputmode="none"
                autocomplete="off"
                spellcheck="false"
                value={typed.text().to_owned()}
                oninput={on_edit.reform(|event: InputEvent| typed_in(&event.target_unchecked_into()))}
                onkeyup={on_edit.reform(|event: KeyboardEvent| typed_in(&event.target_unchecked_into()))}
            />
        </form>
    }
}
