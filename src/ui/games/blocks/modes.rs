//! The game's ways to play.

use crate::rules::blocks::{Variant, versus};
use crate::text::{blocks, common};
use crate::ui::play::{Destination, ModeOffer, Tier};

pub fn variant_name(variant: Variant) -> String {
    match variant {
        Variant::Marathon(1) => blocks::marathon().into(),
        Variant::Marathon(level) => blocks::marathon_from(level),
        Variant::Sprint(lines) => blocks::sprint(lines),
        Variant::Dig(rows) => blocks::dig(rows),
        Variant::Attack => blocks::attack().into(),
        Variant::Practice => common::practice().into(),
        Variant::Drill => blocks::drill().into(),
        Variant::Versus => blocks::versus().into(),
    }
}

/// What it asks of the player.
pub fn goal(variant: Variant) -> &'static str {
    match variant {
        Variant::Marathon(_) => blocks::about_marathon(),
        Variant::Sprint(_) => blocks::about_sprint(),
        Variant::Dig(_) => blocks::about_dig(),
        Variant::Attack => blocks::about_attack(),
        Variant::Practice => blocks::about_practice(),
        Variant::Drill => blocks::about_drill(),
        Variant::Versus => blocks::about_versus(),
    }
}

pub fn icon(variant: Variant) -> &'static str {
    match variant {
        Variant::Marathon(_) => "endless",
        Variant::Sprint(_) => "finish",
        Variant::Dig(_) => "drop",
        Variant::Attack => "clock",
        Variant::Practice => "target",
        Variant::Drill => "keyboard",
        Variant::Versus => "two-players",
    }
}

pub fn starting_level(variant: &str) -> u32 {
    if let Ok(Variant::Marathon(level)) = variant.parse() { level } else { 1 }
}

pub fn offers(last: &str) -> Vec<ModeOffer> {
    let offer = |tier, variant| {
        ModeOffer::new(
            tier,
            icon(variant),
            &variant_name(variant),
            goal(variant),
            Destination::variant(variant),
        )
    };
    vec![
        offer(Tier::First, Variant::Marathon(starting_level(last))),
        offer(Tier::Menu, Variant::Sprint(40)),
        ModeOffer { leads_to: Destination::SideGame(versus::GAME), ..offer(Tier::Menu, Variant::Versus) },
        offer(Tier::First, Variant::Attack),
        offer(Tier::First, Variant::Practice),
        ModeOffer::daily(),
        offer(Tier::More, Variant::Sprint(20)),
        offer(Tier::More, Variant::Sprint(100)),
        offer(Tier::More, Variant::Dig(10)),
        offer(Tier::More, Variant::Dig(18)),
        offer(Tier::More, Variant::Drill),
    ]
}
