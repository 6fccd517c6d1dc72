//! The keys, gamepad buttons and touch pad.

use crate::browser::input::pad_signals::CROSS;
use crate::rules::tanks::{CONTROLS_A_SEAT, Control, Crew};
use crate::text::tanks;
use crate::ui::play::realtime::{Binding, KeySet, PadButton};
use crate::ui::prelude::*;

pub const KEYS: KeySet = KeySet { name: "tanks", bindings: &BINDINGS };

/// The first tank starts on the left, so it has the keys on the left. Alone, a player has both sets.
const BINDINGS: [Binding; 10] = [
    Binding::new(0, tanks::up, &["KeyW"], 1 << CROSS[0]),
    Binding::new(1, common::right, &["KeyD"], 1 << CROSS[1]),
    Binding::new(2, tanks::down, &["KeyS"], 1 << CROSS[2]),
    Binding::new(3, common::left, &["KeyA"], 1 << CROSS[3]),
    Binding::new(4, tanks::fire, &["KeyF"], 0b1111_1111),
    Binding::new(5, tanks::up, &["ArrowUp"], 0).of_player(2),
    Binding::new(6, common::right, &["ArrowRight"], 0).of_player(2),
    Binding::new(7, tanks::down, &["ArrowDown"], 0).of_player(2),
    Binding::new(8, common::left, &["ArrowLeft"], 0).of_player(2),
    Binding::new(9, tanks::fire, &["Space"], 0).of_player(2),
];

pub fn touch_pad(crew: Crew) -> Html {
    html! {
        if crew == Crew::Two {
            <div class="for-two">
                for seat in [0, 1] {
                    <div>{stick_and_fire(seat, tanks::stick_of(seat + 1), tanks::fire_of(seat + 1))}</div>
                }
            </div>
        } else {
            <div>{stick_and_fire(0, tanks::stick().into(), tanks::fire().into())}</div>
        }
    }
}

fn stick_and_fire(seat: u8, stick_name: String, fire_name: String) -> Html {
    let first = seat * CONTROLS_A_SEAT;
    html! {
        <>
            <div
                class="stick"
                data-control={first.to_string()}
                data-pushed=""
                role="img"
                aria-label={stick_name}
            />
            <PadButton control={first + Control::Fire.number()} class="fire" label={fire_name}>
                {tanks::fire()}
            </PadButton>
        </>
    }
}
