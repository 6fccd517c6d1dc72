use super::records::Records;
use crate::records::{Merge, Setting, SettingValue, Worded};
use crate::ui::prelude::*;

pub const SOUND: Setting<Sound> = Setting::new("sound", Sound::On, Merge::FillsGap);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    On,
    Muted,
}

impl Worded for Sound {
    const WORDS: &[(Sound, &str)] = &[(Sound::On, ""), (Sound::Muted, "muted")];
}

/// A row of toggles for one setting, each value with its name.
pub fn preference<T: SettingValue + Copy + PartialEq + 'static>(
    records: &Records,
    label: &'static str,
    setting: Setting<T>,
    options: &[(T, impl ToString)],
) -> Html {
    let chosen = records.read().settings().get(setting.clone());
    let choose = records.changes(move |library, value| library.settings_mut().set(setting.clone(), value));
    html! {
        <ToggleRow {label}>
            for &(value, ref name) in options {
                <Toggle
                    label={name.to_string()}
                    is_on={value == chosen}
                    on_press={choose.reform(move |()| value)}
                />
            }
        </ToggleRow>
    }
}

pub fn sound_choice(records: &Records) -> Html {
    preference(records, common::sound(), SOUND, &[(Sound::On, common::on()), (Sound::Muted, common::muted())])
}
