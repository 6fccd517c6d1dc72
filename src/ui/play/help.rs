//! How to play: a few pictures with a sentence each, and the rest under "More".

use crate::ui::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Help {
    /// For any one device, 70 words at most.
    pub steps: Vec<HelpStep>,
    pub more: Html,
    /// The address of the game's lessons.
    pub lessons: Option<String>,
}

#[derive(Clone, PartialEq)]
pub struct HelpStep {
    picture: Html,
    text: String,
    /// The class of the only kind of device that it is for.
    device: Option<&'static str>,
}

impl HelpStep {
    pub fn new(picture: Html, text: impl Into<String>) -> HelpStep {
        HelpStep { picture, text: text.into(), device: None }
    }

    pub fn picture_only(picture: Html) -> HelpStep {
        HelpStep::new(picture, "")
    }

    pub fn with_art(name: &'static str, text: impl Into<String>) -> HelpStep {
        HelpStep::new(html! { <Art {name} /> }, text)
    }

    pub fn with_icon(name: &'static str, text: impl Into<String>) -> HelpStep {
        HelpStep::new(html! { <span class="emblem"><Icon {name} /></span> }, text)
    }

    pub fn by_touch(text: impl Into<String>) -> HelpStep {
        HelpStep { device: Some("by-touch"), ..HelpStep::with_icon("finger", text) }
    }

    /// For a device with a mouse and keys.
    pub fn at_desk(icon: &'static str, text: impl Into<String>) -> HelpStep {
        HelpStep { device: Some("by-mouse"), ..HelpStep::with_icon(icon, text) }
    }
}

#[autoprops]
#[component]
pub fn HelpDialog(help: &Help, on_close: &Callback<()>) -> Html {
    html! {
        <Dialog title={common::how_to_play()} {on_close}>
            <ul class="help">
                for step in &help.steps {
                    <li class={step.device}>
                        if step.text.is_empty() {
                            {step.picture.clone()}
                        } else {
                            <div class="picture">{step.picture.clone()}</div><p>{&step.text}</p>
                        }
                    </li>
                }
            </ul>
            <SecondTiers tiers={vec![(common::more(), help.more.clone())]}>
                if let Some(hash) = help.lessons.clone() {
                    <a class="onward" href={hash}>{common::learn()}<Icon name="next" /></a>
                }
            </SecondTiers>
        </Dialog>
    }
}
