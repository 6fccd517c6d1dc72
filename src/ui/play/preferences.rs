use super::records::use_records;
use crate::{
    records::{Id, Library},
    text::common,
    ui::widgets::{Toggle, ToggleRow},
};
use yew::prelude::*;

const SOUND: &str = "sound";
const MUTED: &str = "muted";

pub fn is_muted(library: &Library) -> bool {
    library.setting(SOUND) == MUTED
}

#[derive(PartialEq, Properties)]
pub struct PreferenceProps {
    pub setting: &'static str,
    pub label: &'static str,
    /// Each value with its name.
    pub options: Vec<(&'static str, AttrValue)>,
    /// Whose it is, if it is not the device's.
    #[prop_or_default]
    pub player: Option<Id>,
}

/// A row of toggles for one setting.
#[component]
pub fn Preference(&PreferenceProps { setting, label, ref options, player }: &PreferenceProps) -> Html {
    let records = use_records();
    let library = records.read();
    let chosen = match player {
        Some(player) => library.personal(player, setting).unwrap_or_default(),
        None => library.setting(setting),
    };
    let choose = |value| {
        records.changes(move |library, ()| match player {
            Some(player) => library.set_personal(player, setting, value),
            None => library.set_setting(setting, value),
        })
    };
    html! {
        <ToggleRow {label}>
            for (value, label) in options {
                <Toggle {label} is_on={chosen == *value} on_press={choose(*value)} />
            }
        </ToggleRow>
    }
}

#[component]
pub fn SoundChoice() -> Html {
    let options = vec![("", common::on().into()), (MUTED, common::muted().into())];
    html! { <Preference setting={SOUND} label={common::sound()} {options} /> }
}
