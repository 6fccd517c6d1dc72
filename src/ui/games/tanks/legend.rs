//! The help, with what the tanks and the power-ups look like, and what they do.

use super::{pictures, words};
use crate::rules::tanks::{Model, Power};
use crate::text::tanks;
use crate::ui::prelude::*;

pub fn help() -> Html {
    let line = |picture: Html, name: &'static str, meaning: &String| {
        html! { <li>{picture}<span><b>{name}</b>{" "}{meaning}</span></li> }
    };
    html! {
        <>
            <Paragraphs texts={tanks::help()} />
            <h3>{tanks::enemies()}</h3>
            <ul class="key-to-signs">
                for (model, meaning) in Model::ENEMIES.into_iter().zip(tanks::enemy_meanings()) {
                    {line(pictures::tank(model, 0), words::enemy(model), meaning)}
                }
            </ul>
            <h3>{tanks::power_ups()}</h3>
            <ul class="key-to-signs">
                for (power, meaning) in Power::ALL.into_iter().zip(tanks::power_meanings()) {
                    {line(pictures::power(power), words::power(power), meaning)}
                }
            </ul>
        </>
    }
}
