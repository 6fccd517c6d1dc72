//! What a game supplies to the page: its words, and the way to its screens.

use super::modes::ModeOffer;
use super::syllabus::Lesson;
use crate::browser::parts::Later;
use crate::records::stats::ModeStats;
use crate::records::{Address, Id, Kind, Library, MergeRule, Mode, OpenGame, Record};
use crate::rules::{Game, Rules, Seats, StoredOutcome, Transcript};
use crate::ui::prelude::*;
use std::ops::Deref;
use std::rc::Rc;
use std::str::FromStr;
use yew::html::ImplicitClone;

/// All but its screens is in the first part of the page, and so must reach no engine.
pub struct GameUi {
    pub info: Game,
    /// The parameters of its address that lead to pages of its own, such as an editor.
    pub pages: &'static [&'static str],
    pub variant_name: fn(&str) -> String,
    /// It takes the variant too.
    pub outcome_name: fn(&str, &StoredOutcome) -> String,
    /// The rival's name, in a variant that is played against the computer.
    pub computer_rival: fn(&str) -> Option<String>,
    /// What it means to leave a game of a variant once it has begun.
    pub cost_of_leaving: fn(&str) -> &'static str,
    /// The names of a stored outcome's score and further figures, as far as they belong in a spreadsheet.
    pub stored_figures: fn() -> Vec<&'static str>,
    /// The statistics that follow those which all games have.
    pub own_figures: fn(&ModeStats) -> Vec<Figure>,
    /// For the scoreboard.
    pub chart: fn(&ModeStats) -> Option<Bars>,
    pub screens: Later<Screens>,
}

/// A game with a card on the menu.
pub struct MainGame {
    pub ui: GameUi,
    /// Those that have rules of their own, but live at its address and under its mode button.
    pub side_games: &'static [GameUi],
    pub title: fn() -> &'static str,
    /// The generic name that people know the game by.
    pub known_as: fn() -> &'static str,
    pub tagline: fn() -> &'static str,
    /// A small drawing that stands for it.
    pub art: &'static str,
    /// The ways to play, given the variant whose options they are to keep.
    pub modes: fn(&str) -> Vec<ModeOffer>,
    /// In the order in which they are best taken. A game that has any has the page `learn`.
    pub lessons: &'static [Lesson],
    /// For the scoreboard, given a player's latest games: what they might learn next.
    pub tip: fn(Vec<Rc<Record>>) -> Html,
    /// For the menu, given the game that waits to be resumed.
    pub picture: fn(Option<&Transcript>) -> Html,
    /// For the menu: what a player has earned on one of its pages.
    pub progress_on: fn(&str, &Library, Id) -> Option<String>,
    /// The name that a player has given to a start, such as a stage of their own.
    pub start_name: fn(&str) -> Option<String>,
    /// For those of its settings that do not simply fill a gap.
    pub merge_rules: fn() -> Vec<MergeRule>,
}

/// A context that the shell provides, for a screen that leads to the other games.
#[derive(Clone, Copy, PartialEq)]
pub struct MainGames(pub &'static [GameView]);

/// What needs a game's engine.
#[derive(Clone, Copy)]
pub struct Screens {
    pub show: fn(PageProps, Address) -> Html,
    /// These two take a player, and an unfinished game of theirs.
    pub costs_to_drop: fn(&mut Library, Id, Id) -> bool,
    pub drop_game: fn(&mut Library, Id, Id),
}

impl Screens {
    pub fn of<R: Rules>(show: fn(PageProps, Address) -> Html) -> Screens {
        Screens {
            show,
            costs_to_drop: |library, player, id| {
                OpenGame::<R>::open(library, player, Address::of_game(id))
                    .is_ok_and(|game| game.costs_to_drop())
            },
            drop_game: |library, player, id| {
                if let Ok(mut game) = OpenGame::<R>::open(library, player, Address::of_game(id)) {
                    game.drop_game(library);
                }
            },
        }
    }
}

/// A variant's name, from its stored text.
pub fn name_variant<Variant: FromStr>(text: &str, name: fn(Variant) -> String) -> String {
    text.parse().map_or_else(|_| common::custom().into(), name)
}

/// What a game's screen is given.
#[derive(Clone, Copy, PartialEq, Properties)]
pub struct PageProps {
    pub game: GameView,
    pub player: Id,
}

/// A game, with the main game that it is or lives in.
#[derive(Clone, Copy)]
pub struct GameView {
    pub main: &'static MainGame,
    ui: &'static GameUi,
}

impl GameView {
    pub const fn of(main: &'static MainGame) -> GameView {
        GameView { main, ui: &main.ui }
    }

    pub fn title(self) -> &'static str {
        (self.main.title)()
    }

    /// The main game, and then its side games.
    pub fn family(self) -> impl Iterator<Item = GameView> {
        [&self.main.ui].into_iter().chain(self.main.side_games).map(move |ui| GameView { ui, ..self })
    }

    pub fn home(self) -> GameView {
        GameView::of(self.main)
    }

    /// The one of the family that has these rules.
    pub fn with_rules(self, rules: Game) -> GameView {
        self.family().find(|game| game.info == rules).unwrap_or(self)
    }

    /// What follows the `?` in an address of this family.
    pub fn read_query(self, query: &str) -> (GameView, Address) {
        for side in self.family().skip(1) {
            if let Some(address) = Address::parse_for_side_game(query, side.info) {
                return (side, address);
            }
        }
        (self, Address::parse(query, self.pages))
    }

    pub fn hash(self, address: &Address) -> String {
        address.hash(self.info)
    }

    pub fn mode_name(self, mode: &Mode) -> String {
        let variant = (self.variant_name)(&mode.variant);
        match mode.kind {
            Kind::Regular | Kind::Numbered => variant,
            Kind::Daily => common::daily().into(),
            Kind::Challenge => format!("{} · {variant}", common::challenge()),
            Kind::Practice if (self.info.is_training)(&mode.variant) => variant,
            Kind::Practice => common::practice().into(),
        }
    }

    /// The mode of one of the family's games, with its date in words or its number.
    pub fn name_of(self, record: &Record) -> String {
        let mode = self.with_rules(record.game).mode_name(&record.mode());
        match (record.date, record.caption()) {
            (Some(date), _) => common::dated(mode, format::day(date)),
            (None, Some(number)) => format!("{mode} {number}"),
            (None, None) => self.with_start_name(mode, &record.transcript.start),
        }
    }

    pub fn with_start_name(self, mode: String, start: &str) -> String {
        match (self.main.start_name)(start) {
            Some(name) => format!("{} · {mode}", set_apart(&name)),
            None => mode,
        }
    }

    /// Those who played a game. Of two rivals, the result is the first's.
    pub fn players_name(self, names: &[String]) -> String {
        match names {
            [own, rival] if self.info.seats == Seats::Rivals => {
                common::name_against_name(set_apart(own), set_apart(rival))
            }
            _ => format::names(names),
        }
    }

    pub fn result_of(self, record: &Record) -> Option<String> {
        Some(self.result_name(&record.transcript.variant, record.outcome()?, record.hinted))
    }

    pub fn result_name(self, variant: &str, outcome: &StoredOutcome, hinted: bool) -> String {
        let name = (self.outcome_name)(variant, outcome);
        if hinted { format!("{name} · {}", common::hinted()) } else { name }
    }

    pub fn cost_of_leaving(self, variant: &str, counts: bool) -> &'static str {
        if counts { (self.ui.cost_of_leaving)(variant) } else { common::never_counted() }
    }
}

impl Deref for GameView {
    type Target = GameUi;

    fn deref(&self) -> &GameUi {
        self.ui
    }
}

impl PartialEq for GameView {
    fn eq(&self, other: &GameView) -> bool {
        self.info == other.info
    }
}

// Lets a component take these by value.
impl ImplicitClone for GameView {}
impl ImplicitClone for Id {}
