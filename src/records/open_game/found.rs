//! The game that an address has led to: resumed, or begun for the occasion.

use crate::records::address::Address;
use crate::records::entrant::Entrant;
use crate::records::entry::Key;
use crate::records::id::Id;
use crate::records::library::Library;
use crate::records::link::LinkError;
use crate::records::record::{Attempt, Fingerprint, Kind, Record};
use crate::rules::{Date, DateError, Game, Rules, Transcript, typing};

/// Whose game is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The player who opened it.
    Viewer,
    /// Another player of this device.
    Player(Id),
    /// Whoever sent the replay link.
    Sender,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenError {
    Link(LinkError),
    NoDaily(NoDaily),
    /// The game has no start of that number.
    NoSuchNumber,
    /// The game is not on this device, or its moves are not.
    NotKept,
    /// Another player's game that is still in progress.
    InProgress {
        owner: Id,
    },
    /// Another player's game would give away the one that the viewer can still play at `own_game`.
    Spoiler {
        owner: Id,
        own_game: Address,
    },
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
}

impl<R> Found<R> {
    pub fn own(record: Record, state: R) -> Found<R> {
        Found { record, state, owner: Owner::Viewer, rival: None }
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

pub(super) fn linked<R: Rules>(library: &mut Library, viewer: Id, fresh: R) -> Found<R> {
    let (game, transcript) = (R::GAME, fresh.transcript());
    let attempt = Attempt::Start(Fingerprint::of(game, &transcript));
    let played = library.attempts().game_of(viewer, game, attempt).map(|record| record.id);
    if game.number_of(&transcript.start).is_some() {
        return resumed_or_begun(library, viewer, played, Kind::Numbered, fresh);
    }
    if played.is_none() && !is_fair_challenge(library, viewer, game, &transcript) {
        return practice(library, viewer, fresh);
    }
    resumed_or_begun(library, viewer, played, Kind::Challenge, fresh)
}

/// A link is no challenge to a player who knows its start, or in a variant that never counts.
pub(super) fn is_fair_challenge(library: &Library, player: Id, game: Game, transcript: &Transcript) -> bool {
    !(game.is_training)(&transcript.variant) && !library.attempts().knows_start(player, game, transcript)
}

pub(super) fn practice<R: Rules>(library: &mut Library, viewer: Id, fresh: R) -> Found<R> {
    let waiting = waiting_practice::<R>(library, viewer, &fresh.transcript());
    resumed_or_begun(library, viewer, waiting, Kind::Practice, fresh)
}

pub(super) fn waiting_practice<R: Rules>(library: &Library, player: Id, start: &Transcript) -> Option<Id> {
    (library.games().open(player, R::GAME).iter())
        .rfind(|record| record.kind == Kind::Practice && record.transcript.begins_like(start))
        .map(|record| record.id)
}

fn resumed_or_begun<R: Rules>(
    library: &mut Library,
    viewer: Id,
    id: Option<Id>,
    kind: Kind,
    fresh: R,
) -> Found<R> {
    match id.and_then(|id| playable::<R>(library, id)) {
        Some(record) => resumed(record, fresh),
        None => begun(library, viewer, kind, fresh),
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

pub(super) fn begun<R: Rules>(library: &mut Library, player: Id, kind: Kind, state: R) -> Found<R> {
    let record = library.games().new_record(player, R::GAME, kind, state.transcript());
    library.games_mut().begin(&record);
    Found::own(record, state)
}
