use super::records::use_records;
use crate::{
    records::Library,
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
    pub options: Vec<(&'static str, &'static str)>,
}

/// A row of toggles for one of the device's settings.
#[component]
pub fn Preference(&PreferenceProps { setting, label, ref options }: &PreferenceProps) -> Html {
    let records = use_records();
    let library = records.read();
    html! {
        <ToggleRow {label}>
            for &(value, label) in options {
                <Toggle
                    {label}
                    is_on={library.setting(setting) == value}
                    on_press={records.changes(move |library, ()| library.set_setting(setting, value))}
                />
            }
        </ToggleRow>
    }
}

#[component]
pub fn SoundChoice() -> Html {
    let options = vec![("", common::on()), (MUTED, common::muted())];
    html! { <Preference setting={SOUND} label={common::sound()} {options} /> }
}
