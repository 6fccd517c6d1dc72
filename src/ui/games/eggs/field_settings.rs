//! How a player likes the field to look and respond.

use crate::records::{Id, Library, Merge, PlayerSetting, Setting, Worded};
use crate::rules::eggs::Size;
use crate::text::eggs;
use crate::ui::play::{Records, preference};
use crate::ui::prelude::*;
use std::ops::RangeInclusive;

pub const SKIN: PlayerSetting<Skin> = PlayerSetting::new("eggs-skin", Skin::Coloured, Merge::FillsGap);
pub const FIGURES: PlayerSetting<ShowFigures> =
    PlayerSetting::new("eggs-figures", ShowFigures::Afterwards, Merge::FillsGap);
/// The milliseconds of a long press.
pub const HOLD: PlayerSetting<u32> = PlayerSetting::new("eggs-hold", 380, Merge::FillsGap);
const HOLDS: [u32; 4] = [180, 260, 380, 600];
/// About a size of field.
const ZOOM: PlayerSetting<i32> = PlayerSetting::new("eggs-zoom", 0, Merge::FillsGap);
const ZOOMS: RangeInclusive<i32> = -5..=6;

#[derive(Clone, Copy, PartialEq)]
pub enum Skin {
    Coloured,
    Plain,
}

impl Worded for Skin {
    const WORDS: &[(Skin, &str)] = &[(Skin::Coloured, ""), (Skin::Plain, "plain")];
}

#[derive(Clone, Copy, PartialEq)]
pub enum ShowFigures {
    Afterwards,
    Live,
}

impl Worded for ShowFigures {
    const WORDS: &[(ShowFigures, &str)] = &[(ShowFigures::Afterwards, ""), (ShowFigures::Live, "live")];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FieldSettings {
    pub is_plain: bool,
    pub shows_figures: bool,
    pub hold_millis: u32,
    /// Steps in from the size that suits the window.
    pub zoom: i32,
}

fn zoom_of(player: Id, size: Size) -> Setting<i32> {
    ZOOM.of(player).about(format!("{}x{}", size.width(), size.height()))
}

impl FieldSettings {
    pub fn of(library: &Library, player: Id, size: Size) -> FieldSettings {
        let [shortest, .., longest] = HOLDS;
        FieldSettings {
            is_plain: library.settings().get(SKIN.of(player)) == Skin::Plain,
            shows_figures: library.settings().get(FIGURES.of(player)) == ShowFigures::Live,
            hold_millis: library.settings().get(HOLD.of(player)).clamp(shortest, longest),
            zoom: library.settings().get(zoom_of(player, size)).clamp(*ZOOMS.start(), *ZOOMS.end()),
        }
    }

    pub fn zoom_by(self, steps: i32, library: &mut Library, player: Id, size: Size) {
        let zoom = (self.zoom + steps).clamp(*ZOOMS.start(), *ZOOMS.end());
        library.settings_mut().set(zoom_of(player, size), zoom);
    }
}

pub fn choices(records: &Records, player: Id) -> Html {
    let skins = [(Skin::Coloured, eggs::coloured()), (Skin::Plain, eggs::plain())];
    let figures = [(ShowFigures::Afterwards, eggs::afterwards()), (ShowFigures::Live, eggs::live())];
    let holds = HOLDS.map(|millis| (millis, format::seconds(millis)));
    html! {
        <>

            {preference(records, eggs::skin(), SKIN.of(player), &skins)}
            {preference(records, eggs::hold_time(), HOLD.of(player), &holds)}
            {preference(records, eggs::figures(), FIGURES.of(player), &figures)}
        </>
    }
}
