/// What the `language` section of a language's file says.
#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    /// The file's name without `.json`, which is also the value of the setting.
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
    pub tag: &'static str,
    /// The beginnings of the browsers' language tags that it serves.
    pub matches: &'static [&'static str],
}

/// English first, then by their codes.
pub const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    /// The first of the browser's languages that is on offer, or else English.
    pub fn choose(browser_tags: &[String]) -> &'static Language {
        browser_tags.iter().find_map(|tag| Language::serving(tag)).unwrap_or(&LANGUAGES[0])
    }

    /// Of several, the one that matches most of the tag.
    fn serving(tag: &str) -> Option<&'static Language> {
        let mut beginning = tag;
        loop {
            if let Some(language) = LANGUAGES
                .iter()
                .find(|language| language.matches.iter().any(|tag| tag.eq_ignore_ascii_case(beginning)))
            {
                return Some(language);
            }
            beginning = beginning.rsplit_once('-')?.0;
        }
    }

    /// Its data file, as compiled in.
    pub fn built_in_file(&self) -> Option<&'static str> {
        const FILES: &[&str] = include!(concat!(env!("OUT_DIR"), "/language_files.rs"));
        LANGUAGES.iter().zip(FILES).find(|(language, _)| *language == self).map(|(_, &file)| file)
    }

    /// The tag to format dates and numbers by: the player's own region, if they named one.
    pub fn locale_tag<'a>(&'static self, browser_tags: &'a [String]) -> &'a str {
        browser_tags.iter().find(|tag| Language::serving(tag) == Some(self)).map_or(self.tag, String::as_str)
    }
}
