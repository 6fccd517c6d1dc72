//! A player's settings for held keys and for gravity.

use super::trial::TrialWell;
use crate::{
    records::{Id, Library},
    rules::{
        blocks::{Handling, Setting},
        typing,
    },
    text::{blocks, format},
    ui::{
        play::use_records,
        widgets::{Checkbox, Slider},
    },
};
use std::ops::RangeInclusive;
use yew::prelude::*;

/// Personal: four numbers, as [`Handling`] has them.
const HANDLING: &str = "handling-millis";
/// The device's, from format 1: the delay and the rate in ticks, and the soft drop.
const HANDLING_IN_TICKS: &str = "handling";
/// Personal: anything but empty switches gravity off in training.
const WEIGHTLESS: &str = "weightless";
/// On its slider, an instant soft drop comes after the fastest.
const INSTANT: u16 = *Handling::SOFT_DROPS.end() + 1;

pub fn load(library: &Library, player: Id) -> Handling {
    fn read<const N: usize>(
        text: &str,
        kinds: [fn(u16) -> Setting; N],
    ) -> impl Iterator<Item = Setting> + use<N> {
        let numbers = typing::numbers::<N>(text, ' ').into_iter().flatten();
        numbers.zip(kinds).filter_map(|(number, kind)| Some(kind(number.try_into().ok()?)))
    }
    use Setting::*;
    let inherited = read(library.setting(HANDLING_IN_TICKS), [DelayTicks, RateTicks, SoftDrop]);
    let own = read(library.personal(player, HANDLING).unwrap_or_default(), [Delay, Rate, Cut, SoftDrop]);
    let mut handling = Handling::default();
    inherited.chain(own).for_each(|setting| handling.adjust(setting));
    handling
}

fn save(library: &mut Library, player: Id, setting: Setting) {
    let mut handling = load(library, player);
    handling.adjust(setting);
    let Handling { delay, rate, cut, soft_drop } = handling;
    library.set_personal(player, HANDLING, &format!("{delay} {rate} {cut} {soft_drop}"));
}

pub fn has_gravity(library: &Library, player: Id) -> bool {
    library.personal(player, WEIGHTLESS).is_none_or(str::is_empty)
}

#[derive(PartialEq, Properties)]
pub struct SettingsProps {
    pub player: Id,
}

#[component]
pub fn GravitySwitch(&SettingsProps { player }: &SettingsProps) -> Html {
    let records = use_records();
    let on_change = records.changes(move |library, is_on: bool| {
        library.set_personal(player, WEIGHTLESS, if is_on { "" } else { "yes" })
    });
    html! { <Checkbox label={blocks::gravity()} checked={has_gravity(&records.read(), player)} {on_change} /> }
}

#[component]
pub fn HandlingSettings(&SettingsProps { player }: &SettingsProps) -> Html {
    let records = use_records();
    let handling @ Handling { delay, rate, cut, soft_drop } = load(&records.read(), player);
    let slider = |label: &'static str,
                  range: RangeInclusive<u16>,
                  value: u16,
                  shown: String,
                  setting: fn(u16) -> Setting| {
        html! {
            <div class="field">
                <span>{format!("{label}: {shown}")}</span>
                <Slider
                    {label}
                    range={u32::from(*range.start())..=u32::from(*range.end())}
                    value={u32::from(value)}
                    spoken={shown}
                    on_change={records.changes(move |library, value: u32| save(library, player, setting(value as u16)))}
                />
            </div>
        }
    };
    let time = |millis| blocks::milliseconds(format::whole(millis));
    let (speed, speed_shown) = match soft_drop {
        0 => (INSTANT, blocks::instant().into()),
        speed => (speed, format::factor(f64::from(speed) * 5.0)),
    };
    html! {
        <div class="handling">
            <div>
                {slider(blocks::repeat_delay(), Handling::DELAYS, delay, time(delay), Setting::Delay)}
                {slider(blocks::repeat_rate(), Handling::RATES, rate, time(rate), Setting::Rate)}
                {slider(blocks::repeat_cut(), Handling::CUTS, cut, time(cut), Setting::Cut)}
                {slider(blocks::soft_drop_speed(), 1..=INSTANT, speed, speed_shown, |speed| Setting::SoftDrop(speed % INSTANT))}
            </div>
            <TrialWell {player} {handling} />
        </div>
    }
}
