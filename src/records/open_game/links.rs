//! What a link opens.

use super::dailies::date_of;
use super::found::{self, Found, OpenError, Owner, resumed, unplayed};
use super::spoilers;
use crate::records::entrant::Entrant;
use crate::records::id::Id;
use crate::records::library::Library;
use crate::records::link::{Link, LinkError};
use crate::records::record::{Finish, Kind, Reason, Record};
use crate::records::rivals::Rivals;
use crate::rules::{GameOutcome, Pace, Rules, Transcript};

pub(super) fn open<R: Rules>(library: &mut Library, viewer: Id, link: Link) -> Result<Found<R>, OpenError> {
    let date = date_of::<R>(&link, library.host.today());
    let kind = match link.kind {
        Kind::Practice => Kind::Practice,
        _ if (R::GAME.is_training)(&link.transcript.variant) => Kind::Practice,
        _ if date.is_some() => Kind::Daily,
        Kind::Daily => Kind::Challenge,
        kind => kind,
    };
    // The game as the link tells it.
    let told = Record { date, ..library.games().new_record(viewer, R::GAME, kind, link.transcript.clone()) };
    let found = if R::GAME.pace == Pace::RealTime && told.has_moves() {
        watched(library, told)?
    } else if kind == Kind::Practice {
        practised(library, told)?
    } else {
        challenged(library, told, &link)?
    };
    Ok(Found { linked_names: link.names(), ..found })
}

/// Someone's replay. It is finished from the first, so it is never stored.
fn watched<R: Rules>(library: &mut Library, mut told: Record) -> Result<Found<R>, OpenError> {
    spoilers::look_at(library, told.player, &told, Owner::Sender)?;
    let mut state = R::read(&told.transcript).map_err(LinkError::from)?;
    if state.outcome().is_none() {
        state.apply(state.give_up_move(&R::SideState::default())).map_err(|_| LinkError::Damaged)?;
    }
    let outcome = state.outcome().ok_or(LinkError::Damaged)?.to_stored();
    told.finish = Some(Finish { visit: library.visit().id, outcome });
    Ok(Found { owner: Owner::Sender, ..Found::own(told, state) })
}

/// The start of someone's practice is practice here too.
fn practised<R: Rules>(library: &mut Library, told: Record) -> Result<Found<R>, OpenError> {
    let fresh: R = unplayed(&told.transcript)?;
    spoilers::look_at(library, told.player, &told, Owner::Viewer)?;
    let record = Record { reason: Reason::Shared, transcript: fresh.transcript(), ..told };
    Ok(found::practice(library, record, fresh))
}

fn challenged<R: Rules>(library: &mut Library, told: Record, link: &Link) -> Result<Found<R>, OpenError> {
    let fresh: R = unplayed(&told.transcript)?;
    let answered = match &link.challenger {
        Some(challenger) => own_game(library, &told, challenger)?,
        None => None,
    };
    let is_answer = answered.is_some();
    let mut found = match (answered, &link.sender) {
        (Some(record), _) => resumed(record, fresh),
        (None, Some(sender)) if is_for_its_maker(library, &told, sender) => {
            let theirs = Record { kind: Kind::Challenge, ..game_of(library, sender, &told) };
            return Ok(Found { owner: Owner::Sender, ..resumed(theirs, fresh) });
        }
        (None, _) => found::one_go(library, told.player, fresh, told.date),
    };
    // The maker of a link is not their own rival.
    let rival =
        [&link.sender, &link.challenger].into_iter().flatten().find(|rival| rival.id != found.record.id);
    if let Some(rival) = rival
        && (is_answer || found.record.kind.has_one_attempt())
    {
        Rivals(&mut library.store).meet(&found.record, rival);
        found.rival = Some(rival.clone());
    }
    Ok(found)
}

/// The game that a link answers, if that was the viewer's. One that was played on another device is
/// known by its player's name, and shown as the link tells it.
fn own_game(library: &mut Library, told: &Record, challenger: &Entrant) -> Result<Option<Record>, OpenError> {
    let (viewer, stored) = (told.player, library.games_mut().latest(challenger.id));
    if let Some(record) = stored.filter(|record| record.is_finished() && record.game == told.game) {
        return Ok(record.belongs_to(viewer).then_some(record));
    }
    let has_own_go =
        library.attempts().go_at(viewer, told).is_some_and(|go| go.has_moves() || go.is_finished());
    if has_own_go || !library.players().is_called(viewer, &challenger.name) {
        return Ok(None);
    }
    spoilers::look_at(library, viewer, &Record { kind: Kind::Regular, ..told.clone() }, Owner::Sender)?;
    Ok(Some(game_of(library, challenger, told)))
}

/// Whether a friend has played a start that the viewer gave out, and has no result of their own at.
fn is_for_its_maker(library: &mut Library, told: &Record, sender: &Entrant) -> bool {
    let viewer = told.player;
    let is_own_result = library.games_mut().latest(sender.id).is_some_and(|game| game.belongs_to(viewer));
    let is_viewer = is_own_result || library.players().is_called(viewer, &sender.name);
    let has_made_link =
        matches!(library.attempts().knowledge(viewer, told), Some(Reason::Linked | Reason::Known));
    has_made_link && !is_viewer && !library.attempts().has_finished(viewer, told)
}

fn game_of(library: &Library, entrant: &Entrant, told: &Record) -> Record {
    Record {
        id: entrant.id,
        hinted: entrant.hinted,
        transcript: Transcript { moves: entrant.moves.clone(), ..told.transcript.clone() },
        finish: Some(Finish { visit: library.visit().id, outcome: entrant.outcome.clone() }),
        ..told.clone()
    }
}
