//! Who sits where in a real-time game.

use super::command::Command;
use crate::records::{Id, Library, OpenGame, Owner};
use crate::rules::Rules;
use crate::ui::play::other_player::{OtherPlayerDialog, partner};
use crate::ui::play::records::use_records;
use crate::ui::prelude::*;
use std::rc::Rc;

/// Who is in each seat. `None` is a guest, or someone in a replay from elsewhere.
#[derive(Clone, Debug, PartialEq)]
pub struct Names(Rc<[Option<String>]>);

impl Names {
    pub fn of_one<R: Rules>(game: &OpenGame<R>, library: &Library) -> Names {
        Names([own_name(game, library)].into())
    }

    pub fn with_computer<R: Rules>(game: &OpenGame<R>, library: &Library, computer: &str) -> Names {
        Names([own_name(game, library), Some(computer.into())].into())
    }

    /// `is_second` says which seat the player has whose record it is.
    pub fn of_two<R: Rules>(game: &OpenGame<R>, library: &Library, is_second: bool) -> Names {
        let (record, players) = (game.record(), library.players());
        if game.owner() == Owner::Sender {
            return Names([linked_name(game, 0), linked_name(game, 1)].into());
        }
        let other = match &record.other_player {
            Some(other) => Some(players.name_of_other(other)),
            None if record.has_moves() || game.is_over() => None,
            // They are seated at the start.
            None => partner(library, record.player).map(|id| players.name_of(id)),
        };
        let (own, other) = (own_name(game, library), other.map(set_apart));
        Names(if is_second { [other, own] } else { [own, other] }.into())
    }

    pub fn get(&self, seat: usize) -> String {
        self.0[seat].clone().unwrap_or_else(|| common::player_numbered(seat + 1))
    }
}

fn own_name<R: Rules>(game: &OpenGame<R>, library: &Library) -> Option<String> {
    if game.owner() == Owner::Sender {
        return linked_name(game, 0);
    }
    Some(set_apart(library.players().name_of(game.record().player)))
}

fn linked_name<R: Rules>(game: &OpenGame<R>, seat: usize) -> Option<String> {
    game.linked_names().get(seat).map(|name| set_apart(name))
}

/// One player's line in the list.
#[derive(Clone, PartialEq)]
pub struct SeatLine {
    pub name: Html,
    pub keys: Html,
}

/// Two players with their keys, and the choice of the other.
#[autoprops]
#[component]
pub fn SeatList(
    player: Id,
    /// Whether that player has the second seat.
    is_second: bool,
    lines: &Vec<SeatLine>,
    /// A bit for each seat that has one.
    gamepads: u32,
    /// Given while the other can be chosen.
    on_command: &Option<Callback<Command>>,
) -> Html {
    let (records, is_choosing, error) = (use_records(), use_state(|| false), use_state(|| None));
    let seat = {
        let (is_choosing, error, on_command) = (is_choosing.clone(), error.clone(), on_command.clone());
        Callback::from(move |chosen: Result<_, _>| {
            is_choosing.set(chosen.is_err());
            error.set(chosen.err());
            if let (Ok(partner), Some(on_command)) = (chosen, &on_command) {
                on_command.emit(Command::Seat(partner));
            }
        })
    };
    let on_choose = seat.reform(move |name: String| {
        records.change(|library| library.players_mut().enrol_other(player, &name)).map(Some)
    });
    html! {
        <>
            <ul class="seats">
                for (seat, line) in lines.iter().enumerate() {
                    <li>
                        {line.name.clone()}
                        if gamepads >> seat & 1 == 1 {
                            <span class="soft" role="status">{common::gamepad()}</span>
                        } else {
                            <span class="by-mouse">{line.keys.clone()}</span>
                        }
                    </li>
                }
            </ul>
            if on_command.is_some() {
                <Button
                    label={if is_second { common::choose_first() } else { common::choose_second() }}
                    on_press={setter(&is_choosing).reform(|()| true)}
                />
            }
            if *is_choosing {
                <OtherPlayerDialog
                    {player}
                    error={*error}
                    {on_choose}
                    on_close={setter(&is_choosing).reform(|()| false)}
                >
                    <Button label={common::guest()} on_press={seat.reform(|()| Ok(None))} />
                </OtherPlayerDialog>
            }
        </>
    }
}
