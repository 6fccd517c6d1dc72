//! Looking at a start that the viewer could still play asks first.

use super::found::{OpenError, Owner, Spoiler};
use crate::records::address::Address;
use crate::records::counting::judge;
use crate::records::id::Id;
use crate::records::library::Library;
use crate::records::link::{self, Link};
use crate::records::record::{Reason, Record};
use crate::rules::Date;

impl Spoiler {
    /// That of the daily, if it is one.
    pub fn date(&self) -> Option<Date> {
        self.start.date
    }

    /// Gives up the viewer's own go. The address then opens.
    pub fn accept(&self, library: &mut Library) {
        library.attempts_mut().note_known(self.viewer, self.game, &self.start, Reason::Seen);
        for open in library.games().open(self.viewer, self.game) {
            judge(&mut library.store, &mut Record::clone(&open));
        }
    }
}

/// Makes the start of a game known to the viewer, unless they could still play it.
pub(super) fn look_at(
    library: &mut Library,
    viewer: Id,
    game: &Record,
    owner: Owner,
) -> Result<(), OpenError> {
    let start = Link::to_start_of(game);
    if let Some(own_game) = still_to_play(library, viewer, game, owner) {
        let spoiler = Spoiler { owner, own_game, viewer, game: game.game, start };
        return Err(OpenError::Spoiler(Box::new(spoiler)));
    }
    library.attempts_mut().note_known(viewer, game.game, &start, Reason::Seen);
    Ok(())
}

fn still_to_play(library: &Library, viewer: Id, game: &Record, owner: Owner) -> Option<Address> {
    let (attempts, today) = (library.attempts(), library.host.today());
    if attempts.knowledge(viewer, game).is_some() || attempts.has_finished(viewer, game) {
        return None;
    }
    let start = Link { date: game.date, ..game.transcript.unplayed().into() };
    let link = Address::Link(link::encode(game.game, &start));
    // A challenge that a friend has had, or that a player of this device has made, may reach the viewer too.
    let is_linked_here = matches!(owner, Owner::Player(owner) if attempts.knowledge(owner, game).is_some());
    let has_gone_round = game.kind.has_one_attempt() || is_linked_here;
    match (game.date, attempts.go_at(viewer, game)) {
        (Some(date), _) if date == today => Some(Address::Daily),
        (Some(date), _) if date < today => Some(Address::daily_of(date)),
        (Some(_), _) => Some(link),
        (None, Some(own)) => Some(Address::of_game(own.id)),
        (None, None) => match game.game.number_of(&game.transcript.start) {
            Some(number) => Some(Address::numbered(number)),
            None => has_gone_round.then_some(link),
        },
    }
}
