use crate::browser::page;
use gloo_events::EventListener;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

pub fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

pub fn reveal(node: &NodeRef) {
    if let Some(element) = node.cast::<Element>() {
        page::reveal(&element);
    }
}

/// The returned element takes the focus as it appears, and again whenever `occasion` changes.
#[hook]
pub fn use_focus<T: PartialEq + 'static>(occasion: T) -> NodeRef {
    let node = use_node_ref();
    use_effect_with((node.clone(), occasion), |(node, _)| focus(node));
    node
}

/// The returned element is scrolled into view after every render, and when the window changes size.
#[hook]
pub fn use_reveal() -> NodeRef {
    let node = use_node_ref();
    use_revealing(&node);
    node
}

/// The same for an element that is given.
#[hook]
pub fn use_revealing(node: &NodeRef) {
    let revealed = node.clone();
    let reveal = move || reveal(&revealed);
    use_effect(reveal.clone());
    use_listeners(|| vec![page::listen("resize", move |_| reveal())]);
}

/// Listens for as long as the component lasts, from its first render on: on a slow device an effect
/// would come after the player's first keys.
#[hook]
pub fn use_listeners<F: FnOnce() -> Vec<EventListener>>(listen: F) {
    use_memo((), |_| listen());
}

/// Lets a field change one piece of state.
pub fn setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let setter = state.setter();
    Callback::from(move |value| setter.set(value))
}
