//! The one owner of a game's life: which game an address means, saving, other tabs, midnight, hints,
//! links and the end.

mod dailies;
mod finding;
mod finishing;
mod found;
mod game;
mod leaving;
mod links;
mod recall;
mod sharing;
mod spoilers;

pub use dailies::FIRST_DAILY;
pub use found::{NoDaily, OpenError, Owner, Spoiler};
pub use game::{Change, MoveError, OpenGame};
pub use leaving::Choice;
pub use sharing::Signing;
