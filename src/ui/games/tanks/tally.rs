//! What each player scored on a stage, and the stars that it has earned.

use super::{pictures, seats, words};
use crate::rules::tanks::{Battle, Model, Power, Star, Tally};
use crate::text::tanks;
use crate::ui::play::realtime::Names;
use crate::ui::prelude::*;

#[derive(PartialEq)]
pub struct Sheet {
    /// One for each seat.
    tallies: Vec<Tally>,
    awards: Option<Awards>,
}

#[derive(PartialEq)]
struct Awards {
    /// So far.
    stars: Vec<Star>,
    /// Once all that were won are there.
    verdict: Option<String>,
}

impl Sheet {
    /// Without a par, the game has no stars.
    pub fn of(battle: &Battle, par_seconds: Option<u32>) -> Sheet {
        let awards = par_seconds.map(|par_seconds| {
            let stars = battle.stars_awarded();
            Awards { verdict: (stars == battle.stars_won()).then(|| verdict(&stars, par_seconds)), stars }
        });
        Sheet { tallies: battle.seats.iter().map(|seat| seat.tally).collect(), awards }
    }

    pub fn view(&self, names: &Names) -> Html {
        html! {
            <>
                {tanks::cleared()}
                if let Some(Awards { stars, verdict }) = &self.awards {
                    <div class="awards">{pictures::stars(stars)}<p>{verdict.clone()}</p></div>
                }
                {table(&self.tallies, names)}
            </>
        }
    }
}

fn verdict(won: &[Star], par_seconds: u32) -> String {
    match Star::ALL.into_iter().find(|star| !won.contains(star)) {
        Some(missing) => tanks::next_star(words::star(missing, par_seconds)),
        None => tanks::all_stars().into(),
    }
}

fn table(tallies: &[Tally], names: &Names) -> Html {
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
