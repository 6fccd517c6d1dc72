//! How a player likes the field to look and respond.

use crate::{
    records::{Id, Library},
    rules::eggs::Size,
    text::{common, eggs, format},
    ui::play::Preference,
};
use std::ops::RangeInclusive;
use yew::prelude::*;

const SKIN: &str = "eggs-skin";
const PLAIN: &str = "plain";
const FIGURES: &str = "eggs-figures";
const LIVE: &str = "live";
const HOLD: &str = "eggs-hold";
/// Each stored value with its milliseconds.
const HOLDS: [(&str, u32); 4] = [("180", 180), ("260", 260), ("", USUAL_HOLD_MILLIS), ("600", 600)];
const USUAL_HOLD_MILLIS: u32 = 380;
const ZOOMS: RangeInclusive<i32> = -5..=6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Comfort {
    pub is_plain: bool,
    pub shows_figures: bool,
    pub hold_millis: u32,
    /// Steps in from the size that suits the window.
    pub zoom: i32,
}

fn zoom_setting(size: Size) -> String {
    format!("eggs-zoom-{}x{}", size.width(), size.height())
}

impl Comfort {
    pub fn of(library: &Library, player: Id, size: Size) -> Comfort {
        let setting = |name: &str| library.personal(player, name).unwrap_or_default();
        let hold = HOLDS.iter().find(|(value, _)| *value == setting(HOLD));
        Comfort {
            is_plain: setting(SKIN) == PLAIN,
            shows_figures: setting(FIGURES) == LIVE,
            hold_millis: hold.map_or(USUAL_HOLD_MILLIS, |&(_, millis)| millis),
            zoom: setting(&zoom_setting(size)).parse().ok().filter(|zoom| ZOOMS.contains(zoom)).unwrap_or(0),
        }
    }

    pub fn zoom_by(self, steps: i32, library: &mut Library, player: Id, size: Size) {
        let zoom = (self.zoom + steps).clamp(*ZOOMS.start(), *ZOOMS.end());
        library.set_personal(player, &zoom_setting(size), &zoom.to_string());
    }
}

pub fn choices(player: Id) -> Html {
    let skins = vec![("", eggs::coloured().into()), (PLAIN, eggs::plain().into())];
    let figures = vec![("", eggs::afterwards().into()), (LIVE, eggs::live().into())];
    let holds = Vec::from(HOLDS.map(|(value, millis)| (value, format::seconds(millis).into())));
    html! {
        <>
            <h3>{common::settings()}</h3>
            <Preference setting={SKIN} label={eggs::skin()} options={skins} {player} />
            <Preference setting={HOLD} label={eggs::hold_time()} options={holds} {player} />
            <Preference setting={FIGURES} label={eggs::figures()} options={figures} {player} />
        </>
    }
}
