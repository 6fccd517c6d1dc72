use yew::prelude::*;
use yew_autoprops::autoprops;

/// A short shower over the page. The styles give each piece its path.
#[autoprops]
#[component]
pub fn Confetti(is_falling: bool) -> Html {
    html! { <div class="confetti" aria-hidden="true" hidden={!is_falling}>for _ in 0..24 { <i /> }</div> }
}
