//! The build script: checks the language files, writes a function for each phrase, and says whether
//! the page is to be split.

mod check;
mod files;
mod pack;
#[path = "../../src/text/template.rs"]
mod template;

use files::{About, LanguageFile, Phrase};
use std::{env, error::Error, fs, path::Path};

/// Its phrases go into index.html, for the times when the game cannot speak.
const PAGE_SECTION: &str = "splash";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={}", files::FOLDER);
    let languages = files::read_all(files::FOLDER)?;
    let reference = languages.first().ok_or("there is no language file")?;
    for fault in languages.iter().flat_map(|language| check::faults(language, reference)) {
        println!("cargo::error={fault}");
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("phrases.rs"), modules(reference))?;
    fs::write(Path::new(&out).join("languages.rs"), list(&languages))?;
    fs::write(Path::new(&out).join("language_files.rs"), packed_files(&languages))?;
    prepare_split()
}

fn prepare_split() -> Result<(), Box<dyn Error>> {
    println!("cargo::rustc-check-cfg=cfg(split)");
    let is_wasm_release = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" && env::var("PROFILE")? == "release";
    if is_wasm_release && env::var_os("CARGO_FEATURE_SPLIT").is_some() {
        println!("cargo::rustc-cfg=split");
        // They tell the splitter what each function reaches.
        println!("cargo::rustc-link-arg-bin=bullpen=--emit-relocs");
    }
    Ok(())
}

/// Phrases are found by number, which spares the page their keys and a search for each.
fn modules(reference: &LanguageFile) -> String {
    let (mut code, mut first_number) = (String::new(), 0);
    for (section, phrases) in &reference.sections {
        if section != PAGE_SECTION {
            let functions =
                (first_number..).zip(phrases).map(|(number, (key, phrase))| function(number, key, phrase));
            code += &format!("pub(crate) mod {section} {{\n{}}}\n", functions.collect::<String>());
        }
        first_number += phrases.len();
    }
    code
}

fn function(number: usize, key: &str, phrase: &Phrase) -> String {
    let (name, blanks) = files::signature(key);
    let each =
        |write: fn(&str) -> String| blanks.iter().map(|blank| write(blank)).collect::<Vec<_>>().join(", ");
    let parameters = each(|blank| format!("{blank}: impl Into<super::Argument>"));
    let arguments = each(|blank| format!("{blank}.into()"));
    let (result, body) = match phrase {
        Phrase::List(_) => ("&'static [String]", format!("list({number})")),
        Phrase::One(_) if blanks.is_empty() => ("&'static str", format!("phrase({number})")),
        Phrase::One(_) => ("String", format!("fill({number}, &[{arguments}])")),
    };
    format!("    pub(crate) fn {name}({parameters}) -> {result} {{ super::{body} }}\n")
}

fn list(languages: &[LanguageFile]) -> String {
    let item = |LanguageFile { code, language: About { name, tag, matches }, .. }: &LanguageFile| {
        format!("Language {{ code: {code:?}, name: {name:?}, tag: {tag:?}, matches: &{matches:?} }},\n")
    };
    format!("&[\n{}]\n", languages.iter().map(item).collect::<String>())
}

fn packed_files(languages: &[LanguageFile]) -> String {
    let item = |language| format!("{:?},\n", pack::pack(language));
    format!("&[\n{}]\n", languages.iter().map(item).collect::<String>())
}
