//! The choice of difficulty and crew in Ways to play.

use super::setup_choice::SetupChoice;
use crate::rules::tanks::Setup;
use crate::ui::play::{Choosing, ModeControls};
use crate::ui::prelude::*;

pub fn controls() -> ModeControls {
    let options = |choosing: Choosing| {
        let setup: Setup = choosing.variant.parse().unwrap_or_default();
        html! { <SetupChoice {setup} on_change={choosing.on_change.reform(|setup: Setup| setup.to_string())} /> }
    };
    ModeControls { options: options.into(), ..ModeControls::default() }
}
