//! The canvas with the text that lies over it, and the touch pad's buttons.

use crate::{
    text::common,
    ui::widgets::{Figure, LiveFigure},
};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct StageContent {
    pub canvas: NodeRef,
    pub captions: Vec<&'static str>,
    pub figures: Vec<Figure>,
    pub banner: String,
    pub hint: Option<String>,
}

#[derive(PartialEq, Properties)]
pub struct StageProps {
    pub title: &'static str,
    pub content: StageContent,
}

#[component]
pub fn Stage(StageProps { title, content }: &StageProps) -> Html {
    html! {
        <div class="stage">
            <canvas ref={&content.canvas} role="img" aria-label={*title} tabindex="-1" />
            <div class="captions">
                for caption in &content.captions {
                    <span class="soft">{*caption}</span>
                }
            </div>
            <div class="readout">
                for figure in &content.figures {
                    <div>
                        <span class="soft" aria-hidden="true">{figure.label}</span>
                        <LiveFigure label={figure.label} value={figure.value.clone()} />
                    </div>
                }
            </div>
            <p class="banner" role="status">{&content.banner}</p>
            if let Some(hint) = &content.hint {
                <section class="whisper" aria-label={common::coach()}><p role="status">{hint}</p></section>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PadButtonProps {
    pub control: u8,
    pub label: &'static str,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn PadButton(PadButtonProps { control, label, class, children }: &PadButtonProps) -> Html {
    html! {
        <button type="button" class={class.clone()} data-control={control.to_string()} aria-label={*label} tabindex="-1">
            {children.clone()}
        </button>
    }
}
