use super::game_view::GameView;
use super::records::use_records;
use super::state::{Play, PlayAction, PlayDialog};
use crate::records::{Address, Entrant, Id, Mode, Owner, Reason};
use crate::rules::{Date, Ending, Rank, Rules, StoredOutcome};
use crate::ui::prelude::*;

/// What the shared components need of a [`Play`], without its game's types.
#[derive(Clone, PartialEq)]
pub struct PlayView {
    pub game: GameView,
    pub id: Id,
    pub viewer: Id,
    pub owner: Owner,
    pub mode: Mode,
    /// Its mode, with its date in words or its number.
    pub name: String,
    pub caption: Option<String>,
    pub date: Option<Date>,
    pub is_late: bool,
    pub rival: Option<Entrant>,
    /// How it compares with the rival's game, once it is over.
    pub against_rival: Option<Ending>,
    pub is_todays_daily: bool,
    pub is_at_daily_address: bool,
    pub why_not_counted: Option<Reason>,
    /// The player in the other seat of a game in progress, and why it does not count for them.
    pub other_seat: Option<(Id, Option<Reason>)>,
    /// Those who played the game that its link was made from.
    pub linked_names: Vec<String>,
    /// In a game between two players, the name of the one who loses if it is left.
    pub loser: Option<String>,
    pub hinted: bool,
    pub outcome: Option<StoredOutcome>,
    /// Whether anyone at this device has won it.
    pub is_cheered: bool,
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
            name: game.name_of(record),
            caption: record.caption(),
            is_todays_daily: open.is_todays_daily(),
            is_at_daily_address: *open.address() == Address::Daily,
            loser: None,
            why_not_counted: open.why_not_counted(),
            other_seat: open.other_seat(),
            linked_names: open.linked_names().to_vec(),
            hinted: record.hinted,
            outcome: record.outcome().cloned(),
            is_cheered: play.ending_for_all() == Some(Ending::Won),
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

    pub fn counts(&self) -> bool {
        self.why_not_counted.is_none()
    }

    pub fn result_name(&self) -> Option<String> {
        Some(self.game.result_name(&self.mode.variant, self.outcome.as_ref()?, self.hinted))
    }

    /// The rival's name, with their partner's, and their result.
    pub fn rivals_result(&self) -> Option<(String, String)> {
        let rival = self.rival.as_ref()?;
        let alone = [rival.name.clone()];
        let names = if self.linked_names.contains(&rival.name) { &self.linked_names[..] } else { &alone };
        Some((format::names(names), self.game.result_name(&self.mode.variant, &rival.outcome, rival.hinted)))
    }

    pub fn against(&self) -> Option<String> {
        self.rivals_result().map(|(names, result)| common::against(names, result))
    }

    pub fn is_won(&self) -> bool {
        self.outcome.as_ref().is_some_and(|outcome| outcome.won)
    }

    /// `None` for a game that sets no best.
    pub fn rank(&self) -> Option<Rank> {
        if self.hinted { None } else { (self.mode.game.rank)(&self.mode.variant, self.outcome.as_ref()?) }
    }
}

/// Whether the player has yet to finish a game of this kind, and is to be shown how it goes.
#[hook]
pub fn use_is_first_game(play: &PlayView) -> bool {
    use_records().read().standings().career(play.viewer, play.mode.game).played() == 0
}
