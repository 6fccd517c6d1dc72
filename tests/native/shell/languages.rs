//! The language files, what the build refuses in them, and the choice between them.

#[path = "../../../scripts/phrases/check.rs"]
mod check;
#[allow(dead_code)]
#[path = "../../../scripts/phrases/files.rs"]
mod files;
#[path = "../../../scripts/phrases/pack.rs"]
mod pack;
#[path = "../../../src/text/template.rs"]
mod template;

use bullpen::records::SettingValue;
use bullpen::text::{LANGUAGES, Language};
use files::Phrase;

/// What the build says once one phrase of the second language is replaced, or removed.
fn faults_with(key: &str, phrase: Option<Phrase>) -> Vec<String> {
    let mut files = files::read_all(files::FOLDER).unwrap();
    let common = files[1].sections.get_mut("common").unwrap();
    match phrase {
        Some(phrase) => common.insert(key.into(), phrase),
        None => common.remove(key),
    };
    check::faults(&files[1], &files[0])
}

#[test]
fn the_build_refuses_a_missing_phrase_or_a_wrong_placeholder() {
    let one = |text: &str| Some(Phrase::One(text.into()));
    assert_eq!(faults_with("best(result)", one("{result}!")), [""; 0]);
    for (key, phrase, fault) in [
        ("exit", None, "is missing"),
        ("exit", one(""), "is empty"),
        ("exit", Some(Phrase::List(Vec::new())), "must be one text, not a list"),
        ("exits", one("…"), "is not in en.json"),
        ("best(result)", one("{results}"), "has the unknown placeholder {results}"),
        ("best(result)", one("Best"), "lacks the placeholder {result}"),
        ("best(result)", one("{result"), "has an unmatched brace"),
        ("best(result)", one("{result} {result|one=win}"), "must write its plural as {result|one=…|other=…}"),
    ] {
        assert_eq!(faults_with(key, phrase), [format!("zh.json: common.{key} {fault}")]);
    }
}

#[test]
fn the_setting_decides_and_then_the_first_of_the_browsers_languages_on_offer() {
    for (setting, tags, code, locale) in [
        ("", &["fr-FR", "zh-SG", "en"][..], "zh", "zh-SG"),
        ("en", &["zh-CN", "en-IN"], "en", "en-IN"),
        ("zh", &["en-GB"], "zh", "zh-Hans"),
        ("", &["zh-TW"], "zh-Hant", "zh-TW"),
        ("", &["zh-hk"], "zh-Hant", "zh-hk"),
        ("", &["zh-Hant-SG"], "zh-Hant", "zh-Hant-SG"),
        ("", &["zh-Hans-HK"], "zh", "zh-Hans-HK"),
        ("klingon", &["de"], "en", "en"),
    ] {
        let tags: Vec<String> = tags.iter().map(|&tag| tag.into()).collect();
        let language = <&Language>::read(setting).unwrap_or_else(|| Language::choose(&tags));
        assert_eq!((language.code, language.locale_tag(&tags)), (code, locale));
    }
}

#[test]
fn a_page_that_fetches_no_language_has_each_compiled_in() {
    for (language, file) in LANGUAGES.iter().zip(files::read_all(files::FOLDER).unwrap()) {
        assert_eq!(language.built_in_file(), Some(pack::pack(&file).as_str()));
    }
}
