use crate::rules::eggs::{Dealing, GAME};
use crate::text::eggs;
use crate::ui::play::{Help, HelpStep, lessons_hash};
use crate::ui::prelude::*;

pub fn help(dealing: Dealing) -> Help {
    let luck = if dealing == Dealing::Ordinary { eggs::help_ordinary() } else { eggs::help_guess_free() };
    let steps = vec![
        HelpStep::with_art("art-eggs", eggs::goal()),
        HelpStep::with_art("scene-eggs", eggs::about_numbers()),
        HelpStep::with_art("flagged-egg", eggs::help_flag()),
        HelpStep::with_art("bull", luck),
        HelpStep::by_touch(eggs::by_touch()),
        HelpStep::at_desk("mouse", eggs::by_mouse()),
    ];
    Help { steps, lessons: Some(lessons_hash(GAME)), more: html! { <Paragraphs texts={eggs::help()} /> } }
}
