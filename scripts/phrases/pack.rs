//! A language as the page reads it. Without the keys it is a quarter smaller to download.

use super::files::{LanguageFile, Phrase, signature};

/// A JSON list with the texts of each phrase, in the order of their sections and keys. A blank is
/// named by its place among the phrase's arguments.
pub fn pack(file: &LanguageFile) -> String {
    let mut packed = Vec::new();
    for (key, phrase) in file.sections.values().flatten() {
        packed.push(match phrase {
            Phrase::One(text) => vec![number_blanks(text, &signature(key).1)],
            Phrase::List(texts) => texts.clone(),
        });
    }
    serde_json::json!(packed).to_string()
}

fn number_blanks(text: &str, names: &[&str]) -> String {
    let mut text = text.to_owned();
    for (place, name) in names.iter().enumerate() {
        for end in ['}', '|'] {
            text = text.replace(&format!("{{{name}{end}"), &format!("{{{place}{end}"));
        }
    }
    text
}
