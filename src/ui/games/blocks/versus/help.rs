use super::keys;
use crate::rules::blocks::versus::{Opponent, Seat};
use crate::rules::blocks::{Control, Variant};
use crate::text::blocks;
use crate::ui::games::blocks::help as solo;
use crate::ui::play::realtime::{Bindings, FirstTip, first_key_names};
use crate::ui::play::{Help, HelpStep};
use crate::ui::prelude::*;

pub fn tip(opponent: Opponent, bindings: &Bindings) -> FirstTip {
    let alone = FirstTip { goal: blocks::versus_goal(), ..solo::tip(Variant::Versus, bindings) };
    if opponent != Opponent::Friend {
        return alone;
    }
    let keys_of = |seat| {
        let names = |controls: &[Control]| {
            first_key_names(bindings, &Vec::from_iter(controls.iter().map(|&each| keys::number(seat, each))))
        };
        use Control::*;
        blocks::by_keys(names(&[Left, Right]), names(&[Clockwise]), names(&[HardDrop]), names(&[Hold]))
    };
    let by_keys = Seat::BOTH.map(|seat| common::control_of(seat as u32 + 1, keys_of(seat))).join("\n");
    FirstTip { by_touch: blocks::by_touch_for_two(), by_keys, ..alone }
}

pub fn help(opponent: Opponent, bindings: &Bindings) -> Help {
    let tip = tip(opponent, bindings);
    let steps = vec![
        HelpStep::with_art("scene-blocks", blocks::help_sending()),
        HelpStep::with_art("waiting-rows", blocks::help_meter()),
        HelpStep::with_icon("star", blocks::help_rounds()),
        HelpStep::by_touch(tip.by_touch),
        HelpStep::at_desk("keyboard", tip.by_keys),
    ];
    Help { steps, lessons: None, more: html! { <Paragraphs texts={blocks::versus_help()} /> } }
}
