//! Who takes the second seat of a game for two.

use super::{id::Id, library::Library, names::NameError, settings::PARTNER};

impl Library {
    /// The player of that name, known or new, unless it is the one in the first seat.
    pub fn enrol_other(&mut self, first: Id, typed: &str) -> Result<Id, NameError> {
        Some(self.enrol(typed)?).filter(|&other| other != first).ok_or(NameError::Own)
    }

    /// `None` for a guest, who keeps no records.
    pub fn partner(&self, player: Id) -> Option<Id> {
        let partner = self.personal(player, PARTNER)?.parse().ok()?;
        self.player(partner).map(|partner| partner.id)
    }

    pub fn set_partner(&mut self, player: Id, partner: Option<Id>) {
        self.set_personal(player, PARTNER, &partner.map(|id| id.to_string()).unwrap_or_default());
    }
}
