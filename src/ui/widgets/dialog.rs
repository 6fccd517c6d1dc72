use super::buttons::IconButton;
use crate::browser::focus::Whereabouts;
use crate::text::common;
use gloo_timers::callback::Timeout;
use web_sys::HtmlDialogElement;
use yew::prelude::*;
use yew_autoprops::autoprops;

/// A modal dialog, open for as long as it is rendered.
#[autoprops]
#[component]
pub fn Dialog(
    title: &AttrValue,
    on_close: &Callback<()>,
    #[prop_or_default] class: &Option<AttrValue>,
    children: &Html,
) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        let opener = Whereabouts::now();
        if let Some(dialog) = &dialog {
            let _ = dialog.show_modal();
        }
        // Closing, unlike removal, returns the focus to where it was.
        move || {
            if let Some(dialog) = dialog {
                dialog.close();
            }
            // What the dialog did may take its opener away in the same render.
            Timeout::new(0, move || opener.recover()).forget();
        }
    });
    // The close button comes last, so that focus starts on the dialog's own first control.
    html! {
        <dialog ref={node} class={class.clone()} aria-label={title} onclose={on_close.reform(drop)}>
            <h2>{title}</h2>
            <div class="stack">{children.clone()}</div>
            <IconButton icon="close" label={common::close()} on_press={on_close} />
        </dialog>
    }
}

#[autoprops]
#[component]
pub fn Confirm(
    question: &AttrValue,
    consequence: &AttrValue,
    yes: &AttrValue,
    #[prop_or(common::cancel().into())] no: &AttrValue,
    on_yes: &Callback<()>,
    on_no: &Callback<()>,
) -> Html {
    html! {
        <Dialog title={question} on_close={on_no}>
            <p>{consequence}</p>
            <div class="actions">
                <button type="button" onclick={on_no.reform(drop)}>{no}</button>
                <button type="button" class="primary" onclick={on_yes.reform(drop)}>{yes}</button>
            </div>
        </Dialog>
    }
}
