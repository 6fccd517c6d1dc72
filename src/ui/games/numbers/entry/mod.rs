//! Typing a code and taking notes, in every way to play.

mod field;
mod keypad;
mod state;
mod typed_guess;
mod typing;

pub use field::GuessField;
pub use keypad::Keypad;
pub use state::{Entry, EntryAction, WithEntry};
pub use typed_guess::TypedGuess;
pub use typing::{EntryView, use_entry};
