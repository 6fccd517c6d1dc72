//! What one answer rules out by itself. Anything further is the player's to work out.

use super::{Clue, Mark, Notes, Variant};

/// The digits of a guess that got 0A0B, or all the others once A and B add up to the places.
pub fn ruled_out_by(variant: Variant, clue: Clue) -> Vec<u8> {
    let found = usize::from(clue.feedback.a + clue.feedback.b);
    let is_out = |digit: &u8| {
        if clue.guess.digits().contains(digit) { found == 0 } else { found == variant.places() }
    };
    (0..variant.symbols()).filter(is_out).collect()
}

pub fn crossed_out(variant: Variant, clues: &[Clue]) -> Notes {
    let mut notes = Notes::default();
    for digit in clues.iter().flat_map(|&clue| ruled_out_by(variant, clue)) {
        notes.set(digit, None, Mark::RuledOut);
    }
    notes
}
