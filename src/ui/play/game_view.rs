//! A game's screens and words, as those that serve every game see them.

use super::summary::Summary;
use crate::{
    records::{Address, Id, Kind, Library, Mode},
    rules::{Game, StoredOutcome, Transcript},
    text::common,
};
use std::ops::Deref;
use yew::prelude::*;

/// Stands for one implementation of [`GameUi`](super::GameUi), which explains its methods, and for
/// the [`MainGame`](super::MainGame) that it is or lives in.
#[derive(Clone, Copy)]
pub struct GameView {
    pub main: &'static dyn AnyMainGame,
    pub(super) ui: &'static dyn AnyGameUi,
}

#[derive(Clone, Copy)]
pub struct SideGame(pub(super) &'static dyn AnyGameUi);

pub trait AnyMainGame {
    fn ui(&self) -> &'static dyn AnyGameUi;
    fn side_games(&self) -> &'static [SideGame];
    fn title(&self) -> &'static str;
    fn known_as(&self) -> &'static str;
    fn tagline(&self) -> &'static str;
    fn picture(&self, waiting: Option<&Transcript>) -> Html;
}

pub trait AnyGameUi {
    fn rules(&self) -> Game;
    fn pages(&self) -> &'static [&'static str];
    fn help(&self, variant: &str) -> Html;
    fn screen(&self, props: PageProps, address: Address) -> Html;
    fn variant_name(&self, variant: &str) -> String;
    fn outcome_name(&self, outcome: &StoredOutcome) -> String;
    fn computer_rival(&self, variant: &str) -> Option<String>;
    fn stored_figures(&self) -> Vec<&'static str>;
    fn summary(&self, library: &Library, player: Id, mode: &Mode) -> Summary;
    /// The best player first.
    fn ranking(&self, library: &Library, mode: &Mode) -> Vec<(Id, Summary)>;
    fn chart(&self, library: &Library, player: Id, mode: &Mode) -> Html;
    fn costs_to_drop(&self, library: &mut Library, player: Id, game: Id) -> bool;
    fn drop_game(&self, library: &mut Library, player: Id, game: Id);
}

/// What a page of a game's own is given.
#[derive(Clone, PartialEq, Properties)]
pub struct PageProps {
    pub game: GameView,
    pub player: Id,
}

impl GameView {
    pub fn title(self) -> &'static str {
        self.main.title()
    }

    /// The main game, and then its side games.
    pub fn family(self) -> impl Iterator<Item = GameView> {
        let sides = self.main.side_games().iter().map(|side| side.0);
        [self.main.ui()].into_iter().chain(sides).map(move |ui| GameView { ui, ..self })
    }

    pub fn home(self) -> GameView {
        GameView { ui: self.main.ui(), ..self }
    }

    /// The one of the family that has these rules.
    pub fn with_rules(self, rules: Game) -> GameView {
        self.family().find(|game| game.rules() == rules).unwrap_or(self)
    }

    /// What follows the `?` in an address of this family.
    pub fn read_query(self, query: &str) -> (GameView, Address) {
        let side = self
            .family()
            .skip(1)
            .find_map(|side| Some((side, Address::parse_for_side_game(query, side.rules())?)));
        side.unwrap_or_else(|| (self, Address::parse(query, self.pages())))
    }

    pub fn hash(self, address: &Address) -> String {
        address.hash(self.rules())
    }

    pub fn mode_name(self, mode: &Mode) -> String {
        match mode.kind {
            Kind::Regular | Kind::Numbered => self.variant_name(&mode.variant),
            Kind::Daily => common::daily().into(),
            Kind::Challenge => format!("{} · {}", common::challenge(), self.variant_name(&mode.variant)),
            Kind::Practice => common::practice().into(),
        }
    }

    /// The mode, with a [`Record::caption`](crate::records::Record::caption).
    pub fn game_name(self, mode: &Mode, caption: Option<&str>) -> String {
        match caption {
            Some(caption) => format!("{} {caption}", self.mode_name(mode)),
            None => self.mode_name(mode),
        }
    }

    pub fn result_name(self, outcome: &StoredOutcome, hinted: bool) -> String {
        let name = self.outcome_name(outcome);
        if hinted { format!("{name} · {}", common::hinted()) } else { name }
    }

    /// What it means to leave a game that has begun.
    pub fn cost_of_leaving(self, counts: bool) -> &'static str {
        match (counts, self.rules().is_puzzle()) {
            (false, _) => common::never_counted(),
            (true, true) => common::counts_as_loss(),
            (true, false) => common::ends_here(),
        }
    }
}

impl Deref for GameView {
    type Target = dyn AnyGameUi;

    fn deref(&self) -> &Self::Target {
        self.ui
    }
}

impl PartialEq for GameView {
    fn eq(&self, other: &GameView) -> bool {
        self.rules() == other.rules()
    }
}
