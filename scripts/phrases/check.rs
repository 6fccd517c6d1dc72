//! What the build refuses in a language file.

use super::{
    files::{LanguageFile, Phrase, signature},
    template::{self, Part},
};

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// A sentence for each fault of `file`.
pub fn faults(file: &LanguageFile, reference: &LanguageFile) -> Vec<String> {
    let mut faults = Vec::new();
    let mut report = |section: &str, key: &str, fault: &str| {
        faults.push(format!("{}.json: {section}.{key} {fault}", file.code))
    };
    for (section, key, expected) in phrases(reference) {
        match (find(file, section, key), expected) {
            (None, _) => report(section, key, "is missing"),
            (Some(Phrase::One(text)), Phrase::One(_)) => {
                if let Err(fault) = check_blanks(text, &signature(key).1) {
                    report(section, key, &fault);
                }
            }
            (Some(Phrase::List(items)), Phrase::List(expected)) if items.len() == expected.len() => {
                for fault in items.iter().filter_map(|item| check_blanks(item, &[]).err()) {
                    report(section, key, &fault);
                }
            }
            (_, Phrase::One(_)) => report(section, key, "must be one text, not a list"),
            (_, Phrase::List(expected)) => {
                report(section, key, &format!("must be a list of {}", expected.len()))
            }
        }
    }
    for (section, key, _) in phrases(file).filter(|(section, key, _)| find(reference, section, key).is_none())
    {
        report(section, key, &format!("is not in {}.json", reference.code));
    }
    faults
}

fn phrases(file: &LanguageFile) -> impl Iterator<Item = (&String, &String, &Phrase)> {
    file.sections
        .iter()
        .flat_map(|(section, phrases)| phrases.iter().map(move |(key, phrase)| (section, key, phrase)))
}

fn find<'a>(file: &'a LanguageFile, section: &str, key: &str) -> Option<&'a Phrase> {
    file.sections.get(section)?.get(key)
}

fn check_blanks(text: &str, names: &[&str]) -> Result<(), String> {
    if text.is_empty() {
        return Err("is empty".into());
    }
    let parts = template::parse(text).map_err(|_| "has an unmatched brace")?;
    for &part in &parts {
        match part {
            Part::Value(name) | Part::Plural { name, .. } if !names.contains(&name) => {
                return Err(format!("has the unknown placeholder {{{name}}}"));
            }
            Part::Plural { name, forms } if !are_plural_forms(forms) => {
                return Err(format!("must write its plural as {{{name}|one=…|other=…}}"));
            }
            _ => {}
        }
    }
    match names.iter().find(|name| !parts.contains(&Part::Value(name))) {
        Some(name) => Err(format!("lacks the placeholder {{{name}}}")),
        None => Ok(()),
    }
}

fn are_plural_forms(forms: &str) -> bool {
    let is_form =
        |form: &str| form.split_once('=').is_some_and(|(category, _)| PLURAL_CATEGORIES.contains(&category));
    forms.split('|').all(is_form) && template::plural_form(forms, "other").is_some()
}
