//! Fetches the file of the language in use.

use super::intl::IntlLocale;
use super::page::{self, window};
use crate::text::{Language, Phrasebook};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

thread_local!(static LOADED: RefCell<Vec<(&'static Language, &'static Phrasebook)>> = RefCell::default());

fn browser_tags() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn of_browser() -> &'static Language {
    Language::choose(&browser_tags())
}

/// Fetches a language once. Its phrases then last as long as the page.
pub async fn load(language: &'static Language) -> Option<&'static Phrasebook> {
    let loaded = LOADED.with_borrow(|loaded| loaded.iter().find(|(known, _)| *known == language).copied());
    if let Some((_, phrasebook)) = loaded {
        return Some(phrasebook);
    }
    let file = if cfg!(feature = "fetch-languages") {
        fetch_text(&page::build_file(&format!("languages/{}.json", language.code))).await?
    } else {
        language.built_in_file()?.to_owned()
    };
    let locale =
        IntlLocale::new(language.locale_tag(&browser_tags())).or_else(|| IntlLocale::new(language.tag))?;
    let phrasebook = Box::leak(Box::new(Phrasebook::parse(&file, Box::new(locale)).ok()?));
    LOADED.with_borrow_mut(|loaded| loaded.push((language, phrasebook)));
    Some(phrasebook)
}

async fn fetch_text(address: &str) -> Option<String> {
    let fetching = page::early_fetch(address).unwrap_or_else(|| window().fetch_with_str(address));
    let response: Response = JsFuture::from(fetching).await.ok()?.unchecked_into();
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
