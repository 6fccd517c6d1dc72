//! The keys and touch pads of two players on one device. As in Tanks, the left player has the letters.

use crate::rules::blocks::Control;
use crate::rules::blocks::versus::{CONTROLS_A_SEAT, Contest, Seat};
use crate::ui::games::blocks::controls::{RESTART, bound_button, touch_pad, usual};
use crate::ui::play::realtime::{Binding, KeySet};
use crate::ui::prelude::*;

pub const FOR_TWO: KeySet = KeySet { name: "versus", bindings: &BINDINGS };

const BINDINGS: [Binding; 17] = [
    first(Control::Left, &["KeyA"]),
    first(Control::Right, &["KeyD"]),
    first(Control::Clockwise, &["KeyW"]),
    first(Control::Anticlockwise, &["KeyQ"]),
    first(Control::HalfTurn, &["KeyR"]),
    first(Control::SoftDrop, &["KeyS"]),
    first(Control::HardDrop, &["KeyF"]),
    first(Control::Hold, &["KeyE"]),
    second(Control::Left, &["ArrowLeft"]),
    second(Control::Right, &["ArrowRight"]),
    second(Control::Clockwise, &["ArrowUp"]),
    second(Control::Anticlockwise, &["Period"]),
    second(Control::HalfTurn, &["Comma"]),
    second(Control::SoftDrop, &["ArrowDown"]),
    second(Control::HardDrop, &["Space"]),
    second(Control::Hold, &["Slash"]),
    Binding { keys: &["Backspace"], ..usual(RESTART) },
];

pub const fn number(seat: Seat, control: Control) -> u8 {
    seat as u8 * CONTROLS_A_SEAT + control as u8
}

const fn first(control: Control, keys: &'static [&'static str]) -> Binding {
    Binding { keys, ..usual(control as u8) }.of_player(1)
}

/// The second gamepad works these through the first player's buttons.
const fn second(control: Control, keys: &'static [&'static str]) -> Binding {
    Binding { control: number(Seat::Second, control), buttons: 0, ..first(control, keys) }.of_player(2)
}

pub fn touch_pads(contest: &Contest) -> Html {
    html! {
        <div class="two-pads">
            {touch_pad(contest.well(Seat::First), &|control| bound_button(control, first(control, &[])))}
            {touch_pad(contest.well(Seat::Second), &|control| bound_button(control, second(control, &[])))}
        </div>
    }
}
