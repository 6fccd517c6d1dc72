//! Who drives which tank.

use super::controls::BINDINGS;
use super::pictures;
use crate::records::{Id, Library, OpenGame, Owner};
use crate::rules::Rules;
use crate::rules::realtime::Run;
use crate::rules::tanks::{Battle, CONTROLS_A_SEAT, Control, Crew, Direction, GAME, Model};
use crate::text::tanks;
use crate::ui::play::realtime::{Bindings, first_keys};
use crate::ui::play::{OtherPlayerDialog, partner, use_records};
use crate::ui::prelude::*;
use std::rc::Rc;

/// Who is in each seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Names(pub Rc<[Driver]>);

#[derive(Debug, PartialEq)]
pub enum Driver {
    Player(String),
    /// A guest, or someone in a replay from elsewhere.
    Unknown,
    Ally,
}

impl Names {
    pub fn of(game: &OpenGame<Run<Battle>>, library: &Library) -> Names {
        let record = game.record();
        let driver =
            |name: Option<&str>| name.map_or(Driver::Unknown, |name| Driver::Player(set_apart(name)));
        let linked = |seat: usize| driver(game.linked_names().get(seat).map(String::as_str));
        let is_linked = game.owner() == Owner::Sender;
        let own = if is_linked { linked(0) } else { driver(Some(library.players().name_of(record.player))) };
        let other = match (game.state().variant().crew, &record.other_player) {
            (Crew::One, _) => return Names([own].into()),
            (Crew::Ally, _) => Driver::Ally,
            (Crew::Two, Some(other)) => driver(Some(library.players().name_of_other(other))),
            (Crew::Two, None) if is_linked => linked(1),
            (Crew::Two, None) if record.has_moves() || game.is_over() => Driver::Unknown,
            // They are seated at the start.
            (Crew::Two, None) => {
                driver(partner(library, record.player).map(|id| library.players().name_of(id)))
            }
        };
        Names(if record.in_second_seat { [other, own] } else { [own, other] }.into())
    }

    pub fn get(&self, seat: usize) -> String {
        match &self.0[seat] {
            Driver::Player(name) => name.clone(),
            Driver::Unknown => tanks::player(seat + 1),
            Driver::Ally => tanks::ally().into(),
        }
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

/// Two players' tanks and keys, and the choice of the other.
#[autoprops]
#[component]
pub fn SeatList(
    player: Id,
    /// Whether that player has the second seat.
    is_second: bool,
    names: &Names,
    /// A bit for each seat that has one.
    gamepads: u32,
    on_seat: &Callback<Option<Id>>,
) -> Html {
    let (records, is_choosing, error) = (use_records(), use_state(|| false), use_state(|| None));
    let bindings = Bindings::load(&records.read(), player, GAME, &BINDINGS);
    let keys = |seat: usize| {
        let drives = [Direction::Up, Direction::Left, Direction::Down, Direction::Right].map(Control::Drive);
        let controls = drives.into_iter().chain([Control::Fire]);
        first_keys(&bindings, controls.map(|control| seat as u8 * CONTROLS_A_SEAT + control.number()))
    };
    let seat = {
        let (is_choosing, error, on_seat) = (is_choosing.clone(), error.clone(), on_seat.clone());
        Callback::from(move |chosen: Result<_, _>| {
            is_choosing.set(chosen.is_err());
            error.set(chosen.err());
            if let Ok(partner) = chosen {
                on_seat.emit(partner);
            }
        })
    };
    let on_choose = seat.reform(move |name: String| {
        records.change(|library| library.players_mut().enrol_other(player, &name)).map(Some)
    });
    html! {
        <>
            <ul class="seats">
                for seat in 0..names.0.len() {
                    <li>
                        {badge(names, seat)}
                        if gamepads >> seat & 1 == 1 {
                            <span class="soft" role="status">{tanks::gamepad()}</span>
                        } else {
                            <span class="by-mouse">{keys(seat)}</span>
                        }
                    </li>
                }
            </ul>
            <Button
                label={if is_second { tanks::choose_first() } else { tanks::choose_second() }}
                on_press={setter(&is_choosing).reform(|()| true)}
            />
            if *is_choosing {
                <OtherPlayerDialog
                    {player}
                    error={*error}
                    {on_choose}
                    on_close={setter(&is_choosing).reform(|()| false)}
                >
                    <Button label={tanks::guest()} on_press={seat.reform(|()| Ok(None))} />
                </OtherPlayerDialog>
            }
        </>
    }
}
