use crate::browser::files;
use web_sys::File;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct IconProps {
    /// A symbol of assets/art.svg.
    pub name: &'static str,
}

#[component]
pub fn Icon(IconProps { name }: &IconProps) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#{name}")} /></svg> }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub on_press: Callback<()>,
    /// Its name for a screen reader, where the label does not say enough.
    #[prop_or_default]
    pub spoken: Option<AttrValue>,
    #[prop_or_default]
    pub class: Option<AttrValue>,
}

#[component]
pub fn Button(ButtonProps { label, on_press, spoken, class }: &ButtonProps) -> Html {
    html! { <button type="button" class={class.clone()} aria-label={spoken.clone()} onclick={on_press.reform(drop)}>{label}</button> }
}

#[derive(PartialEq, Properties)]
pub struct IconButtonProps {
    pub icon: &'static str,
    pub label: AttrValue,
    pub on_press: Callback<()>,
    #[prop_or_default]
    pub node: NodeRef,
}

#[component]
pub fn IconButton(IconButtonProps { icon, label, on_press, node }: &IconButtonProps) -> Html {
    html! {
        <button type="button" class="round" ref={node} aria-label={label} title={label} onclick={on_press.reform(drop)}>
            <Icon name={*icon} />
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct ToggleProps {
    pub label: AttrValue,
    pub is_on: bool,
    pub on_press: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn Toggle(ToggleProps { label, is_on, on_press, class }: &ToggleProps) -> Html {
    html! {
        <button type="button" class={class.clone()} aria-pressed={is_on.to_string()} onclick={on_press.reform(drop)}>
            {label}
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct ToggleRowProps {
    pub label: AttrValue,
    pub children: Html,
}

/// Toggles of which one is on.
#[component]
pub fn ToggleRow(ToggleRowProps { label, children }: &ToggleRowProps) -> Html {
    html! {
        <div class="field">
            <span>{label}</span>
            <div class="choice" role="group" aria-label={label}>{children.clone()}</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct FileButtonProps {
    pub label: AttrValue,
    pub on_choose: Callback<File>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn FileButton(&FileButtonProps { ref label, ref on_choose, disabled }: &FileButtonProps) -> Html {
    let on_choose = on_choose.clone();
    let onchange = move |event: Event| {
        if let Some(file) = files::chosen(&event) {
            on_choose.emit(file);
        }
    };
    html! { <label class={classes!("button", disabled.then_some("disabled"))}>{label}<input type="file" class="unseen" {disabled} {onchange} /></label> }
}
