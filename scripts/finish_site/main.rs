//! Trunk's post-build hook: words the splash, joins the stylesheets, gathers a build in one folder named after its contents,
//! gives the service worker its list of files, and prints the size of the first download.

mod splash;

use base64ct::{Base64, Encoding};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use std::{collections::BTreeMap, env, error::Error, fs, io, io::Write, path::Path};

/// Paths within the site, with their contents.
type Files = BTreeMap<String, Vec<u8>>;

const EMPTY_SITE: &str = r#"{ build: "", files: {} }"#;

fn main() -> Result<(), Box<dyn Error>> {
    env::set_current_dir(env::var("TRUNK_STAGING_DIR")?)?;
    let page = splash::put_in_languages(&fs::read_to_string("index.html")?)?;
    let mut page = move_reload_script_out(page)?;

    fs::write("index.html", &page)?;
    fs::write("styles.css", join_stylesheets(&Path::new(env!("CARGO_MANIFEST_DIR")).join("styles"))?)?;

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
    for (path, bytes) in files.iter().filter(|(path, _)| !matches!(path.as_str(), "index.html" | "sw.js")) {
        let mut address = path.clone();
        if !has_fixed_address(path) {
            address = format!("{build}/{path}");
            fs::rename(path, &address)?;
            page = page.replace(&format!("./{path}"), &format!("./{address}"));
        }
        integrity.insert(address, format!("sha256-{}", Base64::encode_string(&Sha256::digest(bytes))));
    }
    fs::remove_dir("languages")?;
    fs::write("index.html", &page)?;
    files.insert("index.html".into(), page.into_bytes());

    let worker = fs::read_to_string("sw.js")?;
    let (before, after) = worker.split_once(EMPTY_SITE).ok_or("sw.js has no place for its list of files")?;
    let site = serde_json::json!({ "build": build, "files": integrity });
    fs::write("sw.js", format!("{before}{site}{after}"))?;

    let mut first_download = 0;
    for (_, bytes) in files.iter().filter(|(path, _)| is_needed_to_play(path)) {
        first_download += gzipped_size(bytes)?;
    }
    let mut largest_language = 0;
    for (_, bytes) in files.iter().filter(|(path, _)| path.starts_with("languages/")) {
        largest_language = largest_language.max(gzipped_size(bytes)?);
    }
    first_download += largest_language;
    println!("Before play: {:.1} kB gzipped", first_download as f64 / 1000.0);
    Ok(())
}

/// One file is one request. Later rules win, so those of the games come last.
fn join_stylesheets(folder: &Path) -> io::Result<String> {
    let mut paths =
        Vec::from(["base.css", "shell.css", "play.css", "realtime.css"].map(|name| folder.join(name)));
    let mut of_games =
        fs::read_dir(folder.join("games"))?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    of_games.sort();
    paths.extend(of_games);
    paths.iter().map(fs::read_to_string).collect()
}

/// An installed app remembers these addresses.
fn has_fixed_address(path: &str) -> bool {
    path.starts_with("icons/") || path.ends_with(".webmanifest")
}

/// Besides one language.
fn is_needed_to_play(path: &str) -> bool {
    !(path.starts_with("coach")
        || path.starts_with("archive")
        || path.starts_with("languages/")
        || path.ends_with(".png")
        || path == "sw.js")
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

fn gzipped_size(bytes: &[u8]) -> io::Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}
