//! What can be chosen under the mode button, on any of the game's screens.

use crate::{
    rules::{
        Rules,
        numbers::{Code, Round, Variant},
    },
    ui::play::{Play, Surroundings},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Solo(Variant),
    /// A link with this secret.
    Challenge(Variant, Code),
}

impl Way {
    /// The game on screen goes on waiting.
    pub fn take<R: Rules>(self, play: &mut Play<R>, around: &mut Surroundings) {
        match self {
            Way::Solo(variant) => play.leave_for::<Round>(variant, around),
            Way::Challenge(variant, secret) => play.offer_challenge(&Round::begin(variant, secret), around),
        }
    }
}
