//! What a game builds its dashboard and its touch pad from.

use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn Gauges(class: &'static str, figures: &Vec<Figure>) -> Html {
    html! {
        <div {class}>
            for figure in figures {
                <div>
                    <span class="soft" aria-hidden="true">{figure.label}</span>
                    <LiveFigure label={figure.label} value={figure.value.clone()} />
                </div>
            }
        </div>
    }
}

#[autoprops]
#[component]
pub fn PadButton(
    control: u8,
    label: &AttrValue,
    #[prop_or_default] class: &Classes,
    children: &Html,
) -> Html {
    html! {
        <button
            type="button"
            class={class.clone()}
            data-control={control.to_string()}
            aria-label={label}
            tabindex="-1"
        >
            {children.clone()}
        </button>
    }
}
