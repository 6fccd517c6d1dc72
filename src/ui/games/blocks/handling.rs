//! A player's settings for held keys and for gravity.

use crate::records::{Id, Library, Merge, PlayerSetting, Setting, SettingValue};
use crate::rules::blocks::{Adjustment, Handling};
use crate::rules::typing;
use crate::text::blocks;
use crate::ui::play::use_records;
use crate::ui::prelude::*;

pub const HANDLING: PlayerSetting<Option<Handling>> =
    PlayerSetting::new("handling-millis", None, Merge::FillsGap);
/// From format 1, for players without their own: the delay and the rate in ticks, and the soft drop.
const HANDLING_IN_TICKS: Setting<String> = Setting::new("handling", String::new(), Merge::FillsGap);
/// Switches gravity off in training.
pub const WEIGHTLESS: PlayerSetting<bool> = PlayerSetting::new("weightless", false, Merge::FillsGap);

/// From a number for each kind of adjustment.
fn read_handling<const N: usize>(text: &str, kinds: [fn(u16) -> Adjustment; N]) -> Option<Handling> {
    let mut handling = Handling::default();
    for (number, kind) in typing::numbers::<N>(text, ' ')?.into_iter().zip(kinds) {
        handling.adjust(kind(number.try_into().ok()?));
    }
    Some(handling)
}

/// DAS, ARR, DCD, and the soft drop in fives. Since format 3 its exact factor follows.
impl SettingValue for Handling {
    fn read(text: &str) -> Option<Handling> {
        use Adjustment::{Cut, Delay, Rate, SoftDrop, SoftDropFives};
        read_handling(text, [Delay, Rate, Cut, SoftDropFives, SoftDrop])
            .or_else(|| read_handling(text, [Delay, Rate, Cut, SoftDropFives]))
    }

    fn write(&self) -> String {
        format!("{} {} {} {} {}", self.delay, self.rate, self.cut, self.soft_drop_fives(), self.soft_drop)
    }
}

pub fn load(library: &Library, player: Id) -> Handling {
    let kinds = [Adjustment::DelayTicks, Adjustment::RateTicks, Adjustment::SoftDropFives];
    let inherited = read_handling(&library.settings().get(HANDLING_IN_TICKS), kinds);
    library.settings().get(HANDLING.of(player)).or(inherited).unwrap_or_default()
}

pub fn save(library: &mut Library, player: Id, setting: Adjustment) {
    let mut handling = load(library, player);
    handling.adjust(setting);
    library.settings_mut().set(HANDLING.of(player), Some(handling));
}

#[derive(PartialEq, Properties)]
pub struct PlayerProps {
    pub player: Id,
}

#[component]
pub fn GravitySwitch(&PlayerProps { player }: &PlayerProps) -> Html {
    let records = use_records();
    let on_change = records
        .changes(move |library, is_on: bool| library.settings_mut().set(WEIGHTLESS.of(player), !is_on));
    let checked = !records.read().settings().get(WEIGHTLESS.of(player));
    html! { <Checkbox label={blocks::gravity()} {checked} {on_change} /> }
}
