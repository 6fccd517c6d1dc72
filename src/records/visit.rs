use super::id::{Id, NotAnId};
use std::{fmt, str::FromStr};

/// A stay at the device, from giving a name to Exit. Players can take turns within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub id: Id,
    /// `None` while a name is being asked for.
    pub player: Option<Id>,
}

impl fmt::Display for Visit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(player) = self.player {
            write!(f, "{player}")?;
        }
        write!(f, " {}", self.id)
    }
}

impl FromStr for Visit {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Visit, NotAnId> {
        let (player, id) = text.split_once(' ').ok_or(NotAnId)?;
        let player = if player.is_empty() { None } else { Some(player.parse()?) };
        Ok(Visit { id: id.parse()?, player })
    }
}
