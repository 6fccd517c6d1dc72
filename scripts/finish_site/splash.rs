//! The first screen shows before any other file has loaded, so the page holds all that it needs: its
//! phrases in every language, its styles and its script.

use super::split::FIRST_PART;
use base64ct::{Base64, Encoding};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use std::{collections::BTreeMap, error::Error, fs};

#[derive(Deserialize)]
struct File {
    language: Language,
    #[serde(flatten)]
    sections: BTreeMap<String, BTreeMap<String, Value>>,
}

#[derive(Deserialize, Serialize)]
struct Language {
    #[serde(default)]
    code: String,
    tag: String,
    matches: Vec<String>,
}

pub fn put_into(page: &str, styles: &str, script: &str) -> Result<String, Box<dyn Error>> {
    let files = read_languages()?;
    let languages = serde_json::to_string(&files.iter().map(|file| &file.language).collect::<Vec<_>>())?;
    let script = fill(script, "const LANGUAGES = [];", &format!("const LANGUAGES = {languages};"))?;
    let wasm_bytes = fs::metadata(FIRST_PART)?.len();
    let script = fill(&script, "const WASM_BYTES = 0;", &format!("const WASM_BYTES = {wasm_bytes};"))?;
    // A browser hashes the text with its line ends made plain.
    let [styles, script] = [styles, &script].map(|text| text.replace("\r\n", "\n"));

    let page = put_in_phrases(page, &files);
    let page = fill(&page, "STYLE_HASH", &format!("'{}'", integrity(styles.as_bytes())))?;
    let page = fill(&page, "SCRIPT_HASH", &format!("'{}'", integrity(script.as_bytes())))?;
    let page = fill(&page, "</title>", &format!("</title><style>{styles}</style>"))?;
    fill(&page, "</main>", &format!(r#"</main><script type="module">{script}</script>"#))
}

pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", Base64::encode_string(&Sha256::digest(bytes)))
}

pub fn fill(text: &str, blank: &str, filling: &str) -> Result<String, Box<dyn Error>> {
    let (before, after) = text.split_once(blank).ok_or(format!("there is no `{blank}` to fill in"))?;
    Ok(format!("{before}{filling}{after}"))
}

/// English first.
fn read_languages() -> Result<Vec<File>, Box<dyn Error>> {
    let mut files = Vec::new();
    for entry in fs::read_dir("languages")? {
        let path = entry?.path();
        let mut file: File = serde_json::from_str(&fs::read_to_string(&path)?)?;
        file.language.code = path.file_stem().unwrap_or_default().to_string_lossy().into();
        files.push(file);
    }
    files.sort_by_key(|file| (file.language.code != "en", file.language.code.clone()));
    Ok(files)
}

/// Fills each `{section.key}` with that phrase in every language.
fn put_in_phrases(page: &str, files: &[File]) -> String {
    let mut page = page.to_owned();
    for (section, key) in
        files[0].sections.iter().flat_map(|(section, phrases)| phrases.keys().map(move |key| (section, key)))
    {
        let mut spans = String::new();
        for (index, File { language, sections }) in files.iter().enumerate() {
            // Without a script nothing can choose, so that phrase shows in every language.
            let hidden = if index > 0 && key != "no_script" { " hidden" } else { "" };
            let phrase = sections[section][key]
                .as_str()
                .unwrap_or_default()
                .replace('&', "&amp;")
                .replace('<', "&lt;");
            spans += &format!(r#"<span lang="{}"{hidden}>{phrase}</span> "#, language.tag);
        }
        page = page.replace(&format!("{{{section}.{key}}}"), spans.trim_end());
    }
    page
}
