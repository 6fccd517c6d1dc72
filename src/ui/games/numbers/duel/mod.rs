//! The duel, against the computer or a friend on this device.

mod screen;
mod setup;
pub mod state;
mod words;

use crate::browser::parts::in_part;
use crate::rules::GameOutcome;
use crate::rules::numbers::duel::{Duel, GAME, Opponent};
use crate::text::common;
use crate::ui::play::{GameUi, Screens, name_variant, open_game};
use screen::DuelScreen;

pub const DUEL: GameUi = GameUi {
    info: GAME,
    pages: &[],
    variant_name: |text| name_variant(text, words::mode),
    outcome_name: |_, outcome| words::outcome(GameOutcome::from_stored(outcome)),
    computer_rival: |text| words::computer(text.parse().ok()?),
    cost_of_leaving: |text| {
        if text.parse() == Ok(Opponent::Friend) { common::mover_loses() } else { common::counts_as_loss() }
    },
    stored_figures: || vec![common::guesses()],
    own_figures: |_| Vec::new(),
    chart: |_| None,
    screens: in_part!(numbers, Screens = Screens::of::<Duel>(open_game::<Duel, DuelScreen>)),
};
