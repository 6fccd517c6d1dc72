//! Players, their games and statistics, and the formats they are stored and shared in.

mod address;
mod archive;
mod attempts;
mod entries;
mod entry;
mod games;
mod host;
mod id;
mod library;
pub mod link;
mod names;
mod open_game;
mod players;
mod record;
mod replays;
mod stages;
pub mod stats;
mod store;
mod visit;

pub use address::Address;
pub use archive::{ImportError, Imported, MAX_IMPORT_BYTES};
pub use entry::{Player, SavedStage};
pub use host::Host;
pub use id::{Id, NotAnId};
pub use library::Library;
pub use names::{MAX_NAME_CHARS, NameError};
pub use open_game::{Change, Choice, MoveError, OpenError, OpenGame, Owner};
pub use record::{Finish, Kind, Mode, Record};
pub use replays::REPLAY_BUDGET;
pub use store::{Full, Health, PREFIX, Store};
pub use visit::Visit;
