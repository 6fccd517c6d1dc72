use super::records::Records;
use crate::browser::sound;
use crate::records::{Library, Merge, Setting, SettingValue, Worded};
use crate::rules::realtime::Cue;
use crate::ui::prelude::*;

const SOUND: Setting<Sound> = Setting::new("sound", Sound::On, Merge::FillsGap);
/// In percent.
const VOLUME: Setting<u32> = Setting::new("sound-volume", 70, Merge::FillsGap);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sound {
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

/// In percent, and 0 while the sound is muted.
pub fn volume(library: &Library) -> u32 {
    match library.settings().get(SOUND) {
        Sound::On => library.settings().get(VOLUME).min(100),
        Sound::Muted => 0,
    }
}

pub fn sound_choice(records: &Records) -> Html {
    let choices = [(Sound::On, common::on()), (Sound::Muted, common::muted())];
    let on_change = records.changes(|library, tenths: u32| {
        library.settings_mut().set(VOLUME, tenths * 10);
        // A sample, so that the player hears what they choose.
        sound::set_volume(tenths * 10);
        sound::play_cue(Cue::Turn);
    });
    let volume = volume(&records.read());
    html! {
        <>
            {preference(records, common::sound(), SOUND, &choices)}
            if records.read().settings().get(SOUND) == Sound::On {
                <div class="field">
                    <span>{common::volume()}</span>
                    <Slider
                        label={common::volume()}
                        range={1..=10}
                        value={volume / 10}
                        spoken={format::percent(f64::from(volume) / 100.0)}
                        {on_change}
                    />
                </div>
            }
        </>
    }
}
