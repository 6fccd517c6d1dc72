//! The settings for held keys.

use crate::{
    records::Library,
    rules::{
        blocks::{Handling, Setting},
        realtime::TICKS_A_SECOND,
        typing,
    },
    text::{blocks, format},
    ui::{play::use_records, widgets::Slider},
};
use std::ops::RangeInclusive;
use yew::prelude::*;

/// Three numbers, as [`Handling`] has them.
const SETTING: &str = "handling";
/// On its slider, an instant soft drop comes after the fastest.
const INSTANT: u8 = *Handling::SOFT_DROPS.end() + 1;

pub fn load(library: &Library) -> Handling {
    let mut handling = Handling::default();
    if let Some(stored) = typing::numbers(library.setting(SETTING), ' ') {
        let [delay, rate, soft_drop] = stored.map(|number| u8::try_from(number).unwrap_or(u8::MAX));
        for setting in (Handling { delay, rate, soft_drop }).settings() {
            handling.adjust(setting);
        }
    }
    handling
}

fn save(library: &mut Library, setting: Setting) {
    let mut handling = load(library);
    handling.adjust(setting);
    library.set_setting(SETTING, &format!("{} {} {}", handling.delay, handling.rate, handling.soft_drop));
}

#[component]
pub fn HandlingSettings() -> Html {
    let records = use_records();
    let Handling { delay, rate, soft_drop } = load(&records.read());
    let slider = |label: &'static str,
                  range: RangeInclusive<u8>,
                  value: u8,
                  shown: String,
                  setting: fn(u8) -> Setting| {
        html! {
            <div class="field">
                <span>{format!("{label}: {shown}")}</span>
                <Slider
                    {label}
                    range={u32::from(*range.start())..=u32::from(*range.end())}
                    value={u32::from(value)}
                    spoken={shown}
                    on_change={records.changes(move |library, value: u32| save(library, setting(value as u8)))}
                />
            </div>
        }
    };
    let time =
        |ticks| blocks::milliseconds(format::whole(f64::from(ticks) * 1000.0 / f64::from(TICKS_A_SECOND)));
    let (speed, speed_shown) = match soft_drop {
        0 => (INSTANT, blocks::instant().into()),
        speed => (speed, format::factor(f64::from(speed) * 5.0)),
    };
    html! {
        <div class="stack">
            {slider(blocks::repeat_delay(), Handling::DELAYS, delay, time(delay), Setting::Delay)}
            {slider(blocks::repeat_rate(), Handling::RATES, rate, time(rate), Setting::Rate)}
            {slider(blocks::soft_drop_speed(), 1..=INSTANT, speed, speed_shown, |speed| Setting::SoftDrop(speed % INSTANT))}
        </div>
    }
}
