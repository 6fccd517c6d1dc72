//! A pasted position, and the level at which a marathon begins.

use super::modes;
use super::position::PastePosition;
use crate::browser::host::HOST;
use crate::records::Choice;
use crate::rules::blocks::{Blocks, Variant};
use crate::rules::realtime::Run;
use crate::text::blocks;
use crate::ui::play::{Choosing, ModeControls};
use crate::ui::prelude::*;

pub fn controls(on_choose: &Callback<Choice<Run<Blocks>>>) -> ModeControls {
    let practise =
        |position| Choice::Start(Variant::Practice, Run::<Blocks>::deal_on(position, &mut HOST.dice()));
    let on_choose = on_choose.reform(practise);
    let more = move |_| html! { <PastePosition on_choose={&on_choose} /> };
    ModeControls { more: more.into(), options: level_choice.into() }
}

pub fn level_choice(choosing: Choosing) -> Html {
    let levels = Vec::from_iter(Variant::STARTING_LEVELS);
    let chosen = modes::starting_level(&choosing.variant);
    html! {
        <Select
            id="level"
            label={blocks::starting_level()}
            options={Vec::from_iter(levels.iter().map(|&level| format::whole(level)))}
            selected={levels.iter().position(|&level| level == chosen).unwrap_or(0)}
            on_change={choosing.on_change.reform(move |index: usize| Variant::Marathon(levels[index]).to_string())}
        />
    }
}
