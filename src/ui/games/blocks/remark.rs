//! What a review or a drill says of one placement.

use super::controls;
use crate::rules::blocks::{Blocks, Control, Landing, Placement, Stroke, review};
use crate::rules::realtime::{Run, Simulation};
use crate::text::blocks;
use crate::ui::play::{Moment, Severity};
use crate::ui::prelude::*;

/// More would not fit beside the well, and would teach no more.
const MOST_STROKES: usize = 9;

/// One for each piece of a well.
pub fn moments<S: Simulation>(run: &Run<S>, well_of: fn(&S) -> &Blocks) -> Vec<(Moment, Landing)> {
    let marked = |Placement { moment, landing }| {
        let mark = if landing.made_hole {
            Some(Severity::Grave)
        } else {
            landing.fault.is_some().then_some(Severity::Slight)
        };
        (Moment { position: moment, mark }, landing)
    };
    review(run, well_of).into_iter().map(marked).collect()
}

pub fn view(landing: &Landing) -> Html {
    html! {
        <section class="remark" aria-label={common::coach()}>
            if let Some(fault) = &landing.fault {
                <b>{blocks::wasted_count(fault.wasted)}</b>
                {way(blocks::pressed(), &fault.pressed, fault.was_dropped)}
                {way(blocks::shortest(), &fault.shortest, true)}
            }
            if landing.made_hole {
                <b>{blocks::made_hole()}</b>
            } else if landing.fault.is_none() {
                <p>{blocks::clean()}</p>
            }
        </section>
    }
}

fn way(label: &'static str, strokes: &[Stroke], ends_in_drop: bool) -> Html {
    html! {
        <div>
            <span class="soft">{label}</span>
            <ol aria-label={label}>
                for &stroke in strokes.iter().take(MOST_STROKES) {
                    {key(stroke)}
                }
                if strokes.len() > MOST_STROKES {
                    <li class="soft">{"…"}</li>
                }
                if ends_in_drop {
                    {cap(Control::HardDrop, false)}
                }
            </ol>
        </div>
    }
}

fn key(stroke: Stroke) -> Html {
    let (Stroke::Tap(motion) | Stroke::Held(motion)) = stroke;
    let control = Control::ALL.into_iter().find(|control| control.motion() == Some(motion));
    control.map(|control| cap(control, stroke == Stroke::Held(motion))).unwrap_or_default()
}

/// A held key shows its sign twice.
fn cap(control: Control, is_held: bool) -> Html {
    let name = if is_held { blocks::held(controls::name(control)) } else { controls::name(control).into() };
    html! {
        <li class="cap" title={name.clone()}>
            <span aria-hidden="true">
                {controls::sign(control)}
                if is_held {
                    {controls::sign(control)}
                }
            </span>
            <span class="unseen">{name}</span>
        </li>
    }
}
