//! The screens, as Yew components, in four floors. Each imports only those before it.

mod prelude;
pub mod widgets;

pub mod play;

pub mod games;

pub mod shell;
