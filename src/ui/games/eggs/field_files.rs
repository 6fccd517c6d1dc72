//! Fields in the MBF format, as files or as hexadecimal text.

use super::words;
use crate::browser::files::{self, ReadError};
use crate::rules::eggs::{Field, mbf};
use crate::text::eggs;
use crate::ui::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

#[autoprops]
#[component]
pub fn FieldFiles(
    on_import: &Callback<Field>,
    /// `None` while the file would give a counted game away.
    on_export: &Option<Callback<()>>,
) -> Html {
    let (pasted, refusal) = (use_state(String::new), use_state(|| None::<String>));
    let revealed = use_reveal();
    let take = {
        let (on_import, refusal) = (on_import.clone(), refusal.setter());
        Callback::from(move |read: Result<Field, String>| match read {
            Ok(field) => on_import.emit(field),
            Err(message) => refusal.set(Some(message)),
        })
    };
    let text = (*pasted).clone();
    let on_submit = take.reform(move |()| read_pasted(&text));
    let on_choose = move |file: File| {
        let take = take.clone();
        spawn_local(async move { take.emit(read_file(&file).await) });
    };
    html! {
        <>
            <h3>{eggs::field_files()}</h3>
            <div class="actions">
                <FileButton label={eggs::import()} {on_choose} />
                if let Some(on_press) = on_export {
                    <Button label={eggs::export()} {on_press} />
                }
            </div>
            <Form class="actions" {on_submit}>
                <TextField id="mbf" label={eggs::mbf_text()} value={(*pasted).clone()} on_change={setter(&pasted)} />
                <button>{eggs::open_field()}</button>
            </Form>
            if let Some(message) = (*refusal).clone() {
                <div ref={revealed}><Alert {message} /></div>
            }
        </>
    }
}

fn read_pasted(text: &str) -> Result<Field, String> {
    if text.len() > mbf::MAX_BYTES {
        return Err(eggs::mbf_length().into());
    }
    let bytes = mbf::from_hexadecimal(text).ok_or(eggs::not_hexadecimal())?;
    mbf::read(&bytes).map_err(words::mbf_error)
}

async fn read_file(file: &File) -> Result<Field, String> {
    let cause = |error| match error {
        ReadError::TooLarge => eggs::mbf_length(),
        ReadError::Failed => common::file_unreadable(),
    };
    let text = files::read_text(file, mbf::MAX_BYTES).await.map_err(cause)?;
    let bytes = match mbf::from_hexadecimal(&text) {
        Some(bytes) => bytes,
        None => files::read_bytes(file, mbf::MAX_BYTES).await.map_err(cause)?,
    };
    mbf::read(&bytes).map_err(words::mbf_error)
}
