//! The names of the settings that the records themselves give a meaning.

/// The last visit, and the time of its last activity.
pub const LAST_VISIT: &str = "sitting";
pub const LAST_EXPORT: &str = "exported";
/// How many unreadable entries the player has been told of. They are never removed, so
/// without this the notice would return on every visit.
pub const UNREADABLE_SEEN: &str = "unreadable-seen";
/// Set when the browser has dropped the archive, until the player has been told.
pub const ARCHIVE_LOST: &str = "archive-lost";
pub const PERSISTENCE_ASKED: &str = "persistence-asked";

/// These describe one browser's stores, and are never imported.
pub const LOCAL_SETTINGS: [&str; 5] =
    [LAST_VISIT, LAST_EXPORT, UNREADABLE_SEEN, ARCHIVE_LOST, PERSISTENCE_ASKED];

/// Personal: the map that is being painted.
pub const DRAFT: &str = "draft";
/// Personal: the saved stage that it came from, which saving may replace without asking. It is never
/// imported, since the map here may be another.
pub const DRAFT_ORIGIN: &str = "draft-origin";
/// Personal: who last took the second seat of a real-time game, or nothing for a guest.
pub const PARTNER: &str = "partner";
