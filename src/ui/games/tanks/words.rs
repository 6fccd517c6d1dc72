//! The words for what the rules say.

use crate::rules::tanks::{Crew, Difficulty, Flaw, Ground, Model, Power, Star};
use crate::text::format::{self, NO_FIGURE};
use crate::text::{common, tanks};
use crate::ui::widgets::Figure;

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => tanks::easy(),
        Difficulty::Normal => tanks::normal(),
        Difficulty::Hard => tanks::hard(),
    }
}

pub fn crew(crew: Crew) -> &'static str {
    match crew {
        Crew::One => tanks::one_player(),
        Crew::Two => common::two_players(),
        Crew::Ally => tanks::with_ally(),
    }
}

pub fn ground(ground: Ground) -> &'static str {
    match ground {
        Ground::Open => tanks::clear(),
        Ground::Brick => tanks::brick(),
        Ground::Steel => tanks::steel(),
        Ground::Water => tanks::water(),
        Ground::Forest => tanks::forest(),
        Ground::Ice => tanks::ice(),
    }
}

pub fn enemy(model: Model) -> &'static str {
    match model {
        Model::Basic | Model::Player => tanks::basic(),
        Model::Fast => tanks::fast(),
        Model::Power => tanks::power(),
        Model::Armour => tanks::armour(),
    }
}

pub fn power(power: Power) -> &'static str {
    &tanks::power_names()[power as usize]
}

pub fn flaw(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::Damaged => tanks::damaged(),
        Flaw::GateCutOff => tanks::cut_off(),
        Flaw::NoEnemies => tanks::no_enemies(),
    }
}

/// Of a campaign stage, from 1.
pub fn stage_name(number: u32) -> &'static str {
    tanks::stage_names().get(number as usize - 1).map_or("", String::as_str)
}

pub fn numbered_stage(number: u32) -> String {
    format!("{} {number}, {}", tanks::stage(), stage_name(number))
}

/// What it asks for.
pub fn star(star: Star, par_seconds: u32) -> String {
    match star {
        Star::Cleared => tanks::star_cleared().into(),
        Star::NoLifeLost => tanks::star_unharmed().into(),
        Star::InTime => tanks::star_in_time(format::clock(1000 * par_seconds)),
    }
}

/// `None` is a stage outside the campaign.
pub fn stage_figure(stage: Option<u32>) -> Figure {
    Figure::new(tanks::stage(), stage.map_or(NO_FIGURE.into(), format::whole))
}
