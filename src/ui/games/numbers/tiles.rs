//! A code as a row of boxes.

use crate::rules::numbers::{Code, Mark, Notes, Variant};
use crate::ui::prelude::*;

/// What stands for each digit in a sentence about a game of Colours.
pub const SHAPES: [char; 6] = ['●', '■', '▲', '★', '◆', '✚'];

#[derive(Clone, Default, PartialEq)]
pub struct Tile {
    pub text: Option<char>,
    pub class: Classes,
}

pub fn mark_class(mark: Mark) -> Option<&'static str> {
    match mark {
        Mark::None => None,
        Mark::RuledOut => Some("ruled-out"),
        Mark::Certain => Some("certain"),
    }
}

/// The class under which digits are drawn as coloured shapes.
pub fn colours_class(variant: Variant) -> Option<&'static str> {
    (variant.lenient() == Variant::COLOURS).then_some("colours")
}

/// A sentence, with any of the [`SHAPES`] drawn as on the keys. A screen reader gets the key's digit.
pub fn with_shapes(sentence: &str) -> Html {
    let piece = |piece: &str| {
        let Some(digit) = SHAPES.iter().position(|&shape| piece.ends_with(shape)) else {
            return Html::from(piece);
        };
        let digit = digit.to_string();
        html! {
            <>
                {piece.trim_end_matches(SHAPES)}
                <span class="shape" data-digit={digit.clone()} role="img" aria-label={digit} />
            </>
        }
    };
    sentence.split_inclusive(SHAPES).map(piece).collect()
}

/// Each digit with the player's marks on it.
pub fn tiles_of(code: Code, notes: Notes) -> Vec<Tile> {
    let tile = |(place, &digit): (usize, &u8)| {
        let mark = notes.shown_mark(digit, None);
        let in_place = match notes.mark(digit, Some(place)) {
            Mark::Certain => Some("here"),
            Mark::RuledOut if mark != Mark::RuledOut => Some("not-here"),
            _ => None,
        };
        Tile { text: Some(char::from(b'0' + digit)), class: classes!(mark_class(mark), in_place) }
    };
    code.digits().iter().enumerate().map(tile).collect()
}

#[autoprops]
#[component]
pub fn Tiles(
    tiles: &Vec<Tile>,
    /// With the place.
    #[prop_or_default]
    on_tap: &Option<Callback<usize>>,
) -> Html {
    let class = classes!("tiles", on_tap.is_some().then_some("tappable"));
    html! {
        <span {class}>
            for (place, Tile { text, class }) in tiles.iter().enumerate() {
                <span
                    class={class.clone()}
                    data-digit={text.filter(char::is_ascii_digit).map(String::from)}
                    onclick={on_tap.as_ref().map(|on_tap| on_tap.reform(move |_| place))}
                >
                    <span>{*text}</span>
                </span>
            }
        </span>
    }
}
