//! What a piece has lately earned, in words beside the well.

use crate::rules::blocks::{Award, Blocks, Feat, Spin};
use crate::text::blocks;
use crate::ui::prelude::*;

const BANNER_TICKS: u32 = 100;

/// The default says nothing.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Banner {
    award: Award,
    new_level: Option<u32>,
}

impl Banner {
    pub fn of(game: &Blocks) -> Banner {
        match &game.last_award {
            Some(landing) if game.ticks - landing.tick < BANNER_TICKS => {
                Banner { award: landing.award, new_level: landing.raised_level.then(|| game.level()) }
            }
            _ => Banner::default(),
        }
    }

    pub fn view(self) -> Html {
        let is_great = self.award.feat() >= Feat::Great;
        html! { <p class={classes!("banner", is_great.then_some("great"))} role="status">{self.lines()}</p> }
    }

    fn lines(self) -> String {
        let award = self.award;
        let spin = match award.spin {
            Spin::None => None,
            Spin::Mini => Some(blocks::mini_t_spin()),
            Spin::Full => Some(blocks::t_spin()),
        };
        let clear = match award.lines {
            0 => None,
            1 => Some(blocks::single()),
            2 => Some(blocks::double()),
            3 => Some(blocks::triple()),
            _ => Some(blocks::four_lines()),
        };
        let combo = (award.combo > 0).then(|| blocks::combo(award.combo));
        let level = self.new_level.map(blocks::level_up);
        let names = [
            award.back_to_back.then(blocks::back_to_back),
            spin,
            clear,
            combo.as_deref(),
            award.empties_well.then(blocks::empty_well),
            level.as_deref(),
        ];
        names.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}
