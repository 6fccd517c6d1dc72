//! Typing a code and taking notes, in every way to play.

mod field;
mod keypad;
mod state;
mod typed_guess;
mod view;

pub use field::GuessField;
pub use keypad::Keypad;
pub use state::{Typed, Typing, TypingAction, WithTyping};
pub use typed_guess::TypedGuess;
pub use view::{TypingView, use_typing};
