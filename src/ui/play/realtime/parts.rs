//! What a game builds its dashboard and its touch pad from.

use crate::ui::widgets::{Figure, LiveFigure};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GaugesProps {
    pub class: &'static str,
    pub figures: Vec<Figure>,
}

#[component]
pub fn Gauges(GaugesProps { class, figures }: &GaugesProps) -> Html {
    html! {
        <div class={*class}>
            for figure in figures {
                <div>
                    <span class="soft" aria-hidden="true">{figure.label}</span>
                    <LiveFigure label={figure.label} value={figure.value.clone()} />
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PadButtonProps {
    pub control: u8,
    pub label: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn PadButton(PadButtonProps { control, label, class, children }: &PadButtonProps) -> Html {
    html! {
        <button type="button" class={class.clone()} data-control={control.to_string()} aria-label={label} tabindex="-1">
            {children.clone()}
        </button>
    }
}
