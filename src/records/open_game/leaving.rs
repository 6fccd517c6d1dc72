//! Giving a game up, dropping it, and going on to another.

use super::finding;
use super::found::{self, Owner};
use super::game::{Change, OpenGame};
use crate::records::address::Address;
use crate::records::id::Id;
use crate::records::library::Library;
use crate::records::record::Kind;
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
    /// Makes a new game the one at the plain address, from outside it. Others go on waiting.
    pub fn begin_current(library: &mut Library, player: Id, variant: R::Variant) {
        let next = R::begin(variant, R::deal(variant, &mut library.host.dice()));
        found::begun(library, player, Kind::Regular, next);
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
        let next = self.deal_next(library, choice);
        if (R::GAME.is_training)(&next.variant().to_string()) {
            return self.go_to(library, Address::practice(R::GAME, &next.transcript()));
        }
        let found = found::begun(library, self.viewer(), Kind::Regular, next);
        if *self.address() != Address::Current {
            return Some(Address::Current);
        }
        self.take(found, Change::Replaced);
        None
    }

    fn deal_next(&self, library: &Library, choice: Choice<R>) -> R {
        let (last, dice) = (self.state(), &mut library.host.dice());
        let is_own_practice_mode = self.owner() == Owner::Viewer && self.is_training();
        match choice {
            Choice::Start(variant, start) => R::begin(variant, start),
            Choice::Variant(variant) => R::begin(variant, R::deal(variant, dice)),
            Choice::Another if *self.address() == Address::Current || is_own_practice_mode => {
                R::begin(last.variant(), last.deal_again(dice))
            }
            Choice::Another => finding::in_last_variant(library, self.viewer()),
        }
    }

    /// The address of this game's start, as practice.
    pub fn retry_address(&self) -> Address {
        Address::practice(R::GAME, &self.record().transcript)
    }

    /// Goes to a position as practice, in place of any earlier practice from the same start. Returns
    /// its address, unless it is open here.
    pub fn practise_from(&mut self, library: &mut Library, position: R) -> Option<Address> {
        self.save(library);
        let transcript = position.transcript();
        if let Some(earlier) = found::waiting_practice::<R>(library, self.viewer(), &transcript) {
            library.games_mut().discard(earlier);
        }
        found::begun(library, self.viewer(), Kind::Practice, position);
        self.go_to(library, Address::practice(R::GAME, &transcript))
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
