//! The one owner of a game's life: which game an address means, whether and for whom it counts,
//! saving, other tabs, midnight, hints and the end. docs/playing.md has the table of what counts.

mod dailies;
mod finding;
mod finishing;
mod found;
mod game;
mod leaving;
mod links;
mod recall;

pub use dailies::FIRST_DAILY;
pub use found::{NoDaily, OpenError, Owner};
pub use game::{Change, MoveError, OpenGame};
pub use leaving::Choice;
