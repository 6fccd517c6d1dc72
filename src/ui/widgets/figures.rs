use yew::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub label: &'static str,
    pub value: String,
}

impl Figure {
    pub fn new(label: &'static str, value: String) -> Figure {
        Figure { label, value }
    }
}

#[derive(PartialEq, Properties)]
pub struct FiguresProps {
    pub figures: Vec<Figure>,
}

#[component]
pub fn Figures(FiguresProps { figures }: &FiguresProps) -> Html {
    html! {
        <dl class="figures">
            for figure in figures {
                <div><dt>{figure.label}</dt><dd>{&figure.value}</dd></div>
            }
        </dl>
    }
}

#[derive(PartialEq, Properties)]
pub struct LiveFigureProps {
    pub label: &'static str,
    pub value: AttrValue,
    #[prop_or_default]
    pub class: Classes,
}

/// A figure that changes during play. It is there to be looked up, not announced.
#[component]
pub fn LiveFigure(LiveFigureProps { label, value, class }: &LiveFigureProps) -> Html {
    html! { <output class={class.clone()} role="timer" aria-live="off" aria-label={*label}>{value}</output> }
}

#[derive(PartialEq, Properties)]
pub struct BarProps {
    pub part: u32,
    pub whole: u32,
}

/// An SVG, since the security policy forbids inline styles.
#[component]
pub fn Bar(&BarProps { part, whole }: &BarProps) -> Html {
    let percent = (u64::from(part) * 100).div_ceil(whole.max(1).into());
    html! {
        <svg class="bar" aria-hidden="true"><rect width={format!("{percent}%")} height="100%" rx="5" /></svg>
    }
}
