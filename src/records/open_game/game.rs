//! A game on screen, from move to move.

use super::found::{self, Found, OpenError, Owner};
use super::{finding, finishing};
use crate::records::address::Address;
use crate::records::counting::{judge, verdict};
use crate::records::entrant::Entrant;
use crate::records::id::Id;
use crate::records::library::Library;
use crate::records::record::{Attempt, Kind, OtherPlayer, Reason, Record};
use crate::rules::{Date, GameOutcome, Rules, Seats};

/// What has become of an open game. A later one outweighs an earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Moved,
    /// By a move made here.
    Ended,
    /// Another tab has moved in it, or ended it.
    CaughtUp,
    /// It is another game now.
    Replaced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError<Refusal> {
    GameOver,
    Refused(Refusal),
}

#[derive(Clone)]
pub struct OpenGame<R: Rules> {
    address: Address,
    viewer: Id,
    owner: Owner,
    /// As last saved or read.
    record: Record,
    state: R,
    /// Whose result it is played against.
    rival: Option<Entrant>,
    linked_names: Vec<String>,
    other_seat: Option<(Id, Option<Reason>)>,
    has_unsaved_moves: bool,
    /// The date when it last caught up.
    today: Date,
    change: Option<Change>,
}

impl<R: Rules> OpenGame<R> {
    pub fn open(library: &mut Library, viewer: Id, address: Address) -> Result<Self, OpenError> {
        let Found { mut record, state, owner, rival, linked_names } =
            finding::find(library, viewer, &address)?;
        library.games_mut().keep_listed(&mut record);
        let today = library.host.today();
        let mut game = OpenGame {
            address,
            viewer,
            owner,
            record,
            state,
            rival,
            linked_names,
            other_seat: None,
            has_unsaved_moves: false,
            today,
            change: None,
        };
        game.apply_counting_rules(library);
        game.change = None;
        if game.rival.is_none() && game.owner == Owner::Viewer {
            game.rival = library.rivals().at(&game.record).pop();
        }
        Ok(game)
    }

    pub fn address(&self) -> &Address {
        &self.address
    }

    pub fn viewer(&self) -> Id {
        self.viewer
    }

    pub fn owner(&self) -> Owner {
        self.owner
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn state(&self) -> &R {
        &self.state
    }

    pub fn rival(&self) -> Option<&Entrant> {
        if self.counts() { self.rival.as_ref() } else { None }
    }

    /// Those who played the game that its link was made from, in the order of their seats.
    pub fn linked_names(&self) -> &[String] {
        &self.linked_names
    }

    pub fn side_state(&self) -> R::SideState {
        self.record.side_state.parse().unwrap_or_default()
    }

    /// A stored result stands even where its moves have been pruned.
    pub fn outcome(&self) -> Option<R::Outcome> {
        self.record.outcome().map(R::Outcome::from_stored)
    }

    pub fn is_over(&self) -> bool {
        self.record.is_finished()
    }

    pub fn counts(&self) -> bool {
        self.why_not_counted().is_none()
    }

    /// For the player whose game it is.
    pub fn why_not_counted(&self) -> Option<Reason> {
        match (self.owner, self.record.kind) {
            (Owner::Sender, _) => Some(Reason::SomeoneElses),
            (_, Kind::Practice) => Some(self.record.reason),
            _ => None,
        }
    }

    /// The player in the other seat, and why the game does not count for them, while it lasts.
    pub fn other_seat(&self) -> Option<(Id, Option<Reason>)> {
        if self.is_over() { None } else { self.other_seat }
    }

    /// The players of this device for whom the game in progress counts.
    pub fn counted_players(&self) -> Vec<Id> {
        let mut players = Vec::new();
        if self.counts() {
            players.push(self.record.player);
        }
        if let Some((other, None)) = self.other_seat() {
            players.push(other);
        }
        players
    }

    fn judge(&mut self, library: &mut Library) {
        judge(&mut library.store, &mut self.record);
        let other = self.record.other_player.as_ref().map(|other| other.id);
        self.other_seat = other.map(|other| (other, verdict(&library.store, other, &self.record).err()));
    }

    /// Whether leaving for a new game must be recorded.
    pub fn is_at_stake(&self) -> bool {
        self.state.has_begun() && !self.is_over()
    }

    pub fn is_todays_daily(&self) -> bool {
        self.record.kind == Kind::Daily && self.record.date == Some(self.today)
    }

    /// What has become of the game since the last call.
    pub fn take_change(&mut self) -> Option<Change> {
        self.change.take()
    }

    /// Catches up, applies a move, saves it and, if it was the last, records the end.
    pub fn play(&mut self, library: &mut Library, next: R::Move) -> Result<(), MoveError<R::Refusal>> {
        // A run of real-time moves catches up before its first and at its save, and not between.
        if !self.has_unsaved_moves {
            self.catch_up(library);
        }
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        let chosen = self.state.variant();
        self.state.apply(next).map_err(MoveError::Refused)?;
        if self.state.variant() != chosen {
            let (played, chosen) = (self.state.variant().to_string(), chosen.to_string());
            library.games_mut().note_one_off(self.viewer, R::GAME, played, chosen);
        }
        self.has_unsaved_moves = true;
        self.note(Change::Moved);
        if self.state.is_save_point() || self.state.outcome().is_some() {
            self.save(library);
        }
        Ok(())
    }

    /// Saves the moves made since the last save point, unless another tab has moved meanwhile.
    pub fn save(&mut self, library: &mut Library) {
        self.catch_up(library);
        if !std::mem::take(&mut self.has_unsaved_moves) {
            return;
        }
        if !self.record.has_moves() {
            // A game begins with its first move, which also makes it the one that a reload finds.
            (self.record.at, self.record.order) =
                library.games().time_and_order(self.viewer, self.record.game);
        }
        self.record.transcript = self.state.transcript();
        if !self.finish_if_over(library) {
            library.games_mut().save(&self.record);
        }
    }

    /// To be called once a hint has really been shown.
    pub fn note_hint(&mut self, library: &mut Library) {
        self.amend(library, |record| record.hinted = true);
    }

    /// A rival who has begun to play keeps their seat, and gets the result.
    pub fn can_change_seat(&self) -> bool {
        R::GAME.seats != Seats::Rivals || !self.is_at_stake() || self.record.other_player.is_none()
    }

    /// Gives the second seat of a game for two to another player of this device, or else to a guest.
    pub fn seat(&mut self, library: &mut Library, other: Option<Id>) {
        if !self.can_change_seat() {
            return;
        }
        let seated =
            other.filter(|&other| other != self.viewer).and_then(|other| library.players().get(other));
        let seated = seated.map(|player| OtherPlayer { id: player.id, name: player.name.clone() });
        self.amend(library, |record| record.other_player = seated);
        self.judge(library);
    }

    pub fn change_side_state(&mut self, library: &mut Library, change: impl FnOnce(&mut R::SideState)) {
        self.amend(library, |record| {
            let mut side_state = record.side_state.parse().unwrap_or_default();
            change(&mut side_state);
            record.side_state = side_state.to_string();
            if record.side_state == R::SideState::default().to_string() {
                record.side_state.clear();
            }
        });
    }

    /// Changes the record of the game that was on screen, if that is still here and in progress.
    fn amend(&mut self, library: &mut Library, change: impl FnOnce(&mut Record)) {
        if self.is_still_in_progress(library) {
            change(&mut self.record);
            library.games_mut().save(&self.record);
        }
    }

    /// Catches up, and says whether what was on screen can still be played.
    pub(super) fn is_still_in_progress(&mut self, library: &mut Library) -> bool {
        let (date, was_over) = (self.record.date, self.is_over());
        self.catch_up(library);
        !was_over && !self.is_over() && self.record.date == date
    }

    /// Takes in what other tabs and the calendar have done.
    pub fn catch_up(&mut self, library: &mut Library) {
        if self.owner != Owner::Viewer {
            return;
        }
        // Another tab's result can arrive before its moves.
        if !(self.is_over() && self.record.has_moves())
            && let Some(latest) = library.games_mut().latest(self.record.id)
            && latest != self.record
            && (!self.is_over() || latest.is_finished() && latest.has_moves())
        {
            // Another tab may have left a game that these rules refuse.
            if let Some(latest) = found::playable::<R>(library, latest.id) {
                self.adopt(latest);
            }
        }
        self.apply_counting_rules(library);
    }

    fn apply_counting_rules(&mut self, library: &mut Library) {
        if self.owner == Owner::Viewer {
            self.follow_the_calendar(library);
            self.keep_to_one_attempt(library);
            self.judge(library);
            // Its end may have found no room in the store, or have come from another tab's practice.
            if !self.is_over() && !self.has_unsaved_moves {
                self.finish_if_over(library);
            }
        }
    }

    fn is_untouched(&self) -> bool {
        !self.is_over() && !self.record.has_work() && !self.has_unsaved_moves
    }

    /// An untouched daily is today's, unless it came by its date or by a link: then it waits for its
    /// date, or turns late. A finished one moves on when midnight passes, so that one begun yesterday
    /// still shows its result.
    fn follow_the_calendar(&mut self, library: &mut Library) {
        let today = library.host.today();
        let has_date_changed = std::mem::replace(&mut self.today, today) != today;
        let Some(date) = self.record.date else { return };
        if self.address == Address::Daily {
            if date != today && (self.is_untouched() || self.is_over() && has_date_changed) {
                self.reopen(library, &Address::Daily);
            }
        } else if self.record.kind == Kind::Daily && self.is_untouched() && date < today && !self.record.late
        {
            self.record.late = true;
            library.games_mut().save(&self.record);
        }
    }

    /// Two tabs or devices can each have begun the same daily or challenge. The first result stands.
    fn keep_to_one_attempt(&mut self, library: &mut Library) {
        let is_from_history = self.is_over() && matches!(self.address, Address::Game(_));
        if is_from_history {
            return;
        }
        let Some(attempt) = Attempt::of(&self.record) else { return };
        let Some(other) = library.attempts().game_of(self.viewer, self.record.game, attempt) else { return };
        let outweighs = other.is_finished() || self.is_untouched() && other.is_worth_keeping(self.today);
        if other.id != self.record.id
            && outweighs
            && let Some(other) = found::playable::<R>(library, other.id)
        {
            library.games_mut().discard(self.record.id);
            self.adopt(other);
        }
    }

    fn finish_if_over(&mut self, library: &mut Library) -> bool {
        let Some(outcome) = self.state.outcome() else { return false };
        finishing::finish(library, &mut self.record, outcome.to_stored());
        if let Some(theirs) = self.state.for_other_player()
            && let Some(outcome) = theirs.outcome()
        {
            finishing::finish_for_other_player(
                library,
                &self.record,
                theirs.transcript(),
                outcome.to_stored(),
            );
        }
        self.note(Change::Ended);
        true
    }

    /// Takes another tab's version of the game in place of this one.
    fn adopt(&mut self, record: Record) {
        let fresh = R::read(&self.record.transcript.unplayed()).unwrap_or_else(|_| self.state.clone());
        self.take(found::resumed(record, fresh), Change::CaughtUp);
    }

    /// Finds anew what an address means. One that holds no game leaves this one open.
    pub(super) fn reopen(&mut self, library: &mut Library, address: &Address) {
        if let Ok(found) = finding::find(library, self.viewer, address) {
            self.take(found, Change::Replaced);
        }
    }

    pub(super) fn take(&mut self, found: Found<R>, change: Change) {
        self.record = found.record;
        self.state = found.state;
        self.owner = found.owner;
        if change == Change::Replaced {
            self.rival = found.rival;
            self.linked_names = found.linked_names;
        }
        self.has_unsaved_moves = false;
        self.note(change);
    }

    fn note(&mut self, change: Change) {
        self.change = self.change.max(Some(change));
    }
}
