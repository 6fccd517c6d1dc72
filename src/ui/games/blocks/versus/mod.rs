//! Versus, against the bull or a friend on this device.

mod drawing;
mod help;
mod keys;
mod readout;
mod result;
mod rival_choice;
mod screen;
mod words;

use crate::browser::parts::in_part;
use crate::rules::GameOutcome;
use crate::rules::blocks::versus::{Contest, GAME, Opponent};
use crate::rules::realtime::Run;
use crate::text::{blocks, common};
use crate::ui::play::realtime::RealtimeScreen;
use crate::ui::play::{GameUi, Screens, name_variant, open_game};
pub use screen::Versus;

pub const VERSUS: GameUi = GameUi {
    info: GAME,
    pages: &[],
    variant_name: |text| name_variant(text, words::mode),
    outcome_name: |text, outcome| {
        words::outcome(text.parse().unwrap_or_default(), GameOutcome::from_stored(outcome))
    },
    computer_rival: |text| Some(blocks::bull_at(text.parse::<Opponent>().ok()?.level()?.number())),
    cost_of_leaving: |text| {
        if text.parse() == Ok(Opponent::Friend) { common::ends_here() } else { common::counts_as_loss() }
    },
    stored_figures: || {
        vec![
            blocks::rounds_won(),
            blocks::rounds_lost(),
            blocks::lines(),
            blocks::pieces(),
            blocks::rows_sent(),
        ]
    },
    own_figures: |_| Vec::new(),
    chart: |_| None,
    screens: in_part!(versus, Screens = Screens::of::<Run<Contest>>(open_game::<_, RealtimeScreen<Versus>>)),
};
