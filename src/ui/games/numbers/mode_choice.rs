//! What can be chosen under the mode button, on any of the game's screens.

use crate::rules::Rules;
use crate::rules::numbers::{Code, Round, Variant};
use crate::ui::play::{Play, Surroundings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModeChoice {
    Solo(Variant),
    /// A link with this secret.
    Challenge(Variant, Code),
}

impl ModeChoice {
    /// The game on screen goes on waiting.
    pub fn take<R: Rules>(self, play: &mut Play<R>, around: &mut Surroundings) {
        match self {
            ModeChoice::Solo(variant) => play.leave_for::<Round>(variant, around),
            ModeChoice::Challenge(variant, secret) => {
                play.offer_challenge(&Round::begin(variant, secret), around)
            }
        }
    }
}
