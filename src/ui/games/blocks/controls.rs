//! The keys, gamepad buttons and touch pad.

use crate::{
    browser::input::gamepads::CROSS,
    rules::blocks::Control,
    text::{blocks, common},
    ui::{
        play::realtime::{Binding, PadButton},
        widgets::Icon,
    },
};
use yew::prelude::*;

/// The game's own controls, then the one that asks for a hint.
pub const BINDINGS: [Binding; 9] = [
    Binding { name: common::left, keys: &["ArrowLeft"], buttons: 1 << CROSS[3] },
    Binding { name: common::right, keys: &["ArrowRight"], buttons: 1 << CROSS[1] },
    Binding { name: blocks::soft_drop, keys: &["ArrowDown"], buttons: 1 << CROSS[2] },
    Binding { name: blocks::hard_drop, keys: &["Space"], buttons: 1 << CROSS[0] | 1 << 3 },
    Binding { name: blocks::clockwise, keys: &["ArrowUp", "KeyX"], buttons: 1 << 1 },
    Binding { name: blocks::anticlockwise, keys: &["KeyZ"], buttons: 1 << 0 | 1 << 2 },
    Binding { name: blocks::hold, keys: &["KeyC"], buttons: 1 << 4 | 1 << 5 },
    Binding { name: common::undo, keys: &["KeyU"], buttons: 1 << 6 },
    Binding { name: common::hint, keys: &["KeyH"], buttons: 1 << 7 },
];

/// Each with its class and icon.
const PAD_BUTTONS: [(Control, &str, &str); 6] = [
    (Control::SoftDrop, "down", "back"),
    (Control::Anticlockwise, "mirrored", "restart"),
    (Control::Clockwise, "", "restart"),
    (Control::Left, "", "back"),
    (Control::Right, "mirrored", "back"),
    (Control::HardDrop, "drop", "drop"),
];

#[component]
pub fn TouchPad() -> Html {
    html! {
        <div>
            <PadButton control={Control::Hold as u8} class="hold" label={blocks::hold()}>{blocks::hold()}</PadButton>
            for (control, class, name) in PAD_BUTTONS {
                <PadButton control={control as u8} {class} label={(BINDINGS[control as usize].name)()}>
                    <Icon {name} />
                </PadButton>
            }
        </div>
    }
}
