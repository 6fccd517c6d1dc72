//! The first screen shows before any other file has loaded, so the page holds all that it needs: its
//! phrases in every language, its styles and its script.

use super::files::{About, LanguageFile, Phrase};
use super::split::FIRST_PART;
use base64ct::{Base64, Encoding};
use sha2::{Digest, Sha256};
use std::{error::Error, fs};

pub fn put_into(
    page: &str,
    files: &[LanguageFile],
    styles: &str,
    script: &str,
) -> Result<String, Box<dyn Error>> {
    let about = |LanguageFile { code, language: About { tag, matches, .. }, .. }: &LanguageFile| serde_json::json!({ "code": code, "tag": tag, "matches": matches });
    let languages = serde_json::to_string(&Vec::from_iter(files.iter().map(about)))?;
    let script = fill(script, "const LANGUAGES = [];", &format!("const LANGUAGES = {languages};"))?;
    let wasm_bytes = fs::metadata(FIRST_PART)?.len();
    let script = fill(&script, "const WASM_BYTES = 0;", &format!("const WASM_BYTES = {wasm_bytes};"))?;
    // A browser hashes the text with its line ends made plain.
    let [styles, script] = [styles, &script].map(|text| text.replace("\r\n", "\n"));

    let page = put_in_phrases(page, files);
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

/// Fills each `{section.key}` with that phrase in every language.
fn put_in_phrases(page: &str, files: &[LanguageFile]) -> String {
    let mut page = page.to_owned();
    for (section, key) in
        files[0].sections.iter().flat_map(|(section, phrases)| phrases.keys().map(move |key| (section, key)))
    {
        let mut spans = String::new();
        for (index, LanguageFile { language, sections, .. }) in files.iter().enumerate() {
            // Without a script nothing can choose, so that phrase shows in every language.
            let hidden = if index > 0 && key != "no_script" { " hidden" } else { "" };
            let Phrase::One(phrase) = &sections[section][key] else { continue };
            let phrase = phrase.replace('&', "&amp;").replace('<', "&lt;");
            spans += &format!(r#"<span lang="{}"{hidden}>{phrase}</span> "#, language.tag);
        }
        page = page.replace(&format!("{{{section}.{key}}}"), spans.trim_end());
    }
    page
}
