//! A game's screens and words, as those that serve every game see them.

use super::summary::Summary;
use crate::{
    records::{Address, Id, Kind, Library, Mode},
    rules::{Date, Game, StoredOutcome, Transcript},
    text::common,
};
use std::ops::Deref;
use yew::prelude::*;

/// Stands for one implementation of [`GameUi`](super::GameUi), which explains its methods.
#[derive(Clone, Copy)]
pub struct GameView(pub(super) &'static dyn AnyGameUi);

pub trait AnyGameUi {
    fn rules(&self) -> Game;
    fn pages(&self) -> &'static [&'static str];
    fn title(&self) -> &'static str;
    fn known_as(&self) -> &'static str;
    fn tagline(&self) -> &'static str;
    fn help(&self) -> Html;
    fn picture(&self, waiting: Option<&Transcript>) -> Html;
    fn screen(&self, player: Id, address: Address) -> Html;
    fn variant_name(&self, variant: &str) -> String;
    fn outcome_name(&self, outcome: &StoredOutcome) -> String;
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
    pub fn hash(self, address: &Address) -> String {
        address.hash(self.rules())
    }

    pub fn mode_name(self, mode: &Mode) -> String {
        match mode.kind {
            Kind::Regular => self.variant_name(&mode.variant),
            Kind::Daily => common::daily().into(),
            Kind::Challenge => format!("{} · {}", common::challenge(), self.variant_name(&mode.variant)),
            Kind::Practice => common::practice().into(),
        }
    }

    /// The mode, with a daily's date as its address has it.
    pub fn game_name(self, mode: &Mode, date: Option<Date>) -> String {
        match date {
            Some(date) => format!("{} {date}", self.mode_name(mode)),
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
        self.0
    }
}

impl PartialEq for GameView {
    fn eq(&self, other: &GameView) -> bool {
        self.rules() == other.rules()
    }
}
