//! The English phrases, for tests that read what a player reads.

use bullpen::text::{DateStyle, LANGUAGES, Locale, NumberStyle, Phrasebook};
use std::cmp::Ordering;

struct English;

impl Locale for English {
    fn number(&self, value: f64, style: NumberStyle) -> String {
        match style {
            NumberStyle::Fixed(places) => format!("{value:.*}", usize::from(places)),
            NumberStyle::Trimmed(_) => value.to_string(),
            NumberStyle::Percent(_) => format!("{:.0}%", value * 100.0),
        }
    }

    fn plural_category(&self, value: f64) -> String {
        if value == 1.0 { "one" } else { "other" }.into()
    }

    fn date(&self, millis: u64, _: DateStyle) -> String {
        millis.to_string()
    }

    fn compare(&self, a: &str, b: &str) -> Ordering {
        a.cmp(b)
    }
}

pub fn speak_english() {
    let phrasebook = Phrasebook::parse(LANGUAGES[0].built_in_file().unwrap(), Box::new(English));
    Box::leak(Box::new(phrasebook.unwrap())).put_in_use();
}
