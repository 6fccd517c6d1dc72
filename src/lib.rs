//! Bullpen: small classic games on one static page.
//!
//! The crate's interface is [`start_page`]. The hidden modules are public only so that this
//! repository's tests, benchmarks and generators can reach them.

#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod records;
#[doc(hidden)]
pub mod rules;

#[cfg(feature = "page")]
#[doc(hidden)]
pub mod browser;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod text;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod ui;

#[cfg(feature = "page")]
pub use ui::shell::start_page;
