//! The symbols of assets/art.svg.

use yew::prelude::*;
use yew_autoprops::autoprops;

/// Lines in the colour of the text.
#[autoprops]
#[component]
pub fn Icon(name: &'static str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#{name}")} /></svg> }
}

/// A drawing in colours of its own.
#[autoprops]
#[component]
pub fn Art(name: &'static str) -> Html {
    html! { <svg class="art" aria-hidden="true"><use href={format!("#{name}")} /></svg> }
}

#[component]
pub fn Bull() -> Html {
    html! { <svg class="bull" aria-hidden="true"><use href="#bull" /></svg> }
}
