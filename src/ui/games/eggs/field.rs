//! The field, and the mouse, fingers and keys on it.

use super::field_settings::FieldSettings;
use super::grid::{Grid, cell_of};
use super::layout::{Layout, Step};
use super::looks::Look;
use crate::browser::input::cells::{self, Gesture};
use crate::browser::input::{self, Focus, Key, pinch};
use crate::browser::{self, page};
use crate::records::Id;
use crate::text::eggs;
use crate::ui::prelude::*;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use web_sys::HtmlElement;

/// Between two parts of a field, so that the browser lays out each by itself.
const FRAME_MILLIS: u32 = 16;

/// A position with its marks. It knows nothing of games or records.
#[derive(Clone, PartialEq, Properties)]
pub struct EggFieldProps {
    /// Another game brings the cursor to the middle of the view.
    pub game: Id,
    pub layout: Layout,
    pub looks: Rc<[Look]>,
    /// The cells to scroll into view, the one that matters most last.
    pub pointed_at: Vec<usize>,
    /// Where the keyboard is.
    pub cursor: usize,
    /// Until the player or a hint has put it there, no key acts on it from outside the field.
    pub is_cursor_chosen: bool,
    pub settings: FieldSettings,
    pub on_input: Callback<FieldInput>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldInput {
    Gesture(Gesture),
    MoveCursor(usize),
    Zoom(i32),
}

/// It stands in an element of the class `board`, which scrolls it.
#[component]
pub fn EggField(props: &EggFieldProps) -> Html {
    let (node, grid, latest) = (use_node_ref(), use_mut_ref(Grid::default), use_mut_ref(|| props.clone()));
    latest.replace(props.clone());
    let pinched: Rc<Pinched> = use_memo((), |()| Cell::new(None));
    use_listeners(|| listen(&latest, &node, &grid, &pinched));
    use_effect_with((props.settings.zoom, node.clone()), move |(steps, node)| {
        node.cast().and_then(|field| zoom(&field, *steps, pinched.take()));
    });
    {
        let (node, grid, props) = (node.clone(), grid.clone(), props.clone());
        use_effect(move || {
            if let Some(host) = node.cast::<HtmlElement>() {
                let _ = grid.borrow_mut().show(&host, props.layout, props.looks, props.cursor);
                draw_in_parts(&grid);
            }
        });
    }
    {
        let (grid, cursor) = (grid.clone(), props.cursor);
        use_effect_with(props.game, move |_| {
            if let Some(element) = grid.borrow_mut().element(cursor) {
                page::scroll_to_middle(&element);
            }
        });
    }
    let cursor = props.cursor;
    use_effect_with((props.pointed_at.clone(), node.clone()), move |(cells, node)| {
        let element = |cell| grid.borrow_mut().element(cell);
        // Enter acts on the cursor, so the focus goes there rather than to a step's eggs.
        let focused = if cells.contains(&cursor) { Some(cursor) } else { cells.last().copied() };
        if let Some(focused) = focused.and_then(element)
            && has_focus(node)
        {
            let _ = focused.focus();
        }
        for element in cells.iter().filter_map(|&cell| element(cell)) {
            page::reveal(&element);
        }
    });
    html! { <div id="eggs" ref={node} role="grid" aria-label={eggs::eggs()} /> }
}

type Latest = Rc<RefCell<EggFieldProps>>;

/// The point of the window that the zoom to come is about.
type Pinched = Cell<Option<[f64; 2]>>;

fn listen(
    latest: &Latest,
    node: &NodeRef,
    grid: &Rc<RefCell<Grid>>,
    pinched: &Rc<Pinched>,
) -> Vec<EventListener> {
    let [for_hold, for_gestures, for_zoom, latest] = [(); 4].map(|()| latest.clone());
    let hold_millis = move || for_hold.borrow().settings.hold_millis;
    let mut listeners =
        cells::listen(cell_of, hold_millis, move |gesture| send(&for_gestures, FieldInput::Gesture(gesture)));
    let pinched = pinched.clone();
    listeners.extend(pinch::listen(".board", move |steps, point| {
        pinched.set(Some(point));
        send(&for_zoom, FieldInput::Zoom(steps));
    }));
    let (node, grid) = (node.clone(), grid.clone());
    listeners
        .push(input::listen_to_keys(move |key, event| take_key(key, cell_of(event), &latest, &node, &grid)));
    listeners
}

/// The cursor moves at once, since the next key can come before the next render.
fn send(latest: &Latest, input: FieldInput) {
    let mut props = latest.borrow_mut();
    let chosen = match input {
        FieldInput::MoveCursor(cell) => Some(cell),
        FieldInput::Gesture(gesture) => gesture.cell(),
        FieldInput::Zoom(_) => None,
    };
    if let Some(cell) = chosen {
        (props.cursor, props.is_cursor_chosen) = (cell, true);
    }
    let on_input = props.on_input.clone();
    drop(props);
    on_input.emit(input);
}

/// What was under the pinch stays there, or else what was in the middle of the board.
fn zoom(field: &HtmlElement, steps: i32, pinched: Option<[f64; 2]>) -> Option<()> {
    let board = field.parent_element()?;
    let view = board.get_bounding_client_rect();
    let [x, y] = pinched.unwrap_or([view.x() + view.width() / 2.0, view.y() + view.height() / 2.0]);
    let before = field.get_bounding_client_rect();
    field.style().set_property("--zoom", &pinch::STEP.powi(steps).to_string()).ok()?;
    let after = field.get_bounding_client_rect();
    let moved_x = after.x() + (x - before.x()) * after.width() / before.width();
    let moved_y = after.y() + (y - before.y()) * after.height() / before.height();
    board.scroll_by_with_x_and_y(moved_x - x, moved_y - y);
    Some(())
}

fn has_focus(field: &NodeRef) -> bool {
    field.cast().is_some_and(|field| browser::focus::is_within(&field))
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
    latest: &Latest,
    field: &NodeRef,
    grid: &RefCell<Grid>,
) -> bool {
    let EggFieldProps { layout, mut cursor, is_cursor_chosen, .. } = *latest.borrow();
    if let Some(step) = Step::of_key(&key.name)
        && key.focus != Focus::Field
    {
        // The first press only brings the focus to the field.
        if has_focus(field) {
            cursor = layout.step(cursor, step);
            send(latest, FieldInput::MoveCursor(cursor));
        }
        let element = grid.borrow_mut().element(cursor);
        if let Some(element) = element {
            let _ = element.focus();
        }
        return true;
    }
    let chosen = if is_cursor_chosen { Some(cursor) } else { focused };
    let input = match (key.name.as_str(), chosen) {
        ("+" | "=", _) => FieldInput::Zoom(1),
        ("-", _) => FieldInput::Zoom(-1),
        _ if key.is_repeat || key.focus != Focus::Page => return false,
        (_, Some(cell)) if key.code == "KeyF" => FieldInput::Gesture(Gesture::Flag(cell)),
        ("Enter" | " ", Some(cell)) => FieldInput::Gesture(Gesture::Use(cell)),
        _ => return false,
    };
    send(latest, input);
    true
}
