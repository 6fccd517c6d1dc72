//! Trunk's post-build hook: splits the wasm of a release, puts the first screen into the page, joins the
//! stylesheets, gathers a build in one folder named after its contents, gives the service worker its list
//! of files, and prints the size of the first download.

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
    let parts =
        if env::var("TRUNK_PROFILE")? == "release" { split::split_page()? } else { Default::default() };
    let [first_styles, later_styles] = join_stylesheets(&source.join("styles"))?;
    let page = move_reload_script_out(fs::read_to_string("index.html")?)?;
    let page =
        splash::put_into(&page, &first_styles, &fs::read_to_string(source.join("assets/site/boot.js"))?)?;
    // Most chat apps show a picture only if its address is whole.
    let site_url = env::var("SITE_URL").unwrap_or(".".into());
    let mut page = splash::fill(&page, "SITE_URL", site_url.trim_end_matches('/'))?;

    fs::write("index.html", &page)?;
    fs::write("styles.css", later_styles)?;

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

/// Those of the first screen, and the rest. Later rules win, so those of the games come last.
fn join_stylesheets(folder: &Path) -> io::Result<[String; 2]> {
    let join = |paths: &[PathBuf]| paths.iter().map(fs::read_to_string).collect::<io::Result<String>>();
    let first = ["base.css", "welcome.css"].map(|name| folder.join(name));
    let mut paths = Vec::from(["shell.css", "play.css", "realtime.css"].map(|name| folder.join(name)));
    let mut of_games =
        fs::read_dir(folder.join("games"))?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    of_games.sort();
    paths.extend(of_games);
    Ok([join(&first)?, join(&paths)?])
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
