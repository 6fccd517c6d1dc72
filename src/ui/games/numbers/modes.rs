//! The game's ways to play.

use super::cross_out::{CROSS_OUT, CrossOut};
use super::custom_game::CustomGame;
use super::think::state::PAGE as THINK;
use super::words;
use crate::browser::parts::{Later, in_part};
use crate::rules::numbers::{Variant, duel, puzzle};
use crate::text::numbers;
use crate::ui::play::{Choosing, Destination, ModeControls, ModeOffer, Tier, preference, use_records};
use crate::ui::prelude::*;

type ShowForm = fn(Choosing) -> Html;

const CUSTOM_GAME: Later<ShowForm> =
    in_part!(numbers, ShowForm = |choosing| html! { <CustomGame ..choosing /> });

pub fn offers(_: &str) -> Vec<ModeOffer> {
    let preset = |tier, icon, variant, about| {
        ModeOffer::new(tier, icon, &words::variant_name(variant), about, Destination::variant(variant))
    };
    vec![
        preset(Tier::First, "three-digits", Variant::EASY, numbers::about_three_digits()),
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
    let options = |choosing: Choosing| html! { <CrossOutChoice ..choosing /> };
    ModeControls { more: more.into(), options: options.into() }
}

#[component]
fn CrossOutChoice(choosing: &Choosing) -> Html {
    let choices = [(CrossOut::On, common::on()), (CrossOut::Off, numbers::cross_out_off())];
    preference(&use_records(), numbers::cross_out(), CROSS_OUT.of(choosing.player), &choices)
}
