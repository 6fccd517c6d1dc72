//! Cross-out: the keys that one answer rules out are struck, unless the player has switched that off.

use super::words;
use crate::records::{Id, Library, Merge, PlayerSetting, Worded};
use crate::rules::numbers::{Clue, Mark, Notes, Variant, crossed_out, ruled_out_by};
use crate::text::numbers;

pub const CROSS_OUT: PlayerSetting<CrossOut> = PlayerSetting::new("cross-out", CrossOut::On, Merge::FillsGap);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CrossOut {
    On,
    Off,
}

impl Worded for CrossOut {
    const WORDS: &[(CrossOut, &str)] = &[(CrossOut::On, ""), (CrossOut::Off, "off")];
}

impl CrossOut {
    pub fn of(library: &Library, player: Id) -> CrossOut {
        library.settings().get(CROSS_OUT.of(player))
    }

    pub fn notes(self, variant: Variant, clues: &[Clue]) -> Notes {
        if self == CrossOut::On { crossed_out(variant, clues) } else { Notes::default() }
    }

    /// What the bull says if the last answer has struck any new key.
    pub fn reason(self, variant: Variant, clues: &[Clue]) -> Option<String> {
        let (&last, earlier) = clues.split_last()?;
        let struck = crossed_out(variant, earlier);
        let mut digits = ruled_out_by(variant, last);
        digits.retain(|&digit| struck.mark(digit, None) == Mark::None);
        if self == CrossOut::Off || digits.is_empty() {
            return None;
        }
        let answer = last.feedback.to_string();
        if last.feedback.a + last.feedback.b == 0 {
            Some(numbers::step_blank(answer, words::symbols(variant, &digits)))
        } else {
            Some(numbers::crossed_others(answer, variant.places()))
        }
    }
}
