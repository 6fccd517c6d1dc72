use super::buttons::IconButton;
use crate::text::common;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub class: Option<AttrValue>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is rendered.
#[component]
pub fn Dialog(DialogProps { title, on_close, class, children }: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            let _ = dialog.show_modal();
        }
        // Closing, unlike removal, returns the focus to where it was.
        move || {
            if let Some(dialog) = dialog {
                dialog.close();
            }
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

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub question: AttrValue,
    pub consequence: AttrValue,
    pub yes: AttrValue,
    #[prop_or(common::cancel().into())]
    pub no: AttrValue,
    pub on_yes: Callback<()>,
    pub on_no: Callback<()>,
}

#[component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    html! {
        <Dialog title={&props.question} on_close={&props.on_no}>
            <p>{&props.consequence}</p>
            <div class="actions">
                <button type="button" onclick={props.on_no.reform(drop)}>{&props.no}</button>
                <button type="button" class="primary" onclick={props.on_yes.reform(drop)}>{&props.yes}</button>
            </div>
        </Dialog>
    }
}
