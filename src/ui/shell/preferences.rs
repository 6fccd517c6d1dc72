//! The device's language, theme and sound.

use crate::{
    browser::{language, page, sound},
    records::Library,
    text::{LANGUAGES, Language, common},
    ui::play::{Preference, is_muted, use_records},
};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

const LANGUAGE: &str = "language";
const THEME: &str = "theme";

pub fn chosen_language(library: &Library) -> &'static Language {
    language::chosen(library.setting(LANGUAGE))
}

/// Applies the preferences. Returns the language in use, and whether the chosen one failed to load.
#[hook]
pub fn use_preferences(first_language: &'static Language) -> (&'static Language, bool) {
    let records = use_records();
    let in_use = use_state_eq(|| first_language);
    let has_failed = use_state_eq(|| false);
    let library = records.read();
    use_effect_with(
        (library.setting(THEME).to_owned(), is_muted(&library), in_use.tag),
        |(theme, is_muted, tag)| {
            page::set_root_attribute("data-theme", theme);
            page::set_root_attribute("lang", tag);
            sound::mute(*is_muted);
        },
    );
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
                if let Some(phrasebook) = loaded.filter(|_| wanted != *in_use) {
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
pub fn language_choice() -> Html {
    let mut options = vec![("", common::automatic().into())];
    options.extend(LANGUAGES.iter().map(|language| (language.code, language.name.into())));
    html! { <Preference setting={LANGUAGE} label={common::language()} {options} /> }
}

pub fn theme_choice() -> Html {
    let options = [("", common::automatic()), ("light", common::light()), ("dark", common::dark())];
    let options = Vec::from(options.map(|(value, name)| (value, name.into())));
    html! { <Preference setting={THEME} label={common::theme()} {options} /> }
}
