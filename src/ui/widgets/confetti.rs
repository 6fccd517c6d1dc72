use yew::prelude::*;
use yew_autoprops::autoprops;

/// A short shower over the page. The styles give each piece its path.
#[autoprops]
#[component]
pub fn Confetti(pieces: usize) -> Html {
    html! { <div class="confetti" aria-hidden="true" hidden={pieces == 0}>for _ in 0..pieces { <i /> }</div> }
}
