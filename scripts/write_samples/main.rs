//! Plays sample games and writes them out in today's formats.
//!
//! With `fixtures`, it writes the files of tests/fixtures that do not exist yet. With `long`, it
//! prints two half-hour games for the benchmark.

#[allow(dead_code)]
#[path = "../../tests/native/blocks_player.rs"]
mod blocks_player;
#[allow(dead_code)]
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
#[allow(dead_code)]
#[path = "../../tests/native/tanks_player.rs"]
mod tanks_player;
#[allow(dead_code)]
#[path = "../../tests/native/versus_player.rs"]
mod versus_player;

mod long;
mod store;
mod tapes;

use serde_json::Value;
use std::fs;
use std::path::Path;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("fixtures") => write_fixtures(),
        Some("long") => print!("{}", json_lines(long::games())),
        _ => panic!("say `fixtures` or `long`"),
    }
}

/// Each name ends with the newest version of its format.
fn write_fixtures() {
    write_once("tapes-3", &json_lines(tapes::all()));
    write_once("dailies-1", &json_lines(dailies::digests()));
    let full = store::full();
    write_once("full-store-3", &(serde_json::to_string_pretty(&full.store).unwrap() + "\n"));
    write_once("full-export-3", &full.export);
    write_once("full-links-3", &json_lines(full.links));
    write_once("statistics-4", &full.statistics);
}

/// A JSON list with an item a line.
fn json_lines(items: Vec<Value>) -> String {
    format!("[\n{}\n]\n", items.iter().map(ToString::to_string).collect::<Vec<_>>().join(",\n"))
}

/// A released fixture stands for what players hold, so it is never rewritten.
fn write_once(name: &str, content: &str) {
    let path = format!("tests/fixtures/{name}.json");
    if !Path::new(&path).exists() {
        fs::write(path, content).unwrap();
    }
}
