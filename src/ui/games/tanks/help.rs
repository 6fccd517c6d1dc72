use super::{pictures, words};
use crate::rules::tanks::{CONTROLS_A_SEAT, Control, Crew, Direction, Model, Power};
use crate::text::tanks;
use crate::ui::play::realtime::{Bindings, FirstTip, first_key_names};
use crate::ui::play::{Help, HelpStep};
use crate::ui::prelude::*;

pub fn tip(crew: Crew, bindings: &Bindings) -> FirstTip {
    let keys_of = |seat: u8| {
        let number = |control: Control| seat * CONTROLS_A_SEAT + control.number();
        let drives = [Direction::Up, Direction::Left, Direction::Down, Direction::Right].map(Control::Drive);
        tanks::by_keys(
            first_key_names(bindings, &drives.map(number)),
            first_key_names(bindings, &[number(Control::Fire)]),
        )
    };
    let (by_touch, by_keys) = match crew {
        Crew::Two => (tanks::by_touch_for_two(), tanks::by_keys_for_two(keys_of(0), keys_of(1))),
        Crew::One | Crew::Ally => (tanks::by_touch(), keys_of(1)),
    };
    FirstTip { goal: tanks::goal(), by_touch, by_keys }
}

pub fn help(crew: Crew, bindings: &Bindings) -> Help {
    let tip = tip(crew, bindings);
    let steps = vec![
        HelpStep::with_art("scene-tanks", tip.goal),
        HelpStep::with_art("walls", tanks::help_walls()),
        HelpStep::new(pictures::power(Power::Star), tanks::help_powers()),
        HelpStep::by_touch(tip.by_touch),
        HelpStep::at_desk("keyboard", tip.by_keys),
    ];
    Help { steps, lessons: None, more: legend() }
}

pub fn of_editor() -> Help {
    let steps = vec![
        HelpStep::with_art("walls", tanks::help_painting()),
        HelpStep::with_art("art-tanks", tanks::help_testing()),
        HelpStep::by_touch(tanks::painting_by_touch()),
        HelpStep::at_desk("mouse", tanks::painting_by_mouse()),
    ];
    Help { steps, lessons: None, more: legend() }
}

pub fn of_stages() -> Help {
    let steps = vec![
        HelpStep::with_art("scene-tanks", tanks::goal()),
        HelpStep::with_icon("lock", tanks::help_unlocking()),
        HelpStep::with_icon("star", tanks::help_stars()),
    ];
    Help { steps, lessons: None, more: legend() }
}

/// What the tanks and the power-ups look like, and what they do.
fn legend() -> Html {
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
