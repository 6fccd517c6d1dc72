//! The sentences for what the rules say.

use super::tiles::{SHAPES, colours_class};
use crate::rules::numbers::{AnswerError, Clue, Code, Refusal, Variant};
use crate::text::{format, numbers};

/// A digit as this game shows it.
pub fn symbol(variant: Variant, digit: u8) -> char {
    match SHAPES.get(usize::from(digit)) {
        Some(&shape) if colours_class(variant).is_some() => shape,
        _ => char::from(b'0' + digit),
    }
}

/// `0, 2 and 4`.
pub fn symbols(variant: Variant, digits: &[u8]) -> String {
    format::list(digits.iter().map(|&digit| symbol(variant, digit)))
}

pub fn code(variant: Variant, code: Code) -> String {
    code.digits().iter().map(|&digit| symbol(variant, digit)).collect()
}

/// A sentence about digits, as a game of shapes says it.
pub fn in_own_terms(variant: Variant, sentence: String) -> String {
    match numbers::words_for_shapes() {
        [digit, shape] if colours_class(variant).is_some() => sentence.replace(digit, shape),
        _ => sentence,
    }
}

pub fn secret_was(variant: Variant, secret: Code) -> String {
    let said = if colours_class(variant).is_some() { numbers::secret_was } else { numbers::number_was };
    said(code(variant, secret))
}

pub fn refusal(refusal: Refusal, variant: Variant) -> String {
    match refusal {
        Refusal::TooShort => numbers::too_short(variant.places()),
        Refusal::TooLong => numbers::too_long(variant.places()),
        Refusal::NotADigit(character) => numbers::not_a_digit(character),
        Refusal::OutOfRange(digit) => numbers::not_in_play(digit, variant.symbols() - 1),
        Refusal::Repeated(digit) => numbers::repeated(digit),
        Refusal::AlreadyTried(tried) => numbers::already_tried(code(variant, tried)),
        Refusal::Contradicts(clue) => {
            numbers::contradicts(code(variant, clue.guess), clue.feedback.to_string())
        }
        Refusal::GameOver => numbers::over().into(),
    }
}

pub fn answer_error(error: AnswerError) -> String {
    match error {
        AnswerError::Unreadable => numbers::answer_unreadable().into(),
        AnswerError::Impossible(feedback) => numbers::answer_impossible(feedback.to_string()),
    }
}

/// A turn as one sentence, for screen readers.
pub fn clue(turn: usize, Clue { guess, feedback }: Clue) -> String {
    numbers::clue(turn, guess.to_string(), feedback.to_string(), feedback.a, feedback.b)
}

pub fn certainty(is_proven: bool) -> &'static str {
    if is_proven { numbers::proven() } else { numbers::estimate() }
}

pub fn preset_name(variant: Variant) -> Option<&'static str> {
    Some(&numbers::presets()[Variant::PRESETS.iter().position(|&preset| preset == variant)?])
}

pub fn description(variant: Variant) -> String {
    if variant == Variant::COLOURS {
        return numbers::about_colours(variant.limit());
    }
    let codes = numbers::variant(variant.places(), variant.symbols() - 1, variant.limit());
    if variant.repeats { numbers::with_repeats(codes) } else { codes }
}

pub fn variant_name(variant: Variant) -> String {
    let mut name = preset_name(variant.lenient()).map_or_else(|| description(variant), String::from);
    if variant.strict {
        name = numbers::with_strict(name);
    }
    name
}
