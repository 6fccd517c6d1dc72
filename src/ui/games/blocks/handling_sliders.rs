use super::handling::{PlayerProps, load, save};
use super::trial::TrialWell;
use crate::rules::blocks::{Adjustment, Blocks, Handling};
use crate::text::blocks;
use crate::ui::play::realtime::RealtimeUi;
use crate::ui::play::use_records;
use crate::ui::prelude::*;
use std::ops::RangeInclusive;

/// On its slider, an instant soft drop comes after the fastest.
const INSTANT: u16 = *Handling::SOFT_DROPS.end() + 1;

#[component]
pub fn HandlingSliders<G: RealtimeUi<World = Blocks>>(&PlayerProps { player }: &PlayerProps) -> Html {
    let records = use_records();
    let handling @ Handling { delay, rate, cut, soft_drop } = load(&records.read(), player);
    let slider = |label: &'static str,
                  range: RangeInclusive<u16>,
                  value: u16,
                  shown: String,
                  setting: fn(u16) -> Adjustment| {
        let on_change =
            records.changes(move |library, value: u32| save(library, player, setting(value as u16)));
        html! {
            <div class="field">
                <span>{format!("{label}: {shown}")}</span>
                <Slider
                    {label}
                    range={u32::from(*range.start())..=u32::from(*range.end())}
                    value={u32::from(value)}
                    spoken={shown}
                    {on_change}
                />
            </div>
        }
    };
    let to_soft_drop = |speed| Adjustment::SoftDrop(speed % INSTANT);
    let time = |millis| blocks::milliseconds(format::whole(millis));
    let (speed, speed_shown) = match soft_drop {
        0 => (INSTANT, blocks::instant().into()),
        speed => (speed, format::factor(speed.into())),
    };
    html! {
        <div class="handling">
            <div>
                {slider(blocks::repeat_delay(), Handling::DELAYS, delay, time(delay), Adjustment::Delay)}
                {slider(blocks::repeat_rate(), Handling::RATES, rate, time(rate), Adjustment::Rate)}
                {slider(blocks::repeat_cut(), Handling::CUTS, cut, time(cut), Adjustment::Cut)}
                {slider(blocks::soft_drop_speed(), *Handling::SOFT_DROPS.start()..=INSTANT, speed, speed_shown, to_soft_drop)}
            </div>
            <TrialWell<G> {player} {handling} />
        </div>
    }
}
