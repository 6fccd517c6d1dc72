//! The editor's canvas, and the pointer and keys on it.

use super::state::Action;
use crate::browser::canvas::{Canvas, Painter};
use crate::browser::input::{Key, Phase, Pointer, prevent_flings};
use crate::browser::page;
use crate::rules::tanks::{BLOCKS, Direction, FIELD, Stage};
use crate::text::tanks;
use crate::ui::games::tanks::scenery;
use crate::ui::prelude::*;
use gloo_events::EventListener;
use web_sys::Element;

#[derive(PartialEq, Properties)]
pub struct MapProps {
    pub stage: Stage,
    pub cursor: usize,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Map(&MapProps { stage, cursor, ref on_action }: &MapProps) -> Html {
    let (node, render) = (use_focus(()), use_force_update());
    // On the window, since a stroke goes on beyond the canvas.
    use_listeners(|| {
        let on = |name, phase, action: fn(usize) -> Action| {
            let (node, on_action) = (node.clone(), on_action.clone());
            page::listen(name, move |event| {
                if let Some(block) = block_under(&node, &Pointer::of(phase, event)) {
                    on_action.emit(action(block));
                }
            })
        };
        vec![
            on("pointermove", Phase::Move, Action::StrokeTo),
            on("pointerup", Phase::Up, |_| Action::EndStroke),
            on("pointercancel", Phase::Cancel, |_| Action::CancelStroke),
            second_finger(on_action.clone()),
            prevent_flings("canvas"),
            page::listen("resize", move |_| render.force_update()),
        ]
    });
    let canvas = node.clone();
    use_effect(move || {
        if let Some(canvas) = canvas.cast::<Element>() {
            let mut picture = Canvas::default();
            scenery::plan(&mut picture, &stage, cursor);
            Painter::default().show(&canvas, picture, FIELD.width as f32);
        }
    });
    let canvas = node.clone();
    let onpointerdown = on_action.filter_reform(move |event: PointerEvent| {
        let press = Pointer::of(Phase::Down, &event);
        let action = match press.button {
            _ if !press.is_primary => return None,
            // A Mac's right click can be the main button with Control.
            0 if !press.has_ctrl => Action::BeginStroke,
            0 | 2 => Action::BeginErasing,
            _ => return None,
        };
        block_under(&canvas, &press).map(action)
    });
    let onkeydown = on_action.filter_reform(|event: KeyboardEvent| {
        action_of(&Key::of(&event)?).inspect(|_| event.prevent_default())
    });
    html! {
        <div class="stage">
            <canvas
                ref={node}
                role="application"
                aria-label={tanks::map()}
                tabindex="0"
                onpointerdown={move |event| _ = onpointerdown.emit(event)}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}
                onkeydown={move |event| _ = onkeydown.emit(event)}
            />
        </div>
    }
}

/// Wherever it comes down, the first was not painting.
fn second_finger(on_action: Callback<Action>) -> EventListener {
    page::listen("pointerdown", move |event| {
        if !Pointer::of(Phase::Down, event).is_primary {
            on_action.emit(Action::CancelStroke);
        }
    })
}

/// Beyond the canvas, the nearest one.
fn block_under(canvas: &NodeRef, pointer: &Pointer) -> Option<usize> {
    let bounds = canvas.cast::<Element>()?.get_bounding_client_rect();
    let line = |place: i32, start: f64| {
        (((f64::from(place) - start) / bounds.width() * BLOCKS as f64) as usize).min(BLOCKS - 1)
    };
    Some(line(pointer.y, bounds.top()) * BLOCKS + line(pointer.x, bounds.left()))
}

fn action_of(key: &Key) -> Option<Action> {
    Some(match key.name.as_str() {
        _ if !key.is_for_screen() => return None,
        "ArrowUp" => Action::Step(Direction::Up),
        "ArrowDown" => Action::Step(Direction::Down),
        "ArrowLeft" => Action::Step(Direction::Left),
        "ArrowRight" => Action::Step(Direction::Right),
        " " | "Enter" => Action::PaintAtCursor,
        _ => return None,
    })
}
