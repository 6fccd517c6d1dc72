//! What a link opens, and the links that a game makes.

use super::dailies::daily;
use super::found::{Found, OpenError, Owner, linked, resumed, unplayed};
use crate::records::address::Address;
use crate::records::entrant::Entrant;
use crate::records::id::Id;
use crate::records::library::Library;
use crate::records::link::{Link, LinkError};
use crate::records::record::{Attempt, Fingerprint, Finish, Kind, Record};
use crate::records::rivals::Rivals;
use crate::rules::{GameOutcome, Moves, Pace, Rules, Seats, Transcript};

pub(super) fn open<R: Rules>(library: &mut Library, viewer: Id, link: Link) -> Result<Found<R>, OpenError> {
    if R::GAME.pace == Pace::RealTime && !link.transcript.moves.is_empty() {
        return watched(library, viewer, link.transcript);
    }
    let fresh: R = unplayed(&link.transcript)?;
    let fingerprint = |game: &R| Fingerprint::of(R::GAME, &game.transcript());
    let date = link
        .date
        .filter(|&date| date <= library.host.today() && fingerprint(&R::daily(date)) == fingerprint(&fresh));
    let answered =
        link.challenger.as_ref().and_then(|challenger| answered(library, viewer, &link, challenger, &fresh));
    let is_answer = answered.is_some();
    let mut found = match (answered, date) {
        (Some(found), _) => found,
        (None, Some(date)) => daily(library, viewer, date),
        (None, None) => linked(library, viewer, fresh),
    };
    // The maker of a link is not their own rival.
    let rival =
        [link.sender, link.challenger].into_iter().flatten().find(|entrant| entrant.id != found.record.id);
    if let Some(rival) = rival
        && (is_answer || found.record.kind.has_one_attempt())
    {
        Rivals(&mut library.store).meet(&found.record, &rival);
        found.rival = Some(rival);
    }
    Ok(found)
}

/// The game that a link answers, if that was the viewer's. One that is not on this device, such as
/// practice, is shown as the link tells it.
fn answered<R: Rules>(
    library: &mut Library,
    viewer: Id,
    link: &Link,
    challenger: &Entrant,
    fresh: &R,
) -> Option<Found<R>> {
    let (game, start) = (R::GAME, fresh.transcript());
    if let Some(record) =
        library.games_mut().latest(challenger.id).filter(|record| record.is_finished() && record.game == game)
    {
        return record.belongs_to(viewer).then(|| resumed(record, fresh.clone()));
    }
    let attempts =
        link.date.map(Attempt::Daily).into_iter().chain([Attempt::Start(Fingerprint::of(game, &start))]);
    let has_own_go = attempts
        .filter_map(|attempt| library.attempts().game_of(viewer, game, attempt))
        .any(|own| own.has_moves() || own.is_finished());
    let fold = library.host.fold_name;
    if has_own_go
        || fold(&challenger.name) != fold(library.players().name_of(viewer))
            && !library.attempts().knows_start(viewer, game, &start)
    {
        return None;
    }
    let moves = if game.moves == Moves::InResult { challenger.moves.clone() } else { String::new() };
    let record = Record {
        id: challenger.id,
        hinted: challenger.hinted,
        finish: Some(Finish { visit: library.visit().id, outcome: challenger.outcome.clone() }),
        ..library.games().new_record(viewer, game, Kind::Practice, Transcript { moves, ..start })
    };
    Some(resumed(record, fresh.clone()))
}

/// Someone's replay. It is finished from the first, so it is never stored.
fn watched<R: Rules>(
    library: &mut Library,
    viewer: Id,
    transcript: Transcript,
) -> Result<Found<R>, OpenError> {
    let (game, mut state) = (R::GAME, R::read(&transcript).map_err(LinkError::from)?);
    if state.outcome().is_none() {
        state.apply(state.give_up_move(&R::SideState::default())).map_err(|_| LinkError::Damaged)?;
    }
    let outcome = state.outcome().ok_or(LinkError::Damaged)?.to_stored();
    library.attempts_mut().note_known_start(viewer, game, &transcript);
    let kind = if (game.is_training)(&transcript.variant) { Kind::Practice } else { Kind::Regular };
    let finish = Some(Finish { visit: library.visit().id, outcome });
    let record = Record { finish, ..library.games().new_record(viewer, game, kind, transcript) };
    Ok(Found { owner: Owner::Sender, ..Found::own(record, state) })
}

/// Where others can play a game's start. With a `sender`, they play against that result.
pub(super) fn challenge(
    library: &mut Library,
    maker: Id,
    record: &Record,
    sender: Option<Entrant>,
    challenger: Option<Entrant>,
) -> Address {
    match record.game.number_of(&record.transcript.start) {
        Some(number) if sender.is_none() => Address::numbered(number),
        // A duel is met afresh.
        _ if record.game.seats == Seats::Rivals => Address::Current,
        _ => library.attempts_mut().make_link(
            maker,
            record.game,
            &Link { transcript: record.transcript.unplayed(), date: record.date, sender, challenger },
        ),
    }
}
