//! What a key, a mouse, a finger or a gamepad meant, for every game.
//!
//! An event is first copied into a plain [`Key`] or [`Pointer`]. The code that reads a meaning into
//! those knows nothing of the browser, and is tested with recorded sequences.

pub mod buttons;
pub mod cells;
mod direction;
pub mod double_taps;
mod flings;
pub mod gamepads;
pub mod gestures;
mod key;
pub mod pad;
pub mod pad_signals;
pub mod pinch;
mod play_keys;
mod pointer;
mod target;

pub use flings::prevent_flings;
pub use key::{Focus, Key, keyboard_layout, listen_to_keys};
pub use play_keys::{KeyMeaning, PAUSE_KEYS, PlayKeys};
pub use pointer::{Phase, Pointer};
pub use target::target_of;
