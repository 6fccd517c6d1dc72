//! The browser's tables of letters. The archive's worker shares this file.

use js_sys::JsString;

pub fn fold_name(name: &str) -> String {
    // Through upper case, so that "ß" meets "SS" and "ς" meets "σ".
    JsString::from(name).normalize("NFKC").to_upper_case().to_lower_case().into()
}
