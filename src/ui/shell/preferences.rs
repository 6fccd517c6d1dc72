//! The device's language, theme and sound.

use crate::browser::{language, page, sound};
use crate::records::{Library, Merge, Setting, SettingValue, Worded};
use crate::text::{LANGUAGES, Language};
use crate::ui::play::{Records, preference, use_records, volume};
use crate::ui::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// `None` leaves the choice to the browser. boot.js reads these two as well.
const LANGUAGE: Setting<Option<&Language>> = Setting::new("language", None, Merge::FillsGap);
const THEME: Setting<Theme> = Setting::new("theme", Theme::Automatic, Merge::FillsGap);

impl SettingValue for &'static Language {
    fn read(code: &str) -> Option<Self> {
        LANGUAGES.iter().find(|language| language.code == code)
    }

    fn write(&self) -> String {
        self.code.into()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Theme {
    Automatic,
    Light,
    Dark,
}

impl Worded for Theme {
    const WORDS: &[(Theme, &str)] = &[(Theme::Automatic, ""), (Theme::Light, "light"), (Theme::Dark, "dark")];
}

pub fn chosen_language(library: &Library) -> &'static Language {
    library.settings().get(LANGUAGE).unwrap_or_else(language::of_browser)
}

/// Applies the preferences. Returns the language in use, and whether the chosen one failed to load.
#[hook]
pub fn use_preferences(first_language: &'static Language) -> (&'static Language, bool) {
    let records = use_records();
    let in_use = use_state_eq(|| first_language);
    let has_failed = use_state_eq(|| false);
    let library = records.read();
    use_effect_with((library.settings().get(THEME), volume(&library), in_use.tag), |(theme, volume, tag)| {
        page::set_root_attribute("data-theme", &theme.write());
        page::set_root_attribute("lang", tag);
        sound::set_volume(*volume);
    });
    {
        let (records, in_use, has_failed) = (records.clone(), in_use.clone(), has_failed.clone());
        use_effect_with(chosen_language(&library), move |&wanted| {
            spawn_local(async move {
                let loaded = language::load(wanted).await;
                // Another may have been chosen meanwhile.
                if wanted != chosen_language(&records.read()) {
                    return;
                }
                has_failed.set(loaded.is_none());
                if let Some(phrasebook) = loaded
                    && wanted != *in_use
                {
                    phrasebook.put_in_use();
                    in_use.set(wanted);
                    records.announce();
                }
            });
        });
    }
    (*in_use, *has_failed)
}

/// Each language goes by its own name, so that it can be found from any other.
pub fn language_choice(records: &Records) -> Html {
    let mut options = vec![(None, common::automatic())];
    options.extend(LANGUAGES.iter().map(|language| (Some(language), language.name)));
    preference(records, common::language(), LANGUAGE, &options)
}

pub fn theme_choice(records: &Records) -> Html {
    let options = [
        (Theme::Automatic, common::automatic()),
        (Theme::Light, common::light()),
        (Theme::Dark, common::dark()),
    ];
    preference(records, common::theme(), THEME, &options)
}
