//! The one screen of the real-time games: loop, controls, pausing and replays.
//! A game supplies a [`RealtimeUi`].

mod arena;
mod bindings;
mod command;
mod computer;
mod controlling;
mod cover;
mod devices;
mod frames;
mod held;
mod key_names;
mod keys;
mod parts;
mod replay_file;
mod runner;
mod screen;
mod seats;
mod session;
mod ticker;
mod traits;
mod view;
mod watching;

pub use bindings::{Binding, Bindings, Clash, KeySet};
pub use command::Command;
pub use controlling::{Controls, GamepadEvent, Order};
pub use frames::{Animated, use_frames};
pub use held::{Held, Source};
pub use key_names::{first_key_names, first_keys};
pub use parts::{Gauges, PadButton};
pub use screen::RealtimeScreen;
pub use seats::{Names, SeatLine, SeatList};
pub use session::{Action, Session};
pub use ticker::Ticker;
pub use traits::{FirstTip, Outlets, RealtimeUi, Scene, SceneOf};
