//! The part of a screen's state that every game has: its open game, and the dialogs about it.

use super::screen::{Effect, Surroundings};
use crate::records::{Address, Change, Choice, Id, Kind, Library, OpenGame, PlayerSetting, Signing};
use crate::rules::{Ending, GameOutcome, Pace, Rules, Seats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayDialog {
    Help,
    WaysToPlay,
    ConfirmGivingUp,
    ConfirmNewGame,
    Share(Box<Sharing>),
}

/// The links that a finished game offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sharing {
    pub picture: String,
    /// A team in the order of its seats, and a rival after the player.
    pub players: Vec<String>,
    /// With and without the player's name and result. An answer to a rival is always signed.
    pub signed: Option<Links>,
    pub unsigned: Option<Links>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Links {
    pub challenge: Address,
    pub replay: Option<Address>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayAction {
    CatchUp,
    Open(PlayDialog),
    CloseDialog,
    /// Says yes to the dialog's question.
    Confirm,
    NewGame,
    /// A variant, as it is stored.
    Choose(String),
    Retry,
    Share,
    SendBack,
    SaveReplay,
    GoTo(Address),
}

/// A switch of a game's screen, such as a tool. It holds the game in which it is on, and so ends with it.
pub type Switch = PlayerSetting<Option<Id>>;

pub struct Play<R: Rules> {
    pub game: OpenGame<R>,
    pub dialog: Option<PlayDialog>,
    /// Where another game like this one is part of ordinary play, only a single attempt is worth a question.
    pub restarts_freely: bool,
    /// What the player last chose to play next.
    next: Choice<R>,
}

impl<R: Rules> Play<R> {
    pub fn new(game: OpenGame<R>) -> Self {
        Play { game, dialog: None, restarts_freely: false, next: Choice::Another }
    }

    pub fn reduce(&mut self, action: PlayAction, around: &mut Surroundings) {
        match action {
            PlayAction::CatchUp => self.game.catch_up(around.library),
            PlayAction::Open(dialog) => self.dialog = Some(dialog),
            PlayAction::CloseDialog => self.dialog = None,
            PlayAction::Confirm => match self.dialog.take() {
                Some(PlayDialog::ConfirmGivingUp) => self.game.give_up(around.library),
                Some(PlayDialog::ConfirmNewGame) => self.start_anew(around),
                _ => {}
            },
            PlayAction::NewGame => self.choose(Choice::Another, around),
            PlayAction::Choose(variant) => {
                if let Ok(variant) = variant.parse() {
                    self.choose(Choice::Variant(variant), around);
                }
            }
            PlayAction::Retry => self.practise_from(self.game.state().afresh(), around),
            PlayAction::GoTo(address) => self.go_to(address, around),
            PlayAction::SaveReplay => {
                let hash = self.game.make_replay_link(around.library, Signing::Unsigned).hash(R::GAME);
                around.effects.push(Effect::DownloadLink {
                    name: format!("bullpen-{}-replay.txt", R::GAME.name),
                    hash,
                });
            }
            PlayAction::Share => self.share(false, around.library),
            PlayAction::SendBack => self.share(true, around.library),
        }
    }

    fn share(&mut self, is_answer: bool, library: &mut Library) {
        let has_replay = R::GAME.pace == Pace::RealTime && self.game.record().has_moves() && !is_answer;
        let (game, mut players) = (&self.game, self.game.seated_names(library));
        if R::GAME.seats == Seats::Rivals && game.record().in_second_seat {
            players.reverse();
        }
        let mut links = |signing| Links {
            challenge: game.make_challenge_link(library, signing),
            replay: has_replay.then(|| game.make_replay_link(library, signing)),
        };
        let signed = game.can_be_signed().then(|| links(Signing::Signed));
        let unsigned = (!is_answer || signed.is_none()).then(|| links(Signing::Unsigned));
        let sharing = Sharing { picture: game.state().picture(), players, signed, unsigned };
        self.dialog = Some(PlayDialog::Share(Box::new(sharing)));
    }

    /// Goes on to a new game, after asking if this one is at stake. The mode that is being played
    /// is chosen already.
    pub fn choose(&mut self, next: Choice<R>, around: &mut Surroundings) {
        let is_under_way = self.game.is_at_stake() && self.game.record().kind == Kind::Regular;
        match next {
            Choice::Variant(variant) if is_under_way && variant == self.game.state().variant() => {
                self.dialog = None
            }
            Choice::Another => self.go_on(next, self.restarts_freely, around),
            _ => self.go_on(next, false, around),
        }
    }

    /// The same where the player has left no doubt. Only a single attempt is still worth a question.
    pub fn restart(&mut self, next: Choice<R>, around: &mut Surroundings) {
        self.go_on(next, true, around);
    }

    fn go_on(&mut self, next: Choice<R>, is_sure: bool, around: &mut Surroundings) {
        self.next = next;
        self.game.catch_up(around.library);
        let is_free = is_sure && !self.game.record().kind.has_one_attempt();
        if self.game.is_at_stake() && !is_free {
            self.dialog = Some(PlayDialog::ConfirmNewGame);
        } else {
            self.dialog = None;
            self.start_anew(around);
        }
    }

    /// Goes on from a position, as practice.
    pub fn practise_from(&mut self, position: R, around: &mut Surroundings) {
        self.dialog = None;
        Self::follow(self.game.practise_from(around.library, position), around);
    }

    pub fn switch(&self, library: &mut Library, switch: Switch, is_on: bool) {
        library.settings_mut().set(switch.of(self.game.viewer()), is_on.then_some(self.game.record().id));
    }

    pub fn is_switched_on(&self, library: &Library, switch: Switch) -> bool {
        library.settings().get(switch.of(self.game.viewer())) == Some(self.game.record().id)
    }

    /// Whether the player last asked for just another game, rather than choosing a mode.
    pub fn wants_another(&self) -> bool {
        matches!(self.next, Choice::Another)
    }

    /// How it ended for those at this device. If both rivals sit here, one's loss is the other's win.
    pub fn ending_for_all(&self) -> Option<Ending> {
        let ending = self.game.outcome()?.ending();
        let has_rival_won = ending == Ending::Lost && R::GAME.seats == Seats::Rivals;
        if has_rival_won && self.game.state().for_other_player().is_some() {
            return Some(Ending::Won);
        }
        Some(ending)
    }

    /// What has become of the game. A screen calls this once after each action.
    pub fn take_change(&mut self, around: &mut Surroundings) -> Option<Change> {
        let change = self.game.take_change()?;
        if let (Change::Ended, Some(ending)) = (change, self.ending_for_all()) {
            around.effects.push(Effect::GameEnded(ending));
        }
        if change == Change::Replaced || change == Change::CaughtUp && self.game.is_over() {
            use PlayDialog::{ConfirmGivingUp, ConfirmNewGame, Share};
            self.dialog.take_if(|dialog| matches!(dialog, ConfirmGivingUp | ConfirmNewGame | Share(_)));
        }
        Some(change)
    }

    fn start_anew(&mut self, around: &mut Surroundings) {
        Self::follow(self.game.start_anew(around.library, self.next.clone()), around);
    }

    fn go_to(&mut self, address: Address, around: &mut Surroundings) {
        self.dialog = None;
        Self::follow(self.game.go_to(around.library, address), around);
    }

    /// Without an address, the game is open here already.
    fn follow(address: Option<Address>, around: &mut Surroundings) {
        around.effects.extend(address.map(|address| Effect::Go(address.hash(R::GAME))));
    }
}
