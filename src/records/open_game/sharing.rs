//! The links that a game makes.

use super::found::Owner;
use super::game::OpenGame;
use crate::records::address::Address;
use crate::records::entrant::Entrant;
use crate::records::library::Library;
use crate::records::link::Link;
use crate::records::record::Kind;
use crate::rules::{Moves, Pace, Rules, Seats};

/// Whether a link says who played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signing {
    Signed,
    Unsigned,
}

impl<R: Rules> OpenGame<R> {
    /// Practice has no result to give, and so only a team has anything to sign it with. A game against
    /// a rival has no challenge, and only its replay is signed.
    pub fn can_be_signed(&self) -> bool {
        let has_something_to_say = self.counts() || self.record().other_player.is_some();
        let has_link_to_sign = R::GAME.seats != Seats::Rivals || R::GAME.pace == Pace::RealTime;
        self.owner() == Owner::Viewer && self.is_over() && has_link_to_sign && has_something_to_say
    }

    /// Where others can play this start. Signed, they play against the viewer's result. It then also
    /// carries the rival's, so that it answers them however it is sent.
    pub fn make_challenge_link(&self, library: &mut Library, signing: Signing) -> Address {
        let mut link = self.link(library, signing);
        if signing == Signing::Signed && self.can_be_signed() && self.counts() {
            link.sender = self.entrant(library);
            link.challenger = self.rival().cloned();
        }
        match R::GAME.number_of(&link.transcript.start) {
            Some(number) if link.sender.is_none() => Address::numbered(number),
            // A rival is met afresh.
            _ if R::GAME.seats == Seats::Rivals => Address::Current,
            _ => library.attempts_mut().make_link(self.viewer(), R::GAME, &link),
        }
    }

    pub fn make_replay_link(&self, library: &mut Library, signing: Signing) -> Address {
        // It tells the result of the first seat, whose player it names first.
        let first_seats = if self.record().in_second_seat { self.state().for_other_player() } else { None };
        let transcript = first_seats.as_ref().unwrap_or(self.state()).transcript();
        let link = Link { transcript, ..self.link(library, signing) };
        library.attempts_mut().make_link(self.viewer(), R::GAME, &link)
    }

    /// The players of this device who sat at the game, in the order of their seats.
    pub fn seated_names(&self, library: &Library) -> Vec<String> {
        let (record, players) = (self.record(), library.players());
        let mut names = vec![players.name_of(record.player).to_owned()];
        names.extend(record.other_player.as_ref().map(|other| players.name_of_other(other).to_owned()));
        if record.in_second_seat {
            names.reverse();
        }
        names
    }

    fn link(&self, library: &Library, signing: Signing) -> Link {
        let mut link = Link::to_start_of(self.record());
        if signing == Signing::Signed && self.owner() == Owner::Viewer {
            link.players = self.seated_names(library);
        }
        link
    }

    fn entrant(&self, library: &Library) -> Option<Entrant> {
        let record = self.record();
        // Whoever made up the start has no game of their own to see, and is shown this one.
        let may_go_to_maker = record.kind == Kind::Challenge && self.rival().is_none();
        let entrant = Entrant::of(record, library.players().name_of(self.viewer()))?;
        if R::GAME.moves == Moves::InResult || may_go_to_maker {
            return Some(entrant.with_moves(&record.transcript.moves));
        }
        Some(entrant)
    }
}
