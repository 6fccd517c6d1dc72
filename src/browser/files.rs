//! Files that the player downloads or chooses.

use super::page::{self, document};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event, File, FileReader, HtmlElement, HtmlInputElement, Url};

pub const TEXT: &str = "text/plain;charset=utf-8";
pub const CSV: &str = "text/csv;charset=utf-8";
pub const BINARY: &str = "application/octet-stream";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    TooLarge,
    Failed,
}

pub fn download_bytes(name: &str, media_type: &str, bytes: &[u8]) -> Option<()> {
    download_as(
        name,
        media_type,
        &Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()?,
    )
}

pub fn download_as(name: &str, media_type: &str, content: &Blob) -> Option<()> {
    download(name, &content.slice_with_f64_and_f64_and_content_type(0.0, content.size(), media_type).ok()?)
}

pub fn download(name: &str, content: &Blob) -> Option<()> {
    let url = Url::create_object_url_with_blob(content).ok()?;
    let link = document().create_element("a").ok()?;
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_into::<HtmlElement>().click();
    // Safari reads the address after the click has returned.
    Timeout::new(10_000, move || drop(Url::revoke_object_url(&url))).forget();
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
    Ok(Uint8Array::new(&read(file, max_bytes, FileReader::read_as_array_buffer).await?).to_vec())
}

/// In the encoding that its byte-order mark names, or else UTF-8.
pub async fn read_text(file: &Blob, max_bytes: usize) -> Result<String, ReadError> {
    read(file, max_bytes, FileReader::read_as_text).await?.as_string().ok_or(ReadError::Failed)
}

async fn read(
    file: &Blob,
    max_bytes: usize,
    begin: fn(&FileReader, &Blob) -> Result<(), JsValue>,
) -> Result<JsValue, ReadError> {
    check_size(file, max_bytes)?;
    let (reader, (ended, end)) = (FileReader::new().map_err(|_| ReadError::Failed)?, page::pending());
    let _on_end = EventListener::new(&reader, "loadend", move |_| drop(end.call0(&JsValue::NULL)));
    begin(&reader, file).map_err(|_| ReadError::Failed)?;
    let _ = JsFuture::from(ended).await;
    reader.result().ok().filter(|result| !result.is_null()).ok_or(ReadError::Failed)
}
