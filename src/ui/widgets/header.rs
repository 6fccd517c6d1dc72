use super::art::Icon;
use super::hooks::focus;
use crate::browser::{self, page};
use crate::text::common;
use yew::prelude::*;
use yew_autoprops::autoprops;

const PRODUCT: &str = "Bullpen";

/// A screen's heading. It names the tab, and takes the focus unless a control of the screen has.
#[autoprops]
#[component]
pub fn ScreenTitle(#[prop_or(PRODUCT)] title: &'static str) -> Html {
    let node = use_node_ref();
    use_effect_with((title, node.clone()), |(title, node)| {
        page::document().set_title(&if *title == PRODUCT {
            PRODUCT.into()
        } else {
            format!("{title} · {PRODUCT}")
        });
        if browser::focus::is_nowhere() {
            focus(node);
        }
    });
    html! { <h1 ref={node} tabindex="-1">{title}</h1> }
}

#[autoprops]
#[component]
pub fn ScreenHeader(title: &'static str, #[prop_or_default] children: &Html) -> Html {
    html! {
        <header>
            <a class="button round quiet" href="#/" aria-label={common::back_to_menu()}>
                <Icon name="back" />
            </a>
            <ScreenTitle {title} />
            {children.clone()}
        </header>
    }
}
