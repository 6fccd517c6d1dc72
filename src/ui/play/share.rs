//! Text to pass on. It is always shown, so it can be copied by hand where nothing else works.

use crate::browser::{page, sharing};
use crate::ui::prelude::*;
use web_sys::HtmlTextAreaElement;

#[autoprops]
#[component]
pub fn ShareBox(
    label: &'static str,
    text: &AttrValue,
    /// The one that the text holds.
    #[prop_or_default]
    link: &Option<String>,
    /// Whether sending it is the dialog's main action.
    #[prop_or_default]
    is_primary: bool,
    /// Stands between the text and its buttons.
    #[prop_or_default]
    children: &Html,
) -> Html {
    let area = use_node_ref();
    // A new value leaves the caret at its end, and the focus would scroll there.
    use_effect_with((area.clone(), text.clone()), |(area, _)| {
        if let Some(area) = area.cast::<HtmlTextAreaElement>() {
            let _ = area.set_selection_range(0, 0);
        }
    });
    let (is_copied, is_refused) = (use_state(|| None), use_state(|| false));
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
        let (text, link, is_refused) = (text.clone(), link.clone(), setter(&is_refused));
        move |_| {
            let is_refused = is_refused.clone();
            sharing::open_share_sheet(&sharing::text_to_share(&text, link.as_deref()), move |refused| {
                is_refused.emit(refused)
            });
        }
    };
    let (rows, can_send) = ((text.split('\n').count() + 2).min(10), sharing::has_share_sheet());
    html! {
        <div class="stack">
            <label class={classes!("field", (!is_primary).then_some("minor"))}>
                <span>{label}</span>
                <textarea ref={area} readonly=true rows={rows.to_string()} value={text} />
            </label>
            {children.clone()}
            <div class="actions">
                <button type="button" class={(is_primary && !can_send).then_some("primary")} onclick={copy}>
                    {common::copy()}
                </button>
                if can_send {
                    <button type="button" class={is_primary.then_some("primary")} onclick={send}>
                        {common::send()}
                    </button>
                }
            </div>
            <p class="soft" role="status">{(*is_copied == Some(true)).then(common::copied)}</p>
            if *is_copied == Some(false) {
                <Alert message={common::copy_by_hand()} />
            } else if *is_refused && is_copied.is_none() {
                <Alert message={common::send_failed()} />
            }
        </div>
    }
}

#[autoprops]
#[component]
pub fn LinkDialog(
    label: &'static str,
    hash: &String,
    on_close: &Callback<()>,
    /// Says what the link holds.
    #[prop_or_default]
    children: &Html,
) -> Html {
    let link = page::full_address(hash);
    html! {
        <Dialog title={common::share()} {on_close}>
            {children.clone()}
            <ShareBox {label} text={link.clone()} {link} is_primary=true />
        </Dialog>
    }
}
