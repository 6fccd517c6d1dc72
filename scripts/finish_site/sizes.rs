//! How much a first visit downloads before it can play.

use super::{Files, split::Parts};
use flate2::{Compression, write::GzEncoder};
use std::{
    collections::BTreeMap,
    io::{self, Write},
};

pub fn print(files: &Files, parts: &Parts) -> io::Result<()> {
    let mut sizes = BTreeMap::new();
    for (path, bytes) in files.iter().filter(|(path, _)| is_of_page(path)) {
        sizes.insert(path.clone(), gzipped_size(bytes)?);
    }
    let size_of = |name: &String| sizes[&format!("{name}.wasm")];
    let is_later = |path: &str| parts.values().flatten().any(|name| path == format!("{name}.wasm"));
    let (mut first, mut largest_language) = (0, 0);
    for (path, &size) in &sizes {
        if path.starts_with("languages/") {
            largest_language = largest_language.max(size);
        } else if !is_later(path) {
            first += size;
        }
    }
    first += largest_language;
    println!("Before play, gzipped:");
    println!("  {:5.1} kB  the menu and Guess Numbers", first as f64 / 1000.0);
    for (part, names) in BTreeMap::from_iter(parts) {
        let size = first + names.iter().map(size_of).sum::<usize>();
        println!("  {:5.1} kB  with the part {part}", size as f64 / 1000.0);
    }
    Ok(())
}

/// The rest is fetched by the workers, or when the site is installed.
fn is_of_page(path: &str) -> bool {
    !(path.starts_with("coach") || path.starts_with("archive") || path.ends_with(".png") || path == "sw.js")
}

fn gzipped_size(bytes: &[u8]) -> io::Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}
