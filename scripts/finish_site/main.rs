//! Trunk's post-build hook: splits the wasm of a release, puts the first screen into the page, joins the
//! stylesheets, packs the languages, gathers a build in one folder named after its contents, gives the service worker its list
//! of files, and prints the size of the first download.

// The build script needs more of it than this does.
#[allow(dead_code)]
#[path = "../phrases/files.rs"]
mod files;
#[path = "../phrases/pack.rs"]
mod pack;
mod sizes;
mod splash;
mod split;

use sha2::{Digest, Sha256};
use std::{
    collections::BTreeMap,
    env,
    error::Error,
    fs, io,
    path::{Path, PathBuf},
};

/// Paths within the site, with their contents.
type Files = BTreeMap<String, Vec<u8>>;

const EMPTY_SITE: &str = r#"{ build: "", files: {} }"#;

fn main() -> Result<(), Box<dyn Error>> {
    env::set_current_dir(env::var("TRUNK_STAGING_DIR")?)?;
    let source = PathBuf::from(env::var("TRUNK_SOURCE_DIR")?);
    let parts: split::Parts =
        if env::var("TRUNK_PROFILE")? == "release" { split::split_page()? } else { Default::default() };
    let first_styles = join_folders(&source, &["styles/first"])?;
    // Later rules win, so those of the games come last.
    let later_styles =
        join_folders(&source, &["styles/widgets", "styles/shell", "styles/play", "styles/games"])?;
    let mut script = String::new();
    for name in ["translation.js", "boot.js"] {
        script += &fs::read_to_string(source.join("assets/site").join(name))?;
    }
    let mut page = move_reload_script_out(fs::read_to_string("index.html")?)?;
    if !parts.is_empty() {
        // Otherwise the browser asks for it only once the page's script has come.
        let preload = format!(r#"<link rel="modulepreload" href="{}" /></head>"#, split::LOADER);
        page = splash::fill(&page, "</head>", &preload)?;
    }
    let languages = files::read_all("languages")?;
    let page = splash::put_into(&page, &languages, &without_comments(&first_styles), &script)?;
    for language in &languages {
        fs::write(format!("languages/{}.json", language.code), pack::pack(language))?;
    }
    // Most chat apps show a picture only if its address is whole.
    let site_url = env::var("SITE_URL").unwrap_or(".".into());
    let mut page = splash::fill(&page, "SITE_URL", site_url.trim_end_matches('/'))?;

    fs::write("index.html", &page)?;
    fs::write("styles.css", without_comments(&later_styles))?;

    let mut files = Files::new();
    read_folder("", &mut files)?;
    let mut contents = Sha256::new();
    for (path, bytes) in &files {
        contents.update(path);
        contents.update(bytes);
    }
    let build = format!("build-{:.12x}", contents.finalize());

    fs::create_dir_all(format!("{build}/languages"))?;
    let mut integrity = BTreeMap::new();
    for (path, bytes) in files
        .iter()
        .filter(|(path, _)| !matches!(path.as_str(), "index.html" | "sw.js" | "icons/preview.png"))
    {
        let mut address = path.clone();
        if !has_fixed_address(path) {
            address = format!("{build}/{path}");
            fs::rename(path, &address)?;
            page = page.replace(&format!("./{path}"), &format!("./{address}"));
        }
        integrity.insert(address, splash::integrity(bytes));
    }
    fs::remove_dir("languages")?;
    let page = splash::fill(&page, "./BUILD/", &format!("./{build}/"))?;
    fs::write("index.html", &page)?;
    files.insert("index.html".into(), page.into_bytes());

    let site = serde_json::json!({ "build": build, "files": integrity });
    fs::write("sw.js", splash::fill(&fs::read_to_string("sw.js")?, EMPTY_SITE, &site.to_string())?)?;

    Ok(sizes::print(&files, &parts)?)
}

/// They are a sixth of the styles' download. A whole minifier would save little more.
fn without_comments(styles: &str) -> String {
    styles.split("/*").map(|piece| piece.split_once("*/").map_or(piece, |(_, rules)| rules)).collect()
}

/// The files of each folder, in the order of their names.
fn join_folders(source: &Path, folders: &[&str]) -> io::Result<String> {
    let mut text = String::new();
    for folder in folders {
        let entries = fs::read_dir(source.join(folder))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        for path in paths {
            text += &fs::read_to_string(path)?;
        }
    }
    Ok(text)
}

/// An installed app remembers these addresses.
fn has_fixed_address(path: &str) -> bool {
    path.starts_with("icons/") || path.ends_with(".webmanifest")
}

/// `trunk serve` adds an inline script and rewrites it for each request, so no hash in the
/// Content-Security-Policy could allow it. As a file it is one of the site's own.
fn move_reload_script_out(page: String) -> io::Result<String> {
    let Some((before, rest)) = page.split_once("<script>") else { return Ok(page) };
    let Some((script, after)) = rest.split_once("</script>") else { return Ok(page) };
    let script = ['\'', '"', '`'].iter().fold(script.to_owned(), |script, quote| {
        script
            .replace(&format!("{quote}{{{{__TRUNK_ADDRESS__}}}}{quote}"), "location.host")
            .replace(&format!("{quote}{{{{__TRUNK_WS_BASE__}}}}{quote}"), "'/'")
    });
    fs::write("reload.js", script)?;
    Ok(format!(r#"{before}<script src="./reload.js"></script>{after}"#))
}

fn read_folder(folder: &str, files: &mut Files) -> io::Result<()> {
    for entry in fs::read_dir(Path::new(".").join(folder))? {
        let entry = entry?;
        let path = format!("{folder}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            read_folder(&format!("{path}/"), files)?;
        } else {
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(())
}
