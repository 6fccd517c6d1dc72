//! Giving a game up, dropping it, and going on to another.

use super::finding;
use super::found::{self, Owner};
use super::game::{Change, OpenGame};
use crate::records::address::Address;
use crate::records::id::Id;
use crate::records::library::Library;
use crate::records::link::{self, Link};
use crate::records::record::{Kind, Record};
use crate::rules::Rules;

/// What to play next.
#[derive(Clone, Debug)]
pub enum Choice<R: Rules> {
    /// Another game like the last regular one.
    Another,
    Variant(R::Variant),
    Start(R::Variant, R::Start),
}

impl<R: Rules> OpenGame<R> {
    /// Has a regular game wait at the game's plain address. Others that are under way go on waiting too.
    pub fn begin(library: &mut Library, player: Id, state: R) {
        found::new_game(library, player, Kind::Regular, state);
    }

    pub fn give_up(&mut self, library: &mut Library) {
        if self.is_still_in_progress(library) {
            let last_move = self.state().give_up_move(&self.side_state());
            // It is refused only where nothing has been dealt yet, and so nothing is lost.
            let _ = self.play(library, last_move);
        }
    }

    /// Whether dropping the game must be recorded. A hint has used up a single attempt, too.
    pub fn costs_to_drop(&self) -> bool {
        let has_used_attempt = self.record().hinted && self.record().kind.has_one_attempt();
        self.is_at_stake() || has_used_attempt && !self.is_over()
    }

    /// Takes the game off the player's list of unfinished ones.
    pub fn drop_game(&mut self, library: &mut Library) {
        self.catch_up(library);
        if self.costs_to_drop() {
            self.give_up(library);
        } else if !self.is_over() {
            library.games_mut().discard(self.record().id);
        }
    }

    /// Leaves this game for a new one. Returns the new game's address, unless it is open here.
    /// Other regular games that are under way go on waiting.
    pub fn start_anew(&mut self, library: &mut Library, choice: Choice<R>) -> Option<Address> {
        self.catch_up(library);
        // A daily or a challenge that has not begun waits as it is.
        if self.is_at_stake() || !self.record().kind.has_one_attempt() {
            self.drop_game(library);
        }
        let is_rematch = !matches!(choice, Choice::Variant(_));
        if !is_rematch {
            library.games_mut().forget_one_off(self.viewer(), R::GAME);
        }
        let next = self.deal_next(library, choice);
        if (R::GAME.is_training)(&next.variant().to_string()) {
            return self.go_to(library, Address::practice(R::GAME, &next.transcript()));
        }
        let mut record = library.games().new_record(self.viewer(), R::GAME, Kind::Regular, next.transcript());
        if is_rematch {
            self.keep_seats(library, &mut record);
        }
        let is_here = [Address::Current, Address::mode(next.variant())].contains(self.address());
        let found = found::begun(library, record, next);
        if !is_here {
            return Some(Address::Current);
        }
        self.take(found, Change::Replaced);
        None
    }

    fn deal_next(&self, library: &Library, choice: Choice<R>) -> R {
        let (last, dice) = (self.state(), &mut library.host.dice());
        let (record, is_own) = (self.record(), self.owner() == Owner::Viewer);
        let is_training = (R::GAME.is_training)(&record.transcript.variant);
        let is_for_two = record.kind == Kind::Regular && record.other_player.is_some();
        let is_at_plain_address = matches!(self.address(), Address::Current | Address::Mode(_));
        match choice {
            Choice::Start(variant, start) => R::begin(variant, start),
            Choice::Variant(variant) => finding::dealt(library, self.viewer(), variant),
            Choice::Another if is_at_plain_address || is_own && (is_training || is_for_two) => {
                let chosen =
                    library.games().chosen_variant(self.viewer(), R::GAME, &record.transcript.variant);
                R::begin(chosen.parse().unwrap_or(last.variant()), last.deal_again(dice))
            }
            Choice::Another => finding::in_last_variant(library, self.viewer()),
        }
    }

    /// Has the same two play the next game of this variant, each in the seat that they had.
    fn keep_seats(&self, library: &Library, next: &mut Record) {
        let last = self.record();
        let is_same_variant = last.transcript.variant == next.transcript.variant;
        let is_still_here =
            last.other_player.as_ref().is_some_and(|other| library.players().get(other.id).is_some());
        if self.owner() == Owner::Viewer && is_same_variant && is_still_here {
            next.other_player = last.other_player.clone();
            next.in_second_seat = last.in_second_seat;
        }
    }

    /// Goes to a position as practice, in place of any earlier practice from the same start. Returns
    /// its address, unless it is open here.
    pub fn practise_from(&mut self, library: &mut Library, position: R) -> Option<Address> {
        self.save(library);
        let transcript = position.transcript();
        if let Some(earlier) = library.games().waiting_practice(self.viewer(), R::GAME, &transcript) {
            library.games_mut().discard(earlier);
        }
        let mut record = library.games().new_record(self.viewer(), R::GAME, Kind::Practice, transcript);
        if record.transcript.begins_like(&self.record().transcript) {
            record.date = self.record().date;
            self.keep_seats(library, &mut record);
        }
        let start = Link { date: record.date, ..record.transcript.unplayed().into() };
        let address = Address::Practice(link::encode(R::GAME, &start));
        found::begun(library, record, position);
        self.go_to(library, address)
    }

    /// Returns the address, unless it is the one that is open: then it finds anew what that means.
    pub fn go_to(&mut self, library: &mut Library, address: Address) -> Option<Address> {
        self.save(library);
        if address != *self.address() {
            return Some(address);
        }
        self.reopen(library, &address);
        None
    }
}
