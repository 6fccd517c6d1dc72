//! Which game an address means to a player.

use crate::{
    records::{
        address::Address,
        id::Id,
        library::Library,
        link::{self, LinkError},
        record::{Attempt, Fingerprint, Finish, Kind, Record},
    },
    rules::{Game, GameOutcome, Rules, Transcript},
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

impl From<LinkError> for OpenError {
    fn from(error: LinkError) -> OpenError {
        OpenError::Link(error)
    }
}

pub(super) struct Found<R> {
    pub record: Record,
    pub state: R,
    pub owner: Owner,
}

/// Begins a game if the address calls for one that the player does not have.
pub(super) fn find<R: Rules>(
    library: &mut Library,
    viewer: Id,
    address: &Address,
) -> Result<Found<R>, OpenError> {
    let game = Game::of::<R>();
    match address {
        Address::Current | Address::Page { .. } => Ok(current(library, viewer)),
        Address::Daily => Ok(daily(library, viewer)),
        Address::Link(token) => match link::decode(game, token)? {
            replay if !R::IS_PUZZLE && !replay.moves.is_empty() => watched(library, viewer, replay),
            challenge => Ok(linked(library, viewer, unplayed(&challenge)?)),
        },
        Address::Practice(token) => Ok(practice(library, viewer, unplayed(&link::decode(game, token)?)?)),
        Address::Numbered(number) => {
            Ok(linked(library, viewer, unplayed(&game.numbered(number).ok_or(OpenError::NoSuchNumber)?)?))
        }
        Address::Game(id) => {
            let (record, owner) = stored(library, viewer, game, id.parse().map_err(|_| OpenError::NotKept)?)?;
            Ok(Found { state: R::read(&record.transcript).map_err(|_| OpenError::NotKept)?, record, owner })
        }
    }
}

fn unplayed<R: Rules>(transcript: &Transcript) -> Result<R, LinkError> {
    Ok(R::read(&transcript.unplayed())?)
}

fn current<R: Rules>(library: &mut Library, viewer: Id) -> Found<R> {
    let waiting = library.current_game(viewer, Game::of::<R>());
    if let Some(record) = waiting.and_then(|record| library.latest(record.id))
        && let Ok(state) = R::read(&record.transcript)
    {
        return Found { record, state, owner: Owner::Viewer };
    }
    let state = in_last_variant(library, viewer);
    begun(library, viewer, Kind::Regular, state)
}

/// A fresh deal in the variant of the player's latest regular game.
pub(super) fn in_last_variant<R: Rules>(library: &Library, player: Id) -> R {
    let last = library.last_variant(player, Game::of::<R>());
    let variant = last.and_then(|variant| variant.parse().ok()).unwrap_or_default();
    R::begin(variant, R::deal(variant, &mut library.host.dice()))
}

fn daily<R: Rules>(library: &mut Library, viewer: Id) -> Found<R> {
    let today = library.host.today();
    let played = library.daily(viewer, Game::of::<R>(), today).map(|record| record.id);
    resumed_or_begun(library, viewer, played, Kind::Daily, R::daily(today))
}

fn linked<R: Rules>(library: &mut Library, viewer: Id, fresh: R) -> Found<R> {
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

fn practice<R: Rules>(library: &mut Library, viewer: Id, fresh: R) -> Found<R> {
    let transcript = fresh.transcript();
    let waiting = (library.open_games(viewer, Game::of::<R>()).iter())
        .rfind(|record| record.kind == Kind::Practice && record.transcript.begins_like(&transcript))
        .map(|record| record.id);
    resumed_or_begun(library, viewer, waiting, Kind::Practice, fresh)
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
    Found { record, state: state.unwrap_or(fresh), owner: Owner::Viewer }
}

pub(super) fn begun<R: Rules>(library: &mut Library, player: Id, kind: Kind, state: R) -> Found<R> {
    let date = (kind == Kind::Daily).then(|| library.host.today());
    let record = library.new_record(player, Game::of::<R>(), kind, date, state.transcript());
    library.begin(&record);
    Found { record, state, owner: Owner::Viewer }
}

/// Someone's replay. It is finished from the first, so it is never stored.
fn watched<R: Rules>(
    library: &mut Library,
    viewer: Id,
    transcript: Transcript,
) -> Result<Found<R>, OpenError> {
    let (game, mut state) = (Game::of::<R>(), R::read(&transcript).map_err(LinkError::from)?);
    if state.outcome().is_none() {
        state.apply(state.give_up_move(&R::SideState::default())).map_err(|_| LinkError::Damaged)?;
    }
    let outcome = state.outcome().ok_or(LinkError::Damaged)?.to_stored();
    library.note_known_start(viewer, game, &transcript);
    let kind = if R::counts(state.variant()) { Kind::Regular } else { Kind::Practice };
    let finish = Some(Finish { visit: library.visit().id, outcome });
    let record = Record { finish, ..library.new_record(viewer, game, kind, None, transcript) };
    Ok(Found { record, state, owner: Owner::Sender })
}

fn stored(library: &mut Library, viewer: Id, game: Game, id: Id) -> Result<(Record, Owner), OpenError> {
    let is_whole = |record: &Record| record.game == game && (record.has_moves() || !record.is_finished());
    let record = library.latest(id).filter(is_whole).ok_or(OpenError::NotKept)?;
    if record.belongs_to(viewer) {
        return Ok((record, Owner::Viewer));
    }
    let owner = record.player;
    if !record.is_finished() {
        return Err(OpenError::InProgress { owner });
    }
    if let Some(own_game) = spoiled_by(library, viewer, &record) {
        return Err(OpenError::Spoiler { owner, own_game });
    }
    if record.kind == Kind::Challenge || library.knows_start(owner, game, &record.transcript) {
        library.note_known_start(viewer, game, &record.transcript);
    }
    Ok((record, Owner::Player(owner)))
}

/// The viewer's own go at the daily or challenge of another player's game, unless it is over.
fn spoiled_by(library: &Library, viewer: Id, theirs: &Record) -> Option<Address> {
    match library.game_of(viewer, theirs.game, Attempt::of(theirs)?) {
        Some(own) if own.is_finished() => None,
        _ if theirs.date >= Some(library.host.today()) => Some(Address::Daily),
        Some(own) if own.has_moves() || own.kind == Kind::Challenge => Some(Address::of_game(own.id)),
        _ => theirs.game.number_of(&theirs.transcript.start).map(Address::numbered),
    }
}
