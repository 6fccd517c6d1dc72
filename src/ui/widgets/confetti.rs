use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ConfettiProps {
    pub is_falling: bool,
}

/// A short shower over the page. The styles give each piece its path.
#[component]
pub fn Confetti(&ConfettiProps { is_falling }: &ConfettiProps) -> Html {
    html! { <div class="confetti" aria-hidden="true" hidden={!is_falling}>for _ in 0..24 { <i /> }</div> }
}
