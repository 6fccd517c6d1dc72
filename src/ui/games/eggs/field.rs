//! The field, and the mouse, fingers and keys on it.

use super::{
    grid::{Grid, cell_of},
    layout::Step,
    looks::Look,
    state::{Action, EggsState},
};
use crate::{
    browser::{
        input::{
            self, Focus, Key,
            cells::{self, Gesture},
            pinch,
        },
        page,
    },
    ui::{
        play::{PlayAction, ScreenHandle},
        widgets::use_listeners,
    },
};
use gloo_timers::callback::Timeout;
use std::{cell::RefCell, rc::Rc};
use web_sys::HtmlElement;
use yew::prelude::*;

/// Between two parts of a field, so that the browser lays out each by itself.
const FRAME_MILLIS: u32 = 16;

/// Fills the returned element with the cells, and has the screen told what is done to them.
#[hook]
pub fn use_field(screen: &ScreenHandle<EggsState>, looks: Vec<Look>) -> NodeRef {
    let (node, grid) = (use_node_ref(), use_mut_ref(Grid::default));
    let state = screen.read();
    use_listeners(|| {
        let on_gesture = screen.callback(Action::Gesture);
        let (reader, on_zoom) = (screen.clone(), screen.callback(Action::Zoom));
        let hold_millis = move || reader.read().comfort.hold_millis;
        let mut listeners = cells::listen(cell_of, hold_millis, move |gesture| on_gesture.emit(gesture));
        listeners.extend(pinch::listen(".board", move |steps| on_zoom.emit(steps)));
        let (screen, node, grid) = (screen.clone(), node.clone(), grid.clone());
        listeners.push(input::listen_to_keys(move |key, event| {
            take_key(key, cell_of(event), &screen, &node, &grid)
        }));
        listeners
    });
    use_effect_with((state.comfort.zoom, node.clone()), |(steps, node)| {
        node.cast().and_then(|field| zoom(&field, *steps));
    });
    {
        let (node, grid, layout, cursor) = (node.clone(), grid.clone(), state.layout(), state.cursor);
        use_effect(move || {
            if let Some(host) = node.cast::<HtmlElement>() {
                let _ = grid.borrow_mut().show(&host, layout, looks, cursor);
                draw_in_parts(&grid);
            }
        });
    }
    use_effect_with((state.pointed_at(), node.clone()), move |(cells, node)| {
        let elements = Vec::from_iter(cells.iter().filter_map(|&cell| grid.borrow_mut().element(cell)));
        elements.iter().for_each(|element| page::reveal(element));
        if let Some(last) = elements.last().filter(|_| has_focus(node)) {
            let _ = last.focus();
        }
    });
    node
}

/// What was in the middle of the board stays there.
fn zoom(field: &HtmlElement, steps: i32) -> Option<()> {
    let board = field.parent_element()?;
    let half = [board.client_width(), board.client_height()].map(|length| f64::from(length) / 2.0);
    let extent = || [board.scroll_width(), board.scroll_height()].map(f64::from);
    let (before, scrolled) = (extent(), [board.scroll_left(), board.scroll_top()].map(f64::from));
    field.style().set_property("--zoom", &pinch::STEP.powi(steps).to_string()).ok()?;
    let after = extent();
    let [left, top] =
        [0, 1].map(|axis| (scrolled[axis] + half[axis]) * after[axis] / before[axis] - half[axis]);
    board.scroll_to_with_x_and_y(left, top);
    Some(())
}

fn has_focus(field: &NodeRef) -> bool {
    field.cast().is_some_and(|field| page::is_focus_within(&field))
}

/// Draws what one task has time for, and leaves the rest of a large field to the next.
fn draw_in_parts(grid: &Rc<RefCell<Grid>>) {
    let next = Rc::downgrade(grid);
    let mut grid = grid.borrow_mut();
    grid.next_part = (grid.draw_part() == Ok(false)).then(|| {
        Timeout::new(FRAME_MILLIS, move || {
            if let Some(grid) = next.upgrade() {
                draw_in_parts(&grid);
            }
        })
    });
}

/// `focused` is the cell that has the focus. Says whether the key was used.
fn take_key(
    key: &Key,
    focused: Option<usize>,
    screen: &ScreenHandle<EggsState>,
    field: &NodeRef,
    grid: &RefCell<Grid>,
) -> bool {
    if let Some(step) = Step::of_key(&key.name).filter(|_| key.focus != Focus::Field) {
        // The first press only brings the focus to the field.
        if has_focus(field) {
            screen.dispatch(Action::Step(step));
        }
        let element = grid.borrow_mut().element(screen.read().cursor);
        if let Some(element) = element {
            let _ = element.focus();
        }
        return true;
    }
    let chosen = screen.read().is_cursor_chosen.then(|| screen.read().cursor).or(focused);
    let action = match (key.name.as_str(), chosen) {
        ("+" | "=", _) => Action::Zoom(1),
        ("-", _) => Action::Zoom(-1),
        _ if key.is_repeat => return false,
        ("h" | "H", _) => Action::Hint,
        ("F2", _) => Action::Play(PlayAction::NewGame),
        _ if key.focus != Focus::Page => return false,
        (_, Some(cell)) if key.code == "KeyF" => Action::Gesture(Gesture::Flag(cell)),
        ("Enter" | " ", Some(cell)) => Action::Gesture(Gesture::Use(cell)),
        _ => return false,
    };
    screen.dispatch(action);
    true
}
