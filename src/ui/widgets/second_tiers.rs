use super::art::Icon;
use super::hooks::setter;
use crate::browser::page;
use web_sys::Element;
use yew::prelude::*;
use yew_autoprops::autoprops;

/// Buttons such as "More" and "Options", each of which opens what a beginner does not need.
#[autoprops]
#[component]
pub fn SecondTiers(
    /// Each with its button's label.
    tiers: &Vec<(&'static str, Html)>,
    /// What shares the buttons' row.
    #[prop_or_default]
    children: &Html,
) -> Html {
    let (open, node) = (use_state(|| None), use_node_ref());
    use_effect_with((*open, node.clone()), |(open, node)| {
        if let (Some(_), Some(element)) = (open, node.cast::<Element>()) {
            page::reveal(&element);
        }
    });
    let button = |(place, (label, _)): (usize, &(&'static str, Html))| {
        let is_open = *open == Some(place);
        let onclick = setter(&open).reform(move |_| (!is_open).then_some(place));
        html! {
            <button type="button" class="quiet" aria-expanded={is_open.to_string()} {onclick}>
                {*label}<Icon name="more" />
            </button>
        }
    };
    html! {
        <div class="second-tiers" ref={node}>
            <div class="tier-buttons">{for tiers.iter().enumerate().map(button)}{children.clone()}</div>
            if let Some((label, content)) = open.and_then(|place| tiers.get(place)) {
                <div class="stack" key={*label}>{content.clone()}</div>
            }
        </div>
    }
}
