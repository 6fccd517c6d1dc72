//! Downloading the export, and other ways out for it: some browsers inside apps download nothing.

use crate::browser::{files, sharing};
use crate::ui::play::{Exported, Records, ShareBox};
use crate::ui::prelude::*;
use crate::ui::shell::task::{OnProgress, Setback, TaskResult};
use web_sys::Blob;

#[derive(Clone, PartialEq)]
pub struct ExportFiles {
    /// With their names, which have no ending yet.
    files: Vec<(String, Blob)>,
    /// Read beforehand, since a browser copies only straight after a tap.
    text: Option<AttrValue>,
}

pub async fn export(
    records: Records,
    on_progress: OnProgress,
    on_files: Callback<ExportFiles>,
) -> TaskResult {
    let Exported { files, is_whole } = records.export(on_progress).await?;
    let (stem, count) = (format!("bullpen-{}", records.read().host.today()), files.len());
    let text = match files.as_slice() {
        [only] => files::read_text(only, sharing::MAX_COPIED_CHARS).await.ok().map(Into::into),
        _ => None,
    };
    let name = |number| if count == 1 { stem.clone() } else { format!("{stem}-{number}") };
    let files: Vec<_> = (1..).map(name).zip(files).collect();
    for (name, file) in &files {
        files::download(&format!("{name}.json"), file);
    }
    on_files.emit(ExportFiles { files, text });
    match count {
        _ if !is_whole => Err(Setback { message: common::exported_in_part().into(), may_pass: true }),
        1 => Ok(common::exported(format!("{stem}.json"))),
        _ => Ok(common::exported_files(count)),
    }
}

#[autoprops]
#[component]
pub fn OtherWaysOut(export: &ExportFiles, on_copied: &Callback<()>) -> Html {
    let ExportFiles { files, text } = export;
    let (cannot_copy, node) = (use_state(|| false), use_reveal());
    let to_copy = if *cannot_copy { None } else { text.clone() };
    let copy = to_copy.map(|text| {
        let (cannot_copy, on_copied) = (cannot_copy.setter(), on_copied.clone());
        move |()| {
            let (cannot_copy, on_copied) = (cannot_copy.clone(), on_copied.clone());
            sharing::copy(
                &text,
                move |has_worked| if has_worked { on_copied.emit(()) } else { cannot_copy.set(true) },
            );
        }
    });
    let is_refused = use_state(|| false);
    let send = sharing::text_files(files).map(|files| {
        let is_refused = setter(&is_refused);
        move |()| {
            let is_refused = is_refused.clone();
            sharing::open_share_sheet(&files, move |refused| is_refused.emit(refused));
        }
    });
    html! {
        <div class="stack" ref={node} hidden={text.is_none() && send.is_none()}>
            <p class="soft">{if text.is_some() { common::no_download() } else { common::no_download_send() }}</p>
            <div class="actions">
                if let Some(on_press) = copy {
                    <Button label={common::copy()} {on_press} />
                }
                if let Some(on_press) = send {
                    <Button label={common::send()} {on_press} />
                }
            </div>
            if *is_refused {
                <Alert message={common::send_file_failed()} />
            }
            if let Some(text) = text && *cannot_copy {
                <ShareBox label={common::copy_this_by_hand()} {text} />
            }
        </div>
    }
}
