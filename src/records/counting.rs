//! Whether a game counts for a player, and if not, why. docs/playing.md has examples.

use super::attempts::Attempts;
use super::games::Games;
use super::id::Id;
use super::record::{Attempt, Kind, Reason, Record};
use super::store::Store;

/// What a game in progress counts as for the player in one of its seats. A finished game keeps the
/// verdict that it ended with, in its kind and its reason.
pub(super) fn verdict(store: &Store, player: Id, game: &Record) -> Result<Kind, Reason> {
    if (game.game.is_training)(&game.transcript.variant) {
        return Err(Reason::Practice);
    }
    let is_guest = !game.belongs_to(player);
    let kind = match game.kind {
        // What one player knows of a start spoils nothing for the other.
        Kind::Practice if is_guest && game.reason.is_knowledge() => Kind::Challenge,
        Kind::Practice => return Err(game.reason),
        kind => kind,
    };
    if !kind.has_one_attempt() {
        return Ok(kind);
    }
    let attempts = Attempts(store);
    if let Some(knowledge) = attempts.knowledge(player, game) {
        return Err(knowledge);
    }
    let own_go = attempts.game_of(player, game.game, Attempt::at_start_of(game));
    if is_guest && own_go.is_some_and(|own| own.is_finished() || own.has_work()) {
        return Err(Reason::OwnGo);
    }
    Ok(kind)
}

/// Makes a game in progress practice, once it no longer counts for its player.
pub(super) fn judge(store: &mut Store, game: &mut Record) {
    if game.is_finished() || game.kind == Kind::Practice {
        return;
    }
    if let Err(reason) = verdict(store, game.player, game) {
        *game = game.as_practice(reason);
        Games(store).save(game);
    }
}
