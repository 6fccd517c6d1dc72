//! Which game an address means to a player.

use super::dailies::{date_of, playable_date};
use super::found::{self, Found, OpenError, Owner, numbered, playable, unplayed};
use super::{links, spoilers};
use crate::records::address::Address;
use crate::records::id::Id;
use crate::records::library::Library;
use crate::records::link;
use crate::records::record::{Kind, Mode, Record};
use crate::rules::Rules;

/// Begins a game if the address calls for one that the player does not have.
pub(super) fn find<R: Rules>(
    library: &mut Library,
    viewer: Id,
    address: &Address,
) -> Result<Found<R>, OpenError> {
    let today = library.host.today();
    let daily = |library: &mut Library, date| found::one_go(library, viewer, R::daily(date), Some(date));
    match address {
        Address::Current | Address::Page { .. } => Ok(current(library, viewer)),
        Address::Mode(variant) => match variant.parse() {
            Ok(variant) if R::GAME.numbered_starts() == 0 => Ok(in_variant(library, viewer, variant)),
            _ => Err(OpenError::NoSuchMode),
        },
        Address::Daily => Ok(daily(library, today)),
        Address::DailyOf(date) => Ok(daily(library, playable_date(date, today)?)),
        Address::Link(token) => links::open(library, viewer, link::read::<R>(token)?),
        Address::Practice(token) => practice(library, viewer, token),
        Address::Numbered(number) => {
            let puzzle = numbered(number).ok_or(OpenError::NoSuchNumber)?;
            Ok(found::one_go(library, viewer, puzzle, None))
        }
        Address::Game(id) => {
            let id = id.parse().map_err(|_| OpenError::NotKept)?;
            let record = playable::<R>(library, id).ok_or(OpenError::NotKept)?;
            let owner = admit(library, viewer, &record)?;
            let state = R::read(&record.transcript).map_err(|_| OpenError::NotKept)?;
            Ok(Found { owner, ..Found::own(record, state) })
        }
    }
}

fn current<R: Rules>(library: &mut Library, viewer: Id) -> Found<R> {
    let waiting = library.games().current(viewer, R::GAME);
    if let Some(found) = waiting.and_then(|record| resume(library, record.id)) {
        return found;
    }
    let state: R = in_last_variant(library, viewer);
    found::new_game(library, viewer, Kind::Regular, state)
}

/// The latest game that waits in a variant, or else a new one. Others go on waiting.
fn in_variant<R: Rules>(library: &mut Library, viewer: Id, variant: R::Variant) -> Found<R> {
    let text = variant.to_string();
    let kind = if (R::GAME.is_training)(&text) { Kind::Practice } else { Kind::Regular };
    library.games_mut().forget_one_off(viewer, R::GAME);
    let open = library.games().open(viewer, R::GAME);
    let waiting = open.iter().rfind(|record| record.kind == kind && record.transcript.variant == text);
    if let Some(found) = waiting.and_then(|record| resume(library, record.id)) {
        return found;
    }
    let state: R = dealt(library, viewer, variant);
    found::new_game(library, viewer, kind, state)
}

fn resume<R: Rules>(library: &mut Library, id: Id) -> Option<Found<R>> {
    let record = playable::<R>(library, id)?;
    let state = R::read(&record.transcript).ok()?;
    Some(Found::own(record, state))
}

/// A fresh deal in the variant of the player's latest regular game.
pub(super) fn in_last_variant<R: Rules>(library: &Library, player: Id) -> R {
    let last = library.games().last_variant(player, R::GAME);
    let variant = last.and_then(|variant| variant.parse().ok()).unwrap_or_default();
    dealt(library, player, variant)
}

pub(super) fn dealt<R: Rules>(library: &Library, player: Id, variant: R::Variant) -> R {
    let mode = Mode { game: R::GAME, kind: Kind::Regular, variant: variant.to_string() };
    let totals = library.standings().in_mode(player, &mode).totals;
    R::begin(variant, R::deal_after(variant, &totals, &mut library.host.dice()))
}

fn practice<R: Rules>(library: &mut Library, viewer: Id, token: &str) -> Result<Found<R>, OpenError> {
    let link = link::read::<R>(token)?;
    let fresh: R = unplayed(&link.transcript)?;
    let mut record = library.games().new_record(viewer, R::GAME, Kind::Practice, fresh.transcript());
    if library.games().waiting_practice(viewer, R::GAME, &record.transcript).is_none() {
        record.date = date_of::<R>(&link, library.host.today());
    }
    if record.date.is_some() {
        spoilers::look_at(library, viewer, &record, Owner::Viewer)?;
    }
    Ok(found::practice(library, record, fresh))
}

/// Lets a player look at a stored game, or says why not.
fn admit(library: &mut Library, viewer: Id, record: &Record) -> Result<Owner, OpenError> {
    if record.is_finished() && !record.has_moves() {
        return Err(OpenError::NotKept);
    }
    if record.belongs_to(viewer) {
        return Ok(Owner::Viewer);
    }
    if !record.is_finished() {
        return Err(OpenError::InProgress { owner: record.player });
    }
    let owner = Owner::Player(record.player);
    spoilers::look_at(library, viewer, record, owner)?;
    Ok(owner)
}
