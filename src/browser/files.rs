//! Files that the player downloads or chooses.

use super::page::document;
use gloo_file::ObjectUrl;
use gloo_file::futures::{read_as_bytes, read_as_text};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Blob, Event, File, HtmlElement, HtmlInputElement};

pub const TEXT: &str = "text/plain;charset=utf-8";
pub const CSV: &str = "text/csv;charset=utf-8";
pub const BINARY: &str = "application/octet-stream";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    TooLarge,
    Failed,
}

pub fn download_bytes(name: &str, media_type: &str, bytes: &[u8]) -> Option<()> {
    download(name, gloo_file::Blob::new_with_options(bytes, Some(media_type)).as_ref())
}

pub fn download_as(name: &str, media_type: &str, content: &Blob) -> Option<()> {
    download(
        name,
        gloo_file::Blob::new_with_options(gloo_file::Blob::from(content.clone()), Some(media_type)).as_ref(),
    )
}

pub fn download(name: &str, content: &Blob) -> Option<()> {
    let url = ObjectUrl::from(content.clone());
    let link = document().create_element("a").ok()?;
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_into::<HtmlElement>().click();
    // Safari reads the address after the click has returned.
    Timeout::new(10_000, move || drop(url)).forget();
    Some(())
}

/// The file just chosen in a file input.
pub fn chosen(change: &Event) -> Option<File> {
    let input: HtmlInputElement = change.target()?.unchecked_into();
    let file = input.files()?.get(0)?;
    // Otherwise choosing the same file again would be no change.
    input.set_value("");
    Some(file)
}

pub fn check_size(file: &Blob, max_bytes: usize) -> Result<(), ReadError> {
    if file.size() > max_bytes as f64 { Err(ReadError::TooLarge) } else { Ok(()) }
}

pub async fn read_bytes(file: &Blob, max_bytes: usize) -> Result<Vec<u8>, ReadError> {
    check_size(file, max_bytes)?;
    read_as_bytes(&file.clone().into()).await.map_err(|_| ReadError::Failed)
}

/// In the encoding that its byte-order mark names, or else UTF-8.
pub async fn read_text(file: &Blob, max_bytes: usize) -> Result<String, ReadError> {
    check_size(file, max_bytes)?;
    read_as_text(&file.clone().into()).await.map_err(|_| ReadError::Failed)
}
