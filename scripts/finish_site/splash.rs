//! The splash speaks before the game has loaded, so its phrases are built into the page.

use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, error::Error, fs};

const NO_LANGUAGES: &str = "const LANGUAGES = [];";

#[derive(Deserialize)]
struct File {
    language: Language,
    splash: BTreeMap<String, String>,
}

#[derive(Deserialize, Serialize)]
struct Language {
    #[serde(default)]
    code: String,
    tag: String,
    matches: Vec<String>,
}

/// Fills each `{key}` of the page with that phrase in every language, and tells boot.js of them.
pub fn put_in_languages(page: &str) -> Result<String, Box<dyn Error>> {
    let mut files = Vec::new();
    for entry in fs::read_dir("languages")? {
        let path = entry?.path();
        let mut file: File = serde_json::from_str(&fs::read_to_string(&path)?)?;
        file.language.code = path.file_stem().unwrap_or_default().to_string_lossy().into();
        files.push(file);
    }
    files.sort_by_key(|file| (file.language.code != "en", file.language.code.clone()));

    let boot = fs::read_to_string("boot.js")?;
    let (before, after) = boot.split_once(NO_LANGUAGES).ok_or("boot.js has no place for the languages")?;
    let languages = serde_json::to_string(&files.iter().map(|file| &file.language).collect::<Vec<_>>())?;
    fs::write("boot.js", format!("{before}const LANGUAGES = {languages};{after}"))?;

    let mut page = page.to_owned();
    for key in files[0].splash.keys() {
        let mut spans = String::new();
        for (index, File { language, splash }) in files.iter().enumerate() {
            // Without a script nothing can choose, so that phrase shows in every language.
            let hidden = if index > 0 && key != "no_script" { " hidden" } else { "" };
            let phrase = splash[key].replace('&', "&amp;").replace('<', "&lt;");
            spans += &format!(r#"<span lang="{}"{hidden}>{phrase}</span> "#, language.tag);
        }
        page = page.replace(&format!("{{{key}}}"), spans.trim_end());
    }
    Ok(page)
}
