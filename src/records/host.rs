use super::id::Id;
use super::names::{NameError, clean_new_name};
use crate::rules::{Calendar, Date, Dice};
use std::cmp::Ordering;

/// The clocks, chance and tables of letters that pure code needs from its surroundings.
#[derive(Clone, Copy)]
pub struct Host {
    /// Milliseconds since 1970.
    pub now: fn() -> u64,
    /// Milliseconds on a clock that is never set.
    pub steady_millis: fn() -> f64,
    pub calendar: Calendar,
    pub random: fn() -> u64,
    /// A name with its accents joined to their letters, however they were typed.
    pub compose_name: fn(&str) -> String,
    /// Equal for names that differ only in case or width.
    pub fold_name: fn(&str) -> String,
    /// The order of names in the player's language.
    pub compare_names: fn(&str, &str) -> Ordering,
}

impl Host {
    pub fn today(&self) -> Date {
        self.calendar.date((self.now)())
    }

    pub fn dice(&self) -> Dice {
        Dice::new((self.random)())
    }

    pub fn read_name(&self, typed: &str) -> Result<String, NameError> {
        clean_new_name(&(self.compose_name)(typed))
    }

    pub(super) fn new_id(&self) -> Id {
        Id::from_random((self.random)())
    }
}
