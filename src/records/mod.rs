//! Players, their games and statistics, and the formats they are stored and shared in.

mod address;
pub mod archive;
mod attempts;
mod batch;
mod counting;
mod entrant;
mod entries;
mod entry;
mod games;
mod hashing;
mod history;
mod host;
mod id;
mod library;
pub mod link;
mod listing;
mod names;
mod open_game;
mod players;
mod record;
mod replays;
mod requests;
mod rivals;
mod settings;
mod stages;
mod standings;
pub mod stats;
mod store;
mod transfer;
mod upkeep;
mod visit;

pub use address::{Address, word_in};
pub use batch::Batch;
pub use entrant::Entrant;
pub use entry::{Player, SavedStage};
pub use games::LISTED_PRACTICE;
pub use host::Host;
pub use id::{Id, NotAnId};
pub use library::Library;
pub use listing::Listing;
pub use names::{MAX_NAME_CHARS, NameError, set_apart};
pub use open_game::{
    Change, Choice, FIRST_DAILY, MoveError, NoDaily, OpenError, OpenGame, Owner, Signing, Spoiler,
};
pub use record::{Finish, Kind, Mode, OtherPlayer, Reason, Record};
pub use replays::{OLD_REPLAY_DAYS, STORE_REPLAY_BUDGET};
pub use requests::{
    Failure, Imported, Kept, MAX_IMPORT_BYTES, Merged, RECENT_RESULTS, Recall, Report, Request, Sheet,
    SheetMode, StoredEntry,
};
#[cfg(feature = "page")]
pub(crate) use settings::stored_as_text;
pub use settings::{Merge, MergeRule, PlayerSetting, Setting, SettingValue, Worded};
pub use store::{Full, Health, PREFIX, STATISTICS_KEY, Storage};
pub use transfer::Room;
pub use upkeep::ARCHIVE_LOST;
pub use visit::Visit;
