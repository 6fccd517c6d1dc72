use super::modes;
use crate::rules::blocks::{Control, Variant};
use crate::text::blocks;
use crate::ui::play::realtime::{Bindings, FirstTip, first_key_names};
use crate::ui::play::{Help, HelpStep};
use crate::ui::prelude::*;

pub fn tip(variant: Variant, bindings: &Bindings) -> FirstTip {
    let key = |control: Control| first_key_names(bindings, &[control as u8]);
    let moving = first_key_names(bindings, &[Control::Left as u8, Control::Right as u8]);
    FirstTip {
        goal: if variant == Variant::Drill { blocks::drill_goal() } else { blocks::goal() },
        by_touch: blocks::by_touch(),
        by_keys: blocks::by_keys(moving, key(Control::Clockwise), key(Control::HardDrop), key(Control::Hold)),
    }
}

pub fn help(variant: Variant, bindings: &Bindings) -> Help {
    let tip = tip(variant, bindings);
    let steps = vec![
        HelpStep::with_art("art-blocks", blocks::help_pieces()),
        HelpStep::with_art("scene-blocks", blocks::help_rows()),
        HelpStep::with_icon(modes::icon(variant), modes::goal(variant)),
        HelpStep::by_touch(tip.by_touch),
        HelpStep::at_desk("keyboard", tip.by_keys),
    ];
    Help { steps, lessons: None, more: html! { <Paragraphs texts={blocks::help()} /> } }
}
