use super::page::{self, window};
use js_sys::{Array, Reflect};
use web_sys::{Blob, File, FilePropertyBag, ShareData};

/// Both the clipboard and the share sheet are absent without HTTPS.
fn navigator_has(name: &str) -> bool {
    Reflect::get(&window().navigator(), &name.into()).is_ok_and(|value| value.is_truthy())
}

/// Tells `then` whether the text reached the clipboard.
pub fn copy(text: &str, then: impl FnOnce(bool) + 'static) {
    if navigator_has("clipboard") {
        page::when_settled(window().navigator().clipboard().write_text(text), |done| then(done.is_some()));
    } else {
        then(false);
    }
}

pub fn has_share_sheet() -> bool {
    navigator_has("share")
}

pub fn open_share_sheet(text: &str) {
    let data = ShareData::new();
    data.set_text(text);
    open_share_sheet_with(&data);
}

/// Named contents as files for the share sheet, if it takes them. It refuses JSON, but not text.
pub fn text_files(contents: &[(String, Blob)]) -> Option<ShareData> {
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

pub fn open_share_sheet_with(data: &ShareData) {
    // It fails when the player closes the sheet, which needs no comment.
    page::when_settled(window().navigator().share_with_data(data), |_| {});
}
