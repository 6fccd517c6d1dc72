use super::{buttons::Icon, hooks::focus};
use crate::{browser::page, text::common};
use yew::prelude::*;

const PRODUCT: &str = "Bullpen";

#[derive(PartialEq, Properties)]
pub struct ScreenTitleProps {
    #[prop_or(PRODUCT)]
    pub title: &'static str,
}

/// A screen's heading. It names the tab, and takes the focus unless a control of the screen has.
#[component]
pub fn ScreenTitle(&ScreenTitleProps { title }: &ScreenTitleProps) -> Html {
    let node = use_node_ref();
    use_effect_with((title, node.clone()), |(title, node)| {
        page::document().set_title(&if *title == PRODUCT {
            PRODUCT.into()
        } else {
            format!("{title} · {PRODUCT}")
        });
        if page::is_focus_nowhere() {
            focus(node);
        }
    });
    html! { <h1 ref={node} tabindex="-1">{title}</h1> }
}

#[derive(PartialEq, Properties)]
pub struct ScreenHeaderProps {
    pub title: &'static str,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ScreenHeader(ScreenHeaderProps { title, children }: &ScreenHeaderProps) -> Html {
    html! {
        <header>
            <a class="button round quiet" href="#/" aria-label={common::back_to_menu()}><Icon name="back" /></a>
            <ScreenTitle title={*title} />
            {children.clone()}
        </header>
    }
}
