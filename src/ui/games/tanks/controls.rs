//! The keys, gamepad buttons and touch pad.

use crate::{
    browser::input::gamepads::CROSS,
    rules::tanks::Control,
    text::{common, tanks},
    ui::play::realtime::{Binding, PadButton},
};
use yew::prelude::*;

pub const BINDINGS: [Binding; 10] = [
    Binding { name: tanks::up, keys: &["ArrowUp"], buttons: 1 << CROSS[0] },
    Binding { name: common::right, keys: &["ArrowRight"], buttons: 1 << CROSS[1] },
    Binding { name: tanks::down, keys: &["ArrowDown"], buttons: 1 << CROSS[2] },
    Binding { name: common::left, keys: &["ArrowLeft"], buttons: 1 << CROSS[3] },
    Binding { name: tanks::fire, keys: &["Space"], buttons: 0b1111_1111 },
    Binding { name: tanks::up_2, keys: &["KeyW"], buttons: 0 },
    Binding { name: tanks::right_2, keys: &["KeyD"], buttons: 0 },
    Binding { name: tanks::down_2, keys: &["KeyS"], buttons: 0 },
    Binding { name: tanks::left_2, keys: &["KeyA"], buttons: 0 },
    Binding { name: tanks::fire_2, keys: &["KeyF"], buttons: 0 },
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
