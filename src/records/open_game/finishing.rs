//! What the end of a game writes.

use crate::records::counting::verdict;
use crate::records::entry::Key;
use crate::records::library::Library;
use crate::records::record::{Finish, Kind, OtherPlayer, Record};
use crate::records::rivals::Rivals;
use crate::rules::{StoredOutcome, Transcript};

/// Ends a game, and stores its result unless it is practice.
pub(super) fn finish(library: &mut Library, record: &mut Record, outcome: StoredOutcome) {
    if record.kind == Kind::Practice {
        // Other tabs get its last moves when the entry goes.
        library.games_mut().save(record);
    }
    (record.at, record.order) = library.games().time_and_order(record.player, record.game);
    record.finish = Some(Finish { visit: library.visit().id, outcome });
    record.side_state.clear();
    if record.kind != Kind::Practice && library.players().get(record.player).is_some() {
        library.attempts_mut().close(record);
        library.games_mut().save_result(record);
        Rivals(&mut library.store).settle_all(record);
    }
    // If the result found no room, a reload at least finds the game as last saved.
    if !library.store.is_unsaved(&Key::Result(record.id)) {
        library.games_mut().discard(record.id);
    }
    library.visits().note_activity();
}

/// Gives the other player of a game their own result if it counts for them, under an id that every tab
/// agrees on.
pub(super) fn finish_for_other_player(
    library: &mut Library,
    result: &Record,
    transcript: Transcript,
    outcome: StoredOutcome,
) {
    let Some(other) = &result.other_player else { return };
    let Ok(kind) = verdict(&library.store, other.id, result) else { return };
    let first = OtherPlayer { id: result.player, name: library.players().name_of(result.player).into() };
    let mut theirs = Record {
        id: result.id.reversed(),
        other_player: Some(first),
        in_second_seat: !result.in_second_seat,
        date: result.date,
        ..library.games().new_record(other.id, result.game, kind, transcript)
    };
    finish(library, &mut theirs, outcome);
}
