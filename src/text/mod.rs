//! Every visible string. `languages` has a data file for each language, from which the build makes a
//! function for each phrase: the key `won_in(guesses)` of a section becomes `section::won_in(guesses)`.

pub mod format;
mod language;
pub mod messages;
mod phrasebook;
mod phrases;
mod template;

pub use language::{LANGUAGES, Language};
pub use phrasebook::{DateStyle, Locale, NumberStyle, Phrasebook};
pub(crate) use phrases::*;
