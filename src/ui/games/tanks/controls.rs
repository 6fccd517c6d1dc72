//! The keys, gamepad buttons and touch pad.

use crate::{
    browser::input::gamepads::CROSS,
    rules::tanks::Control,
    text::{common, tanks},
    ui::play::realtime::{Binding, PadButton},
};
use yew::prelude::*;

pub const BINDINGS: [Binding; 10] = [
    Binding::new(0, tanks::up, &["ArrowUp"], 1 << CROSS[0]),
    Binding::new(1, common::right, &["ArrowRight"], 1 << CROSS[1]),
    Binding::new(2, tanks::down, &["ArrowDown"], 1 << CROSS[2]),
    Binding::new(3, common::left, &["ArrowLeft"], 1 << CROSS[3]),
    Binding::new(4, tanks::fire, &["Space"], 0b1111_1111),
    Binding::new(5, tanks::up_2, &["KeyW"], 0),
    Binding::new(6, tanks::right_2, &["KeyD"], 0),
    Binding::new(7, tanks::down_2, &["KeyS"], 0),
    Binding::new(8, tanks::left_2, &["KeyA"], 0),
    Binding::new(9, tanks::fire_2, &["KeyF"], 0),
];

#[component]
pub fn TouchPad() -> Html {
    html! {
        <div>
            <div class="stick" data-control="stick" role="img" aria-label={tanks::stick()} />
            <PadButton control={Control::Fire.number()} class="fire" label={tanks::fire()}>{tanks::fire()}</PadButton>
        </div>
    }
}
