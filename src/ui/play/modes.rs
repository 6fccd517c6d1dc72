//! The ways to play that a game hands to the menu and to its dialog.

use crate::records::{Address, Id, Kind, Mode};
use crate::rules::Game;
use crate::ui::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub struct ModeOffer {
    pub name: String,
    /// A few plain words.
    pub about: String,
    pub icon: &'static str,
    pub leads_to: Destination,
    pub tier: Tier,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    /// As it is stored.
    Variant(String),
    Daily,
    SideGame(Game),
    Page(&'static str),
}

/// How soon a player meets a way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// On the game's card, and on the dialog's first tier.
    Menu,
    First,
    More,
}

impl ModeOffer {
    pub fn new(tier: Tier, icon: &'static str, name: &str, about: &str, leads_to: Destination) -> ModeOffer {
        ModeOffer { name: name.into(), about: about.into(), icon, leads_to, tier }
    }

    pub fn daily() -> ModeOffer {
        ModeOffer::new(Tier::First, "calendar", common::daily(), common::about_daily(), Destination::Daily)
    }
}

impl Destination {
    pub fn variant(variant: impl ToString) -> Destination {
        Destination::Variant(variant.to_string())
    }

    /// `None` for a game that came another way, such as a challenge.
    pub fn of(mode: &Mode) -> Option<Destination> {
        match mode.kind {
            _ if mode.game.is_side_game() => Some(Destination::SideGame(mode.game)),
            Kind::Daily => Some(Destination::Daily),
            Kind::Regular => Some(Destination::variant(&mode.variant)),
            _ if (mode.game.is_training)(&mode.variant) => Some(Destination::variant(&mode.variant)),
            _ => None,
        }
    }

    pub fn hash(&self, main_game: Game) -> String {
        match self {
            Destination::Variant(variant) => Address::mode(variant).hash(main_game),
            Destination::Daily => Address::Daily.hash(main_game),
            Destination::SideGame(game) => Address::Current.hash(game),
            Destination::Page(name) => Address::page(name).hash(main_game),
        }
    }
}

/// A game's own controls on the dialog's second tiers.
#[derive(Clone, PartialEq)]
pub struct ModeControls {
    pub more: Callback<Choosing, Html>,
    pub options: Callback<Choosing, Html>,
}

impl Default for ModeControls {
    fn default() -> ModeControls {
        let nothing = Callback::from(|_| Html::default());
        ModeControls { more: nothing.clone(), options: nothing }
    }
}

/// What those controls are given. Variants are as they are stored.
#[derive(Clone, PartialEq, Properties)]
pub struct Choosing {
    pub player: Id,
    /// The player's last, with the options that they have changed since.
    pub variant: String,
    pub on_change: Callback<String>,
    pub on_play: Callback<String>,
    /// Shows a link to a game that the player has made up, from its `#` on.
    pub on_link: Callback<String>,
}
