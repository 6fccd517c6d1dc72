//! What nearly every screen uses: Yew, the widgets, and the phrases and formats that all games share.

pub use super::widgets::*;
pub use crate::records::set_apart;
pub(crate) use crate::text::{common, format};
pub use yew::prelude::*;
pub use yew_autoprops::autoprops;
