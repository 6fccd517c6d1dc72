//! Small pictures of tanks, power-ups and maps, to stand beside words.

use super::scenery::NIGHT;
use super::sprites::{self, Part};
use crate::rules::tanks::{BLOCKS, Ground, Model, Power, Stage, Star};
use crate::text::tanks;
use crate::ui::prelude::*;

fn sprite(backdrop: &'static str, parts: &[Part]) -> Html {
    html! {
        <svg class="sprite" viewBox="-1 -1 18 18" aria-hidden="true">
            <rect x="-1" y="-1" width="18" height="18" rx="4" fill={backdrop} />
            for (fill, [x, y, width, height]) in parts {
                <path d={format!("M{x} {y}h{width}v{height}h-{width}z")} fill={*fill} />
            }
        </svg>
    }
}

/// Unharmed. The seat matters only to a player's tank.
pub fn tank(model: Model, seat: usize) -> Html {
    let body = sprites::body(model, sprites::paint(model, seat, 4));
    sprite(NIGHT, &[sprites::tracks(model, 0).as_flattened(), &body].concat())
}

pub fn power(power: Power) -> Html {
    sprite(sprites::BADGE, sprites::sign(power))
}

/// All three, each in its own place.
pub fn stars(won: &[Star]) -> Html {
    let are_won = Vec::from(Star::ALL.map(|star| won.contains(&star)));
    html! { <Stars label={tanks::stars_count(won.len())} {are_won} /> }
}

pub fn map(stage: &Stage) -> Html {
    const COLOURS: [&str; 6] = [NIGHT, "#b8553a", "#d5dbe4", "#2a5fa5", "#3c8c46", "#89a5b8"];
    let outline = |ground| {
        let blocks = (0..BLOCKS * BLOCKS).filter(|&block| stage.ground(block) == ground);
        String::from_iter(blocks.map(|block| format!("M{} {}h1v1h-1z", block % BLOCKS, block / BLOCKS)))
    };
    html! {
        <svg
            class="map"
            viewBox={format!("0 0 {BLOCKS} {BLOCKS}")}
            shape-rendering="crispEdges"
            aria-hidden="true"
        >
            for (ground, fill) in Ground::ALL.into_iter().zip(COLOURS) {
                <path d={outline(ground)} {fill} />
            }
            <path d="M6 12h1v1h-1z" fill="#f2c744" />
        </svg>
    }
}
