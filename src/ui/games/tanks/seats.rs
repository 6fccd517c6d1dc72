//! Who drives which tank.

use super::pictures;
use crate::records::{Library, OpenGame};
use crate::rules::Rules;
use crate::rules::realtime::Run;
use crate::rules::tanks::{Battle, CONTROLS_A_SEAT, Control, Crew, Direction, Model, SEATS};
use crate::text::tanks;
use crate::ui::play::realtime::{Bindings, Names, SeatLine, first_keys};
use crate::ui::prelude::*;

pub fn names(game: &OpenGame<Run<Battle>>, library: &Library) -> Names {
    match game.state().variant().crew {
        Crew::One => Names::of_one(game, library),
        Crew::Two => Names::of_two(game, library, game.record().in_second_seat),
        Crew::Ally => Names::with_computer(game, library, tanks::ally()),
    }
}

/// A name, with the tank that shows its colour.
pub fn badge(names: &Names, seat: usize) -> Html {
    html! {
        <span class="badge">
            {pictures::tank(Model::Player, seat)}<b class="shortened">{names.get(seat)}</b>
        </span>
    }
}

pub fn lines(names: &Names, bindings: &Bindings) -> Vec<SeatLine> {
    let line = |seat: u8| {
        let drives = [Direction::Up, Direction::Left, Direction::Down, Direction::Right].map(Control::Drive);
        let controls = drives.into_iter().chain([Control::Fire]);
        let keys = first_keys(bindings, controls.map(|control| seat * CONTROLS_A_SEAT + control.number()));
        SeatLine { name: badge(names, seat.into()), keys }
    };
    (0..SEATS).map(line).collect()
}
