//! The game that an address has led to: resumed, or begun for the occasion.

use crate::{
    records::{
        address::Address,
        entrant::Entrant,
        id::Id,
        library::Library,
        link::LinkError,
        record::{Attempt, Fingerprint, Kind, Record},
    },
    rules::{Date, DateError, Game, Rules, Transcript},
};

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

pub(super) fn linked<R: Rules>(library: &mut Library, viewer: Id, fresh: R) -> Found<R> {
    let (game, transcript) = (Game::of::<R>(), fresh.transcript());
    let attempt = Attempt::Start(Fingerprint::of(game, &transcript));
    let played = library.game_of(viewer, game, attempt).map(|record| record.id);
    if R::number_of(&transcript.start).is_some() {
        return resumed_or_begun(library, viewer, played, Kind::Numbered, fresh);
    }
    if played.is_none() && !is_fair_challenge::<R>(library, viewer, fresh.variant(), &transcript) {
        return practice(library, viewer, fresh);
    }
    resumed_or_begun(library, viewer, played, Kind::Challenge, fresh)
}

/// A link is no challenge to a player who knows its start, or in a variant that never counts.
pub(super) fn is_fair_challenge<R: Rules>(
    library: &Library,
    player: Id,
    variant: R::Variant,
    transcript: &Transcript,
) -> bool {
    R::counts(variant) && !library.knows_start(player, Game::of::<R>(), transcript)
}

pub(super) fn practice<R: Rules>(library: &mut Library, viewer: Id, fresh: R) -> Found<R> {
    let waiting = waiting_practice::<R>(library, viewer, &fresh.transcript());
    resumed_or_begun(library, viewer, waiting, Kind::Practice, fresh)
}

pub(super) fn waiting_practice<R: Rules>(library: &Library, player: Id, start: &Transcript) -> Option<Id> {
    (library.open_games(player, Game::of::<R>()).iter())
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
    match id.and_then(|id| library.latest(id)) {
        Some(record) => resumed(record, fresh),
        None => begun(library, viewer, kind, fresh),
    }
}

/// A finished game whose moves have been pruned is shown at its start, `fresh`, with its result.
pub(super) fn resumed<R: Rules>(mut record: Record, fresh: R) -> Found<R> {
    let state = R::read(&record.transcript)
        .ok()
        .filter(|_| !record.transcript.start.is_empty() || !record.is_finished());
    if state.is_none() {
        record.transcript = fresh.transcript();
    }
    Found::own(record, state.unwrap_or(fresh))
}

pub(super) fn begun<R: Rules>(library: &mut Library, player: Id, kind: Kind, state: R) -> Found<R> {
    let record = library.new_record(player, Game::of::<R>(), kind, None, state.transcript());
    library.begin(&record);
    Found::own(record, state)
}
