use crate::rules::realtime::TICKS_A_SECOND;

/// All in which the versions of the rules differ.
#[derive(Clone, Copy)]
pub struct Edition {
    /// Before a timed mode.
    pub countdown_ticks: u32,
    pub has_half_turn: bool,
    /// Handling is set in milliseconds rather than ticks, and gravity can be switched off.
    pub has_fine_settings: bool,
    /// A direction that is held stays charged while the other is tapped.
    pub keeps_charge: bool,
    /// Finesse counts moves and turns alone, and not the soft drop.
    pub counts_steering_only: bool,
    pub undoes_top_out: bool,
    /// An outcome has the presses and the splits.
    pub has_pace: bool,
}

impl Edition {
    pub const NEWEST_VERSION: u32 = 2;

    pub fn of(version: u32) -> Edition {
        let since_second = version >= 2;
        Edition {
            countdown_ticks: if since_second { 3 * TICKS_A_SECOND / 2 } else { 0 },
            has_half_turn: since_second,
            has_fine_settings: since_second,
            keeps_charge: since_second,
            counts_steering_only: since_second,
            undoes_top_out: since_second,
            has_pace: since_second,
        }
    }
}
