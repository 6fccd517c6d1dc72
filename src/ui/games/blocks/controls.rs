//! The keys, gamepad buttons, gestures and touch pad.

use crate::browser::input::gestures::Gesture;
use crate::browser::input::pad_signals::{CROSS, STRAIGHT_UP};
use crate::rules::blocks::{Blocks, Control};
use crate::text::blocks;
use crate::ui::play::realtime::{Binding, KeySet, PadButton};
use crate::ui::prelude::*;

/// The numbers that the game's own controls leave free.
pub const HINT: u8 = 8;
pub const RESTART: u8 = 10;

pub const KEYS: KeySet = KeySet { name: "blocks", bindings: &BINDINGS };

/// Moves and turns come before the drop, which a gamepad may press in the same frame.
const BINDINGS: [Binding; 11] = [
    Binding::new(Control::Left as u8, common::left, &["ArrowLeft"], 1 << CROSS[3]).charging(),
    Binding::new(Control::Right as u8, common::right, &["ArrowRight"], 1 << CROSS[1]).charging(),
    Binding::new(Control::Clockwise as u8, blocks::clockwise, &["ArrowUp", "KeyX"], 1 << 1),
    Binding::new(Control::Anticlockwise as u8, blocks::anticlockwise, &["KeyZ"], 1 << 0 | 1 << 2),
    Binding::new(Control::HalfTurn as u8, blocks::half_turn, &["KeyA"], 1 << 11),
    Binding::new(Control::SoftDrop as u8, blocks::soft_drop, &["ArrowDown"], 1 << CROSS[2]),
    Binding::new(Control::HardDrop as u8, blocks::hard_drop, &["Space"], 1 << STRAIGHT_UP | 1 << 3),
    Binding::new(Control::Hold as u8, blocks::hold, &["KeyC"], 1 << 4 | 1 << 5).choosing(),
    Binding::new(Control::Undo as u8, common::undo, &["KeyU"], 1 << 6).choosing(),
    Binding::new(HINT, common::hint, &["KeyH"], 1 << 7),
    Binding::new(RESTART, common::restart, &["KeyR"], 1 << 8),
];

/// A finger that goes on in the same direction drags.
pub fn of_gesture(gesture: Gesture, drags: bool) -> Option<Control> {
    match gesture {
        Gesture::Touch => None,
        Gesture::Left if drags => Some(Control::DragLeft),
        Gesture::Right if drags => Some(Control::DragRight),
        Gesture::Left => Some(Control::Left),
        Gesture::Right => Some(Control::Right),
        Gesture::Down => Some(Control::SoftDrop),
        Gesture::Tap => Some(Control::Clockwise),
        Gesture::FlickDown => Some(Control::HardDrop),
        Gesture::FlickUp => Some(Control::Hold),
    }
}

/// The binding of a control that has one.
pub const fn usual(control: u8) -> Binding {
    let mut index = 0;
    while BINDINGS[index].control != control {
        index += 1;
    }
    BINDINGS[index]
}

pub fn name(control: Control) -> &'static str {
    BINDINGS.iter().find(|binding| binding.control == control as u8).map_or("", |binding| (binding.name)())
}

/// What stands for a control on the touch pad and in a review.
pub fn sign(control: Control) -> Html {
    let (class, name) = match control {
        Control::Left | Control::DragLeft => ("", "back"),
        Control::Right | Control::DragRight => ("mirrored", "back"),
        Control::SoftDrop => ("down", "back"),
        Control::HardDrop => ("", "drop"),
        Control::Clockwise => ("", "restart"),
        Control::Anticlockwise => ("mirrored", "restart"),
        Control::HalfTurn => return html! { <span class="sign">{"180°"}</span> },
        Control::Hold | Control::Undo => return html! { <span class="sign">{name(control)}</span> },
    };
    html! { <span class={classes!("sign", class)}><Icon {name} /></span> }
}

pub fn button(control: Control) -> Html {
    bound_button(control, usual(control as u8))
}

/// The binding says whose control it works.
pub fn bound_button(control: Control, binding: Binding) -> Html {
    let class = classes!((control == Control::HardDrop).then_some("drop"));
    html! { <PadButton control={binding.control} {class} label={binding.full_name()}>{sign(control)}</PadButton> }
}

pub fn touch_pad(game: &Blocks, button: &dyn Fn(Control) -> Html) -> Html {
    use Control::*;
    let controls = [Hold, SoftDrop, Anticlockwise, Clockwise, Left, Right, HalfTurn, HardDrop];
    html! { <div class="block-pad">{for controls.into_iter().filter(|&control| game.has(control)).map(button)}</div> }
}
