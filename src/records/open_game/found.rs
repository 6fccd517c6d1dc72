//! The game that an address has led to: resumed, or begun for the occasion.

use crate::records::address::Address;
use crate::records::counting::verdict;
use crate::records::entrant::Entrant;
use crate::records::entry::Key;
use crate::records::id::Id;
use crate::records::library::Library;
use crate::records::link::{Link, LinkError};
use crate::records::record::{Kind, Record};
use crate::rules::{Date, DateError, Game, Rules, Transcript, typing};

/// Whose game is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The player who opened it.
    Viewer,
    /// Another player of this device.
    Player(Id),
    /// Whoever sent the link.
    Sender,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenError {
    Link(LinkError),
    NoDaily(NoDaily),
    /// The game has no start of that number.
    NoSuchNumber,
    NoSuchMode,
    /// The game is not on this device, or its moves are not.
    NotKept,
    /// Another player's game that is still in progress.
    InProgress {
        owner: Id,
    },
    /// It opens once the viewer has agreed.
    Spoiler(Box<Spoiler>),
}

/// A game that would give away a daily or a challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spoiler {
    /// Whose game it is. The viewer's own is practice.
    pub owner: Owner,
    /// Where the viewer can still play it.
    pub own_game: Address,
    pub(super) viewer: Id,
    pub(super) game: Game,
    pub(super) start: Link,
}

/// Why a date has no daily to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoDaily {
    Unreadable(DateError),
    TooEarly,
    Future(Date),
}

impl From<LinkError> for OpenError {
    fn from(error: LinkError) -> OpenError {
        OpenError::Link(error)
    }
}

pub(super) struct Found<R> {
    pub record: Record,
    pub state: R,
    pub owner: Owner,
    /// The one whose link it is.
    pub rival: Option<Entrant>,
    /// Those who played the game that the link was made from.
    pub linked_names: Vec<String>,
}

impl<R> Found<R> {
    pub fn own(record: Record, state: R) -> Found<R> {
        Found { record, state, owner: Owner::Viewer, rival: None, linked_names: Vec::new() }
    }
}

pub(super) fn unplayed<R: Rules>(transcript: &Transcript) -> Result<R, LinkError> {
    Ok(R::read(&transcript.unplayed())?)
}

pub(super) fn numbered<R: Rules>(typed: &str) -> Option<R> {
    Some(R::begin(R::Variant::default(), R::numbered_start(typing::typed_number(typed)?)?))
}

/// A game as it stands now. One in progress that its rules refuse is set aside, and is no longer there.
pub(super) fn playable<R: Rules>(library: &mut Library, id: Id) -> Option<Record> {
    let record = library.games_mut().latest(id).filter(|record| record.game == R::GAME)?;
    if !record.is_finished()
        && let Err(error) = R::check(&record.transcript)
    {
        library.store.reject_game(&Key::Open(id), error);
        return None;
    }
    Some(record)
}

/// The viewer's go at a daily, a challenge or a numbered start, or else practice that says why.
pub(super) fn one_go<R: Rules>(library: &mut Library, viewer: Id, fresh: R, date: Option<Date>) -> Found<R> {
    let start = fresh.transcript();
    let kind = match (date, R::GAME.number_of(&start.start)) {
        (Some(_), _) => Kind::Daily,
        (None, Some(_)) => Kind::Numbered,
        (None, None) => Kind::Challenge,
    };
    let late = date.is_some_and(|date| date < library.host.today());
    let record = Record { date, late, ..library.games().new_record(viewer, R::GAME, kind, start) };
    if let Some(go) = library.attempts().go_at(viewer, &record)
        && let Some(go) = playable::<R>(library, go.id)
    {
        return resumed(go, fresh);
    }
    match verdict(&library.store, viewer, &record) {
        Ok(_) => begun(library, record, fresh),
        Err(reason) => practice(library, record.as_practice(reason), fresh),
    }
}

/// The practice that waits at the start of a new record, or else that record.
pub(super) fn practice<R: Rules>(library: &mut Library, record: Record, fresh: R) -> Found<R> {
    let waiting = library.games().waiting_practice(record.player, R::GAME, &record.transcript);
    match waiting.and_then(|id| playable::<R>(library, id)) {
        Some(waiting) => resumed(waiting, fresh),
        None => begun(library, record, fresh),
    }
}

/// A finished game whose moves have been pruned is shown at its start, `fresh`, with its result.
pub(super) fn resumed<R: Rules>(mut record: Record, fresh: R) -> Found<R> {
    let is_pruned = record.is_finished() && record.transcript.start.is_empty();
    if !is_pruned && let Ok(state) = R::read(&record.transcript) {
        return Found::own(record, state);
    }
    record.transcript = fresh.transcript();
    Found::own(record, fresh)
}

pub(super) fn new_game<R: Rules>(library: &mut Library, player: Id, kind: Kind, state: R) -> Found<R> {
    let record = library.games().new_record(player, R::GAME, kind, state.transcript());
    begun(library, record, state)
}

pub(super) fn begun<R: Rules>(library: &mut Library, record: Record, state: R) -> Found<R> {
    library.games_mut().begin(&record);
    Found::own(record, state)
}
