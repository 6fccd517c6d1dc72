use crate::text::format;
use yew::prelude::*;
use yew_autoprops::autoprops;

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub label: &'static str,
    pub value: String,
}

impl Figure {
    pub fn new(label: &'static str, value: String) -> Figure {
        Figure { label, value }
    }

    pub fn count(label: &'static str, count: u32) -> Figure {
        Figure::new(label, format::whole(count))
    }
}

#[autoprops]
#[component]
pub fn Figures(figures: &Vec<Figure>) -> Html {
    html! {
        <dl class="figures">
            for figure in figures {
                <div><dt>{figure.label}</dt><dd>{&figure.value}</dd></div>
            }
        </dl>
    }
}

/// A figure that changes during play. It is there to be looked up, not announced.
#[autoprops]
#[component]
pub fn LiveFigure(label: &'static str, value: &AttrValue, #[prop_or_default] class: &Classes) -> Html {
    html! { <output class={class.clone()} role="timer" aria-live="off" aria-label={label}>{value}</output> }
}

/// An SVG, since the security policy forbids inline styles.
#[autoprops]
#[component]
pub fn Bar(part: u32, whole: u32) -> Html {
    let percent = (u64::from(part) * 100).div_ceil(whole.max(1).into());
    html! {
        <svg class="bar" aria-hidden="true"><rect width={format!("{percent}%")} height="100%" rx="5" /></svg>
    }
}
