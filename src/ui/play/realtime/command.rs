use crate::records::Id;
use crate::ui::play::playback::ReplayAction;

/// What the player can ask for in any real-time game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    TogglePause,
    Pause,
    Hint,
    Undo,
    ShowControls(bool),
    ShowReplay(bool),
    /// The replay, standing at the first moment of note.
    Review,
    Replay(ReplayAction),
    PlayFromHere,
    /// From a moment of the game's replay.
    PractiseFrom(u32),
    /// Gives the second seat to another player of this device, or else to a guest.
    Seat(Option<Id>),
}
