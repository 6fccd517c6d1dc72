//! The field, and the mouse, fingers and keys on it.

use super::{
    gestures,
    grid::Grid,
    layout::Step,
    looks::Look,
    state::{Action, EggsState, Gesture},
};
use crate::{
    browser::{input, page},
    ui::{
        play::{PlayAction, ScreenHandle},
        widgets::use_listeners,
    },
};
use std::cell::RefCell;
use web_sys::HtmlElement;
use yew::prelude::*;

/// Fills the returned element with the cells, and has the screen told what is done to them.
#[hook]
pub fn use_field(screen: &ScreenHandle<EggsState>, looks: Vec<Look>) -> NodeRef {
    let (node, grid) = (use_node_ref(), use_mut_ref(Grid::default));
    let state = screen.read();
    use_listeners(|| {
        let mut listeners = gestures::listen(screen.callback(Action::Gesture));
        let (screen, node, grid) = (screen.clone(), node.clone(), grid.clone());
        listeners.push(input::listen_to_keys(move |key| take_key(key, &screen, &node, &grid)));
        listeners
    });
    {
        let (node, grid, layout, cursor) = (node.clone(), grid.clone(), state.layout(), state.cursor);
        use_effect(move || {
            if let Some(host) = node.cast::<HtmlElement>() {
                let mut grid = grid.borrow_mut();
                let _ = grid.draw(&host, layout, &looks);
                grid.move_cursor(cursor);
            }
        });
    }
    use_effect_with((state.pointed_at(), node.clone()), move |(cell, node)| {
        if let Some(element) = cell.and_then(|cell| grid.borrow().element(cell).cloned()) {
            page::reveal(&element);
            if has_focus(node) {
                let _ = element.focus();
            }
        }
    });
    node
}

fn has_focus(field: &NodeRef) -> bool {
    field.cast().is_some_and(|field| page::is_focus_within(&field))
}

fn take_key(key: &KeyboardEvent, screen: &ScreenHandle<EggsState>, field: &NodeRef, grid: &RefCell<Grid>) {
    let (name, cursor) = (key.key(), screen.read().cursor);
    if let Some(step) = Step::of_key(&name).filter(|_| !input::is_in_field(key)) {
        key.prevent_default();
        // The first press only brings the focus to the field.
        if has_focus(field) {
            screen.dispatch(Action::Step(step));
        }
        if let Some(element) = grid.borrow().element(screen.read().cursor) {
            let _ = element.focus();
        }
        return;
    }
    let action = match name.as_str() {
        _ if key.repeat() => return,
        "h" | "H" => Action::Hint,
        "F2" => Action::Play(PlayAction::NewGame),
        _ if input::is_on_control(key) => return,
        _ if key.code() == "KeyF" => Action::Gesture(Gesture::Flag(cursor)),
        "Enter" | " " => Action::Gesture(Gesture::Use(cursor)),
        _ => return,
    };
    key.prevent_default();
    screen.dispatch(action);
}
