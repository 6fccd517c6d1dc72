use super::page::{self, window};
use crate::records::{Full, PREFIX, Storage};
use js_sys::{Object, Reflect};

impl Storage for web_sys::Storage {
    fn count(&self) -> usize {
        self.length().unwrap_or(0) as usize
    }

    fn read_all(&self, take: &mut dyn FnMut(&str, &str)) {
        // Quicker than `Object::entries`, and than sending each key back as text.
        for key in Object::keys::<wasm_bindgen::JsValue>(self).iter() {
            let value = Reflect::get(self, &key).ok().and_then(|value| value.as_string());
            if let (Some(key), Some(value)) = (key.as_string(), value) {
                take(&key, &value);
            }
        }
    }

    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).ok().flatten()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Full> {
        self.set_item(key, value).map_err(|_| Full)
    }

    fn remove(&mut self, key: &str) {
        let _ = self.remove_item(key);
    }
}

/// `None` where storage is denied.
pub fn local() -> Option<Box<dyn Storage>> {
    let storage = window().local_storage().ok()??;
    storage.get_item(PREFIX).ok()?;
    Some(Box::new(storage))
}

const TAB_VISIT: &str = "bullpen.sitting";

/// This tab's visit, which outlasts a reload.
pub fn tab_visit() -> Option<String> {
    window().session_storage().ok()??.get_item(TAB_VISIT).ok()?
}

pub fn set_tab_visit(visit: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(TAB_VISIT, visit);
    }
}

/// Asks the browser not to clear the records when space is short or the site goes unused.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    // Absent without HTTPS.
    if Reflect::has(&navigator, &"storage".into()) == Ok(true)
        && let Ok(request) = navigator.storage().persist()
    {
        page::when_settled(request, |_| {});
    }
}
