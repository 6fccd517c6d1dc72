//! Which game an address means to a player.

use super::{
    dailies::{daily, playable_date},
    found::{Found, OpenError, Owner, begun, linked, practice, unplayed},
    links,
};
use crate::{
    records::{
        address::Address,
        id::Id,
        library::Library,
        link,
        record::{Attempt, Kind, Record},
    },
    rules::{Game, Rules},
};

/// Begins a game if the address calls for one that the player does not have.
pub(super) fn find<R: Rules>(
    library: &mut Library,
    viewer: Id,
    address: &Address,
) -> Result<Found<R>, OpenError> {
    let game = Game::of::<R>();
    match address {
        Address::Current | Address::Page { .. } => Ok(current(library, viewer)),
        Address::Daily => Ok(daily(library, viewer, library.host.today())),
        Address::DailyOf(date) => Ok(daily(library, viewer, playable_date(date, library.host.today())?)),
        Address::Link(token) => links::open(library, viewer, link::decode(game, token)?),
        Address::Practice(token) => {
            Ok(practice(library, viewer, unplayed(&link::decode(game, token)?.transcript)?))
        }
        Address::Numbered(number) => {
            Ok(linked(library, viewer, unplayed(&game.numbered(number).ok_or(OpenError::NoSuchNumber)?)?))
        }
        Address::Game(id) => {
            let (record, owner) = stored(library, viewer, game, id.parse().map_err(|_| OpenError::NotKept)?)?;
            let state = R::read(&record.transcript).map_err(|_| OpenError::NotKept)?;
            Ok(Found { owner, ..Found::own(record, state) })
        }
    }
}

fn current<R: Rules>(library: &mut Library, viewer: Id) -> Found<R> {
    let waiting = library.current_game(viewer, Game::of::<R>());
    if let Some(record) = waiting.and_then(|record| library.latest(record.id))
        && let Ok(state) = R::read(&record.transcript)
    {
        return Found::own(record, state);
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
    if record.kind.has_one_attempt() || library.knows_start(owner, game, &record.transcript) {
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
