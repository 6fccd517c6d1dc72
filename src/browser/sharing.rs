use super::page::{self, window};
use js_sys::Reflect;
use web_sys::ShareData;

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
    // It fails when the player closes the sheet, which needs no comment.
    page::when_settled(window().navigator().share_with_data(&data), |_| {});
}
