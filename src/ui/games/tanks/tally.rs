//! What each player scored on a stage.

use super::{pictures, seats, words};
use crate::rules::tanks::{Model, Power, Tally};
use crate::text::tanks;
use crate::ui::play::realtime::Names;
use crate::ui::prelude::*;

/// With a tally for each seat.
pub fn view(tallies: &[Tally], names: &Names) -> Html {
    let row = |picture: Html, name: &'static str, each: u32, count_in: &dyn Fn(&Tally) -> u32| {
        html! {
            if tallies.iter().any(|tally| count_in(tally) > 0) {
                <tr>
                    <th scope="row"><span class="badge">{picture}{name}</span></th>
                    for count in tallies.iter().map(count_in) {
                        <td class="times">{format!("× {}", format::whole(count))}</td>
                        <td>{format::whole(count * each)}</td>
                    }
                </tr>
            }
        }
    };
    let enemy_row = |model| {
        row(pictures::tank(model, 0), words::enemy(model), model.points(), &|tally| {
            tally.destroyed[model as usize]
        })
    };
    let star = pictures::power(Power::Star);
    html! {
        <table class={classes!("tally", (tallies.len() > 1).then_some("for-two"))}>
            if tallies.len() > 1 {
                <tr>
                    <td />
                    for seat in 0..tallies.len() {
                        <th scope="col" colspan="2">{seats::badge(names, seat)}</th>
                    }
                </tr>
            }
            for model in Model::ENEMIES {
                {enemy_row(model)}
            }
            {row(star, tanks::power_ups(), Tally::POINTS_A_POWER_UP, &|tally| tally.power_ups)}
            <tr class="total">
                <th scope="row">{tanks::total()}</th>
                for tally in tallies {
                    <td colspan="2">{format::whole(tally.points())}</td>
                }
            </tr>
        </table>
    }
}
