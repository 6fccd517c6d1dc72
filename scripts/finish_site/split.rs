//! Cuts the page's wasm into parts. Trunk cannot, so its own wasm and script give way to these.

use directories::ProjectDirs;
use std::{
    collections::HashMap,
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

pub const FIRST_PART: &str = "bullpen_bg.wasm";
/// The script that loads the later parts.
pub const LOADER: &str = "./parts.js";

const OPTIMISATION: &str = "-Oz --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int \
    --one-caller-inline-max-function-size=0 --skip-pass=merge-similar-functions \
    --reorder-functions-by-name --strip-debug --strip-producers";

/// By the name of each later part, its files without their ending. Parts share some.
pub type Parts = HashMap<String, Vec<String>>;

pub fn split_page() -> Result<Parts, Box<dyn Error>> {
    // This program lies in Cargo's target/debug.
    let whole =
        fs::read(env::current_exe()?.with_file_name("../wasm32-unknown-unknown/release/bullpen.wasm"))?;
    let mut options = wasm_split_cli_support::Options::new(&whole);
    options.output_dir = Path::new(".");
    options.main_out_path = Path::new("bullpen.wasm");
    options.main_module = "./bullpen.js";
    options.link_name = LOADER;
    let split = wasm_split_cli_support::transform(options)?;

    run(
        "wasm-bindgen",
        "bullpen.wasm --out-dir . --target web --no-typescript --keep-lld-exports --no-demangle",
    )?;
    fs::remove_file("bullpen.wasm")?;
    for file in split.split_modules.iter().chain([&FIRST_PART.into()]) {
        run("wasm-opt", &format!("{OPTIMISATION} {0} --output {0}", file.display()))?;
    }
    Ok(split.prefetch_map)
}

fn run(tool: &str, arguments: &str) -> Result<(), Box<dyn Error>> {
    let program = downloaded_by_trunk(tool).unwrap_or(tool.into());
    // What it prints is kept for a failure: wasm-opt warns of every part's names, which it then strips.
    match Command::new(program).args(arguments.split_whitespace()).output() {
        Ok(output) if output.status.success() => Ok(()),
        Ok(output) => Err(format!("{tool} failed: {}", String::from_utf8_lossy(&output.stderr)).into()),
        Err(error) => Err(format!("{tool} could not be run: {error}. scripts/build installs it.").into()),
    }
}

/// Trunk downloads the tools that it finds no fitting version of, and does not put them on `PATH`.
fn downloaded_by_trunk(tool: &str) -> Option<PathBuf> {
    let (_, bindgen) = include_str!("../../Cargo.lock").split_once("name = \"wasm-bindgen\"")?;
    let place = match tool {
        "wasm-bindgen" => format!("wasm-bindgen-{}/wasm-bindgen", bindgen.split('"').nth(1)?),
        _ => "wasm-opt-version_123/bin/wasm-opt".into(),
    };
    let cache = ProjectDirs::from("dev", "trunkrs", "trunk")?;
    let program = cache.cache_dir().join(place).with_extension(env::consts::EXE_EXTENSION);
    program.is_file().then_some(program)
}
