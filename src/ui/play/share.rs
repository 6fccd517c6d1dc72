//! Text to pass on. It is always shown, so it can be copied by hand where nothing else works.

use crate::{
    browser::{page, sharing},
    text::common,
    ui::widgets::{Alert, Dialog},
};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ShareBoxProps {
    pub label: &'static str,
    pub text: AttrValue,
}

#[component]
pub fn ShareBox(ShareBoxProps { label, text }: &ShareBoxProps) -> Html {
    let area = use_node_ref();
    let is_copied = use_state(|| None);
    let copy = {
        let (area, is_copied, text) = (area.clone(), is_copied.clone(), text.clone());
        move |_| {
            let (area, is_copied) = (area.cast::<HtmlTextAreaElement>(), is_copied.clone());
            sharing::copy(&text, move |has_worked| {
                is_copied.set(Some(has_worked));
                if !has_worked && let Some(area) = area {
                    let _ = area.focus();
                    area.select();
                }
            });
        }
    };
    let send = {
        let text = text.clone();
        move |_| sharing::open_share_sheet(&text)
    };
    let rows = (text.split('\n').count() + 1).min(7);
    html! {
        <div class="stack">
            <label class="field">
                <span>{*label}</span>
                <textarea ref={area} readonly=true rows={rows.to_string()} value={text} />
            </label>
            <div class="actions">
                <button type="button" onclick={copy}>{common::copy()}</button>
                if sharing::has_share_sheet() {
                    <button type="button" onclick={send}>{common::send()}</button>
                }
            </div>
            <p class="soft" role="status">{(*is_copied == Some(true)).then(common::copied)}</p>
            if *is_copied == Some(false) {
                <Alert message={common::copy_by_hand()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct LinkDialogProps {
    pub label: &'static str,
    pub hash: String,
    pub on_close: Callback<()>,
}

#[component]
pub fn LinkDialog(LinkDialogProps { label, hash, on_close }: &LinkDialogProps) -> Html {
    html! {
        <Dialog title={common::share()} {on_close}>
            <ShareBox label={*label} text={page::full_address(hash)} />
        </Dialog>
    }
}
