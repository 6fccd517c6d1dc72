use super::art::Icon;
use crate::browser::files;
use web_sys::File;
use yew::prelude::*;
use yew_autoprops::autoprops;

#[autoprops]
#[component]
pub fn Button(
    label: &AttrValue,
    on_press: &Callback<()>,
    /// Its name for a screen reader, where the label does not say enough.
    #[prop_or_default]
    spoken: &Option<AttrValue>,
    #[prop_or_default] class: &Option<AttrValue>,
) -> Html {
    html! {
        <button
            type="button"
            class={class.clone()}
            aria-label={spoken.clone()}
            onclick={on_press.reform(drop)}
        >
            {label}
        </button>
    }
}

#[autoprops]
#[component]
pub fn IconButton(
    icon: &'static str,
    label: &AttrValue,
    on_press: &Callback<()>,
    #[prop_or_default] node: &NodeRef,
) -> Html {
    html! {
        <button
            type="button"
            class="round"
            ref={node}
            aria-label={label}
            title={label}
            onclick={on_press.reform(drop)}
        >
            <Icon name={icon} />
        </button>
    }
}

#[autoprops]
#[component]
pub fn Toggle(
    label: &AttrValue,
    is_on: bool,
    on_press: &Callback<()>,
    #[prop_or_default] class: &Classes,
) -> Html {
    html! {
        <button
            type="button"
            class={class.clone()}
            aria-pressed={is_on.to_string()}
            onclick={on_press.reform(drop)}
        >
            {label}
        </button>
    }
}

/// Toggles of which one is on.
#[autoprops]
#[component]
pub fn ToggleRow(label: &AttrValue, children: &Html) -> Html {
    html! {
        <div class="field">
            <span>{label}</span>
            <div class="choice" role="group" aria-label={label}>{children.clone()}</div>
        </div>
    }
}

/// While it is busy it takes no file, but keeps the focus, which a disabled control would lose.
#[autoprops]
#[component]
pub fn FileButton(label: &AttrValue, on_choose: &Callback<File>, #[prop_or_default] is_busy: bool) -> Html {
    let on_choose = on_choose.clone();
    let onchange = move |event: Event| {
        if let Some(file) = files::chosen(&event) {
            on_choose.emit(file);
        }
    };
    let onclick = move |event: MouseEvent| {
        if is_busy {
            event.prevent_default();
        }
    };
    html! {
        <label class={classes!("button", is_busy.then_some("busy"))}>
            {label}
            <input type="file" class="unseen" aria-disabled={is_busy.to_string()} {onclick} {onchange} />
        </label>
    }
}
