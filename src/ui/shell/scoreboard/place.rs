//! Where the player is on the scoreboard.

use crate::records::{Id, Mode};
use crate::rules::{Date, Game};
use crate::ui::play::Row;
use std::rc::Rc;
use yew::Reducible;

const HISTORY_PAGE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// `None` until one is chosen. The first that the player has played shows meanwhile.
    pub game: Option<Game>,
    /// `None` until one is chosen. The first that the player has won in shows meanwhile.
    pub mode: Option<Mode>,
    /// Whose history shows, unless it is the viewer's own.
    pub player: Option<Id>,
    pub games_shown: usize,
    /// A day of the month that the calendar shows, unless that is today's.
    pub month: Option<Date>,
    /// The row by which a game was opened, and how far the screen was scrolled then.
    pub opened: Option<(Row, i32)>,
}

pub enum PlaceAction {
    ChooseGame(Game),
    ChooseMode(Mode),
    ChoosePlayer(Id),
    ShowMore,
    TurnMonth(Date),
    OpenGame {
        row: Row,
        scrolled: i32,
    },
    /// For another part of the shell. Only the mode is remembered.
    Leave,
}

impl Place {
    fn at_top(self, player: Option<Id>) -> Place {
        Place { game: self.game, mode: self.mode, player, ..Place::default() }
    }
}

impl Default for Place {
    fn default() -> Place {
        Place { game: None, mode: None, player: None, games_shown: HISTORY_PAGE, month: None, opened: None }
    }
}

impl Reducible for Place {
    type Action = PlaceAction;

    fn reduce(self: Rc<Self>, action: PlaceAction) -> Rc<Self> {
        let place = Rc::unwrap_or_clone(self);
        Rc::new(match action {
            PlaceAction::ChooseGame(game) => {
                Place { game: Some(game), player: place.player, ..Place::default() }
            }
            // The history is of all the game's modes.
            PlaceAction::ChooseMode(mode) => Place { mode: Some(mode), ..place },
            PlaceAction::ChoosePlayer(player) => place.at_top(Some(player)),
            PlaceAction::ShowMore => Place { games_shown: place.games_shown + HISTORY_PAGE, ..place },
            PlaceAction::TurnMonth(month) => Place { month: Some(month), ..place },
            PlaceAction::OpenGame { row, scrolled } => Place { opened: Some((row, scrolled)), ..place },
            PlaceAction::Leave => place.at_top(None),
        })
    }
}
