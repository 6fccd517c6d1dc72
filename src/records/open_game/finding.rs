//! Which game an address means to a player.

use super::dailies::{daily, playable_date};
use super::found::{Found, OpenError, Owner, begun, linked, numbered, playable, practice, unplayed};
use super::links;
use crate::records::address::Address;
use crate::records::id::Id;
use crate::records::library::Library;
use crate::records::link;
use crate::records::record::{Attempt, Kind, Record};
use crate::rules::Rules;

/// Begins a game if the address calls for one that the player does not have.
pub(super) fn find<R: Rules>(
    library: &mut Library,
    viewer: Id,
    address: &Address,
) -> Result<Found<R>, OpenError> {
    match address {
        Address::Current | Address::Page { .. } => Ok(current(library, viewer)),
        Address::Daily => Ok(daily(library, viewer, library.host.today())),
        Address::DailyOf(date) => Ok(daily(library, viewer, playable_date(date, library.host.today())?)),
        Address::Link(token) => links::open(library, viewer, link::read::<R>(token)?),
        Address::Practice(token) => {
            Ok(practice(library, viewer, unplayed(&link::read::<R>(token)?.transcript)?))
        }
        Address::Numbered(number) => {
            Ok(linked(library, viewer, numbered(number).ok_or(OpenError::NoSuchNumber)?))
        }
        Address::Game(id) => {
            let record =
                id.parse().ok().and_then(|id| playable::<R>(library, id)).ok_or(OpenError::NotKept)?;
            let owner = admit(library, viewer, &record)?;
            let state = R::read(&record.transcript).map_err(|_| OpenError::NotKept)?;
            Ok(Found { owner, ..Found::own(record, state) })
        }
    }
}

fn current<R: Rules>(library: &mut Library, viewer: Id) -> Found<R> {
    let waiting = library.games().current(viewer, R::GAME);
    if let Some(record) = waiting.and_then(|record| playable::<R>(library, record.id))
        && let Ok(state) = R::read(&record.transcript)
    {
        return Found::own(record, state);
    }
    let state = in_last_variant(library, viewer);
    begun(library, viewer, Kind::Regular, state)
}

/// A fresh deal in the variant of the player's latest regular game.
pub(super) fn in_last_variant<R: Rules>(library: &Library, player: Id) -> R {
    let last = library.games().last_variant(player, R::GAME);
    let variant = last.and_then(|variant| variant.parse().ok()).unwrap_or_default();
    R::begin(variant, R::deal(variant, &mut library.host.dice()))
}

/// Lets a player look at a stored game, or says why not.
fn admit(library: &mut Library, viewer: Id, record: &Record) -> Result<Owner, OpenError> {
    if record.is_finished() && !record.has_moves() {
        return Err(OpenError::NotKept);
    }
    if record.belongs_to(viewer) {
        return Ok(Owner::Viewer);
    }
    let (owner, game) = (record.player, record.game);
    if !record.is_finished() {
        return Err(OpenError::InProgress { owner });
    }
    if let Some(own_game) = spoiled_by(library, viewer, record) {
        return Err(OpenError::Spoiler { owner, own_game });
    }
    if record.kind.has_one_attempt() || library.attempts().knows_start(owner, game, &record.transcript) {
        library.attempts_mut().note_known_start(viewer, game, &record.transcript);
    }
    Ok(Owner::Player(owner))
}

/// The viewer's own go at the daily or challenge of another player's game, unless it is over.
fn spoiled_by(library: &Library, viewer: Id, theirs: &Record) -> Option<Address> {
    match library.attempts().game_of(viewer, theirs.game, Attempt::of(theirs)?) {
        Some(own) if own.is_finished() => None,
        _ if theirs.date >= Some(library.host.today()) => Some(Address::Daily),
        Some(own) if own.has_moves() || own.kind == Kind::Challenge => Some(Address::of_game(own.id)),
        _ => theirs.game.number_of(&theirs.transcript.start).map(Address::numbered),
    }
}
