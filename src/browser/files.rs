use super::page::{self, document};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Blob, Event, HtmlElement, HtmlInputElement, Url};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    TooLarge,
    Failed,
}

pub type ReadResult = Result<Vec<u8>, ReadError>;

pub fn download(name: &str, bytes: &[u8]) -> Option<()> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link = document().create_element("a").ok()?;
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_into::<HtmlElement>().click();
    // Safari reads the address after the click has returned.
    Timeout::new(10_000, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}

/// Reads the file just chosen in a file input, unless it is larger than `limit` bytes.
pub fn read_chosen(change: &Event, limit: usize, then: impl FnOnce(ReadResult) + 'static) {
    let Some(input) = change.target().map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // Otherwise choosing the same file again would be no change.
    input.set_value("");
    if file.size() > limit as f64 {
        return then(Err(ReadError::TooLarge));
    }
    page::when_settled(file.array_buffer(), move |buffer| {
        then(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).ok_or(ReadError::Failed));
    });
}
