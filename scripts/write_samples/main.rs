//! Plays sample games and writes them out in today's formats.
//!
//! With `fixtures`, it writes the files of tests/fixtures that do not exist yet. With `long`, it
//! prints two half-hour games for the benchmark.

#[allow(dead_code)]
#[path = "../../tests/native/blocks_player.rs"]
mod blocks_player;
#[path = "../../tests/native/bots.rs"]
mod bots;
#[path = "../../tests/native/dailies.rs"]
mod dailies;
#[allow(dead_code)]
#[path = "../../tests/native/database.rs"]
mod database;
#[allow(dead_code)]
#[path = "../../tests/native/support.rs"]
mod support;

mod long;
mod store;
mod tapes;

use serde_json::Value;
use std::{fs, path::Path};

const FORMAT_VERSION: u32 = 1;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("fixtures") => write_fixtures(),
        Some("long") => print!("{}", json_lines(long::games())),
        _ => panic!("say `fixtures` or `long`"),
    }
}

fn write_fixtures() {
    write_once("tapes", &json_lines(tapes::all()));
    write_once("dailies", &json_lines(dailies::digests()));
    let full = store::full();
    write_once("full-store", &(serde_json::to_string_pretty(&full.store).unwrap() + "\n"));
    write_once("full-export", &full.export);
    write_once("full-links", &json_lines(full.links));
}

/// A JSON list with an item a line.
fn json_lines(items: Vec<Value>) -> String {
    format!("[\n{}\n]\n", items.iter().map(ToString::to_string).collect::<Vec<_>>().join(",\n"))
}

/// A released fixture stands for what players hold, so it is never rewritten.
fn write_once(name: &str, content: &str) {
    let path = format!("tests/fixtures/{name}-{FORMAT_VERSION}.json");
    if !Path::new(&path).exists() {
        fs::write(path, content).unwrap();
    }
}
