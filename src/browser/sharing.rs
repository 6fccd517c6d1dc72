use super::page::{self, navigator_has, window};
use js_sys::{Array, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, DomException, File, FilePropertyBag, ShareData};

/// Android's clipboard takes a megabyte, at two bytes a character, and drops more without a word.
pub const MAX_COPIED_CHARS: usize = 450_000;
/// Chromium refuses more, although `canShare` says yes.
const MAX_SHARED_BYTES: f64 = 50.0 * 1024.0 * 1024.0;

/// Tells `then` whether the text reached the clipboard. Like the share sheet, that is absent without HTTPS.
pub fn copy(text: &str, then: impl FnOnce(bool) + 'static) {
    if navigator_has("clipboard") && text.len() <= MAX_COPIED_CHARS {
        page::when_settled(window().navigator().clipboard().write_text(text), |done| then(done.is_some()));
    } else {
        then(false);
    }
}

pub fn has_share_sheet() -> bool {
    navigator_has("share")
}

/// Some apps take only the text, and some refuse one that comes without a `url`.
pub fn text_to_share(text: &str, link: Option<&str>) -> ShareData {
    let data = ShareData::new();
    data.set_text(text);
    if let Some(link) = link {
        data.set_url(link);
    }
    data
}

/// Named contents as files for the share sheet, if it takes them. It refuses JSON, but not text.
pub fn text_files(contents: &[(String, Blob)]) -> Option<ShareData> {
    if contents.iter().map(|(_, content)| content.size()).sum::<f64>() > MAX_SHARED_BYTES {
        return None;
    }
    let (options, files, data) = (FilePropertyBag::new(), Array::new(), ShareData::new());
    options.set_type("text/plain");
    for (name, content) in contents {
        let file =
            File::new_with_blob_sequence_and_options(&Array::of1(content), &format!("{name}.txt"), &options);
        files.push(&file.ok()?.into());
    }
    Reflect::set(&data, &"files".into(), &files).ok()?;
    (navigator_has("canShare") && window().navigator().can_share_with_data(&data)).then_some(data)
}

/// Tells `then` whether the sheet has refused. A player who closes it needs no comment.
pub fn open_share_sheet(data: &ShareData, then: impl FnOnce(bool) + 'static) {
    let sharing = JsFuture::from(window().navigator().share_with_data(data));
    spawn_local(async move {
        let error = sharing.await.err();
        then(error.is_some_and(|error| error.unchecked_into::<DomException>().name() != "AbortError"));
    });
}
