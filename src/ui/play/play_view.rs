use super::game_view::GameView;
use super::records::use_records;
use super::state::{Play, PlayAction, PlayDialog};
use crate::records::{Address, Entrant, Id, Mode, Owner};
use crate::rules::{Date, Ending, Rules, StoredOutcome};
use crate::ui::prelude::*;

/// What the shared components need of a [`Play`], without its game's types.
#[derive(Clone, PartialEq)]
pub struct PlayView {
    pub game: GameView,
    pub id: Id,
    pub viewer: Id,
    pub owner: Owner,
    pub mode: Mode,
    pub caption: Option<String>,
    pub date: Option<Date>,
    pub is_late: bool,
    pub rival: Option<Entrant>,
    /// How it compares with the rival's game, once it is over.
    pub against_rival: Option<Ending>,
    pub is_todays_daily: bool,
    pub is_at_daily_address: bool,
    pub counts: bool,
    /// In a game between two players, the name of the one who loses if it is left.
    pub loser: Option<String>,
    pub hinted: bool,
    pub outcome: Option<StoredOutcome>,
    pub dialog: Option<PlayDialog>,
    pub on_action: Callback<PlayAction>,
}

impl PlayView {
    pub fn of<R: Rules>(play: &Play<R>, game: GameView, on_action: Callback<PlayAction>) -> PlayView {
        let (open, record) = (&play.game, play.game.record());
        PlayView {
            game,
            id: record.id,
            viewer: open.viewer(),
            owner: open.owner(),
            mode: record.mode(),
            date: record.date,
            is_late: record.late,
            rival: open.rival().cloned(),
            against_rival: open.rival().and_then(|rival| rival.ending_for(record)),
            caption: record.caption(),
            is_todays_daily: open.is_todays_daily(),
            is_at_daily_address: *open.address() == Address::Daily,
            loser: None,
            counts: open.counts(),
            hinted: record.hinted,
            outcome: record.outcome().cloned(),
            dialog: play.dialog.clone(),
            on_action,
        }
    }

    pub fn sends<T: 'static>(&self, action: PlayAction) -> Callback<T> {
        self.on_action.reform(move |_| action.clone())
    }

    pub fn opens<T: 'static>(&self, dialog: PlayDialog) -> Callback<T> {
        self.sends(PlayAction::Open(dialog))
    }

    /// The player whose records the game is in.
    pub fn player(&self) -> Option<Id> {
        match self.owner {
            Owner::Viewer => Some(self.viewer),
            Owner::Player(player) => Some(player),
            Owner::Sender => None,
        }
    }

    pub fn label(&self) -> String {
        self.game.game_name(&self.mode, self.caption.as_deref())
    }
}

/// Whether the player has yet to finish a game of this kind, and is to be shown how it goes.
#[hook]
pub fn use_is_first_game(play: &PlayView) -> bool {
    use_records().read().standings().career(play.viewer, play.mode.game).played() == 0
}
