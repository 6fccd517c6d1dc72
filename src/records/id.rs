use super::hashing::hash;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// Names a player, a game, a stage or a visit: 48 random bits, written as 12 hex digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAnId;

impl Id {
    pub(super) const MIN: Id = Id(0);
    pub(super) const MAX: Id = Id(u64::MAX >> 16);

    pub(super) fn from_random(bits: u64) -> Id {
        Id(bits >> 16)
    }

    /// That of another version of the same thing, the same on every device.
    pub(super) fn derived(self, version: &str) -> Id {
        Id::from_random(hash(&format!("{self}|{version}")))
    }

    /// Its counterpart, in the order from the last to the first.
    pub(super) fn reversed(self) -> Id {
        Id(Id::MAX.0 - self.0)
    }
}

impl FromStr for Id {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Id, NotAnId> {
        if text.len() != 12 || !text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f')) {
            return Err(NotAnId);
        }
        u64::from_str_radix(text, 16).map(Id).map_err(|_| NotAnId)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}
