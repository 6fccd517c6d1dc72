use super::career::Career;
use super::endings::Endings;
use crate::records::hashing::checksum;
use crate::records::id::Id;
use crate::rules::Game;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// The archive makes those of any other version again, like damaged ones. Their key in the store has
/// it too.
const VERSION: u32 = 4;

/// What is in the archive, in brief. The page keeps a copy, to read without waiting.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Statistics {
    /// Tells an archive from one that has been begun in its place.
    pub(crate) archive: Id,
    pub(crate) players: Vec<Id>,
    pub(crate) careers: Vec<Career>,
    /// By player and rival's name, how the games from links have compared.
    pub(crate) meetings: Vec<(Id, String, Endings)>,
    #[serde(alias = "has_known_starts")]
    pub(crate) has_notes: bool,
    pub(crate) has_practice: bool,
    pub(crate) unreadable: usize,
    pub(crate) result_bytes: u64,
    pub(crate) replay_bytes: u64,
}

impl Statistics {
    /// `None` if the text is damaged, or of another version.
    pub(crate) fn decode(text: &str) -> Option<Statistics> {
        Self::decode_since(VERSION, text)
    }

    /// The page shows those of version 3 until the archive has made them again.
    pub(crate) fn decode_copy(text: &str) -> Option<Statistics> {
        Self::decode_since(3, text)
    }

    fn decode_since(oldest_version: u32, text: &str) -> Option<Statistics> {
        let (version, check, json): (u32, u32, &RawValue) = serde_json::from_str(text).ok()?;
        let is_sound =
            (oldest_version..=VERSION).contains(&version) && check == checksum(json.get().as_bytes());
        is_sound.then(|| serde_json::from_str(json.get()).ok())?
    }

    pub(crate) fn encode(&self) -> String {
        let json = serde_json::to_string(self).expect("plain data");
        format!("[{VERSION},{},{json}]", checksum(json.as_bytes()))
    }

    pub fn career(&self, player: Id, game: Game) -> Option<&Career> {
        self.careers.iter().find(|career| career.is_of(player, game))
    }

    pub(crate) fn career_mut(&mut self, player: Id, game: Game) -> &mut Career {
        let found = self.careers.iter().position(|career| career.is_of(player, game));
        let place = found.unwrap_or_else(|| {
            self.careers.push(Career::new(player, game));
            self.careers.len() - 1
        });
        &mut self.careers[place]
    }

    /// Whether the archive has anything under this id.
    pub(crate) fn knows(&self, player: Id) -> bool {
        self.players.contains(&player) || self.careers.iter().any(|career| career.player == player)
    }

    pub fn played(&self) -> u32 {
        self.careers.iter().map(Career::played).sum()
    }

    /// Whether a game is its player's best in its mode.
    pub(crate) fn is_best(&self, id: Id) -> bool {
        let mut modes = self.careers.iter().flat_map(|career| &career.modes);
        modes.any(|stats| stats.best.as_ref().is_some_and(|&(best, _)| best == id))
    }
}
