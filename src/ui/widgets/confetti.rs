use yew::prelude::*;

/// A short shower over the page. The styles give each piece its path.
#[component]
pub fn Confetti() -> Html {
    html! { <div class="confetti" aria-hidden="true">for _ in 0..24 { <i /> }</div> }
}
