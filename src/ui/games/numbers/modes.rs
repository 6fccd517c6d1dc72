//! The game's ways to play.

use super::custom_game::CustomGame;
use super::think::state::PAGE as THINK;
use super::words;
use crate::browser::parts::{Later, in_part};
use crate::rules::numbers::{Variant, duel, puzzle};
use crate::text::numbers;
use crate::ui::play::{Choosing, Destination, ModeControls, ModeOffer, Tier};
use crate::ui::prelude::*;

type ShowForm = fn(Choosing) -> Html;

const CUSTOM_GAME: Later<ShowForm> =
    in_part!(numbers, ShowForm = |choosing| html! { <CustomGame ..choosing /> });

pub fn offers(_: &str) -> Vec<ModeOffer> {
    let preset = |tier, icon, variant, about| {
        ModeOffer::new(tier, icon, &words::variant_name(variant), about, Destination::variant(variant))
    };
    vec![
        preset(Tier::Menu, "three-digits", Variant::EASY, numbers::about_three_digits()),
        preset(Tier::First, "pegs", Variant::CLASSIC, numbers::about_classic()),
        preset(Tier::First, "shapes", Variant::COLOURS, numbers::about_shapes()),
        ModeOffer::daily(),
        ModeOffer::new(
            Tier::Menu,
            "key",
            numbers::puzzles(),
            numbers::about_puzzles(),
            Destination::SideGame(puzzle::GAME),
        ),
        ModeOffer::new(
            Tier::Menu,
            "two-players",
            numbers::duel(),
            numbers::about_duel(),
            Destination::SideGame(duel::GAME),
        ),
        preset(Tier::More, "peak", Variant::HARD, numbers::about_hard()),
        ModeOffer::new(
            Tier::More,
            "thought",
            numbers::think(),
            numbers::about_think(),
            Destination::Page(THINK),
        ),
    ]
}

pub fn controls() -> ModeControls {
    let more =
        |choosing: Choosing| when_loaded(CUSTOM_GAME, StandIn::Inline, move |show| show(choosing.clone()));
    ModeControls { more: more.into(), ..ModeControls::default() }
}
