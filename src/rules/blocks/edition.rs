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
    /// Finesse goes by the usual tables: no soft drop where a place can be reached from above, and no half
    /// turn for a player who made none.
    pub follows_finesse_tables: bool,
    /// A finger that drags a piece makes one press, however far it goes.
    pub has_drag: bool,
    /// The drill gives the misplaced piece again, rather than going back before its hold.
    pub drills_after_hold: bool,
    /// For so long after a piece has locked by itself, a hard drop is taken to have been meant for that one.
    pub late_drop_ticks: u32,
    /// The soft drop has any whole factor, and is no slower than that many twentieths of a row a tick.
    pub has_fine_soft_drop: bool,
    /// DCD holds the repeats back only after a shift that was blocked.
    pub cuts_only_when_blocked: bool,
}

impl Edition {
    pub const NEWEST_VERSION: u32 = 3;

    pub fn of(version: u32) -> Edition {
        let (since_second, since_third) = (version >= 2, version >= 3);
        Edition {
            countdown_ticks: if since_second { 3 * TICKS_A_SECOND / 2 } else { 0 },
            has_half_turn: since_second,
            has_fine_settings: since_second,
            keeps_charge: since_second,
            counts_steering_only: since_second,
            undoes_top_out: since_second,
            has_pace: since_second,
            follows_finesse_tables: since_third,
            has_drag: since_third,
            drills_after_hold: since_third,
            late_drop_ticks: if since_third { TICKS_A_SECOND / 10 } else { 0 },
            has_fine_soft_drop: since_third,
            cuts_only_when_blocked: since_third,
        }
    }
}
