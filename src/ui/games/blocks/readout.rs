use crate::{
    rules::{
        blocks::{Award, Blocks, Spin, Variant},
        realtime::{self, TICKS_A_SECOND},
    },
    text::{blocks, common, format},
    ui::widgets::Figure,
};

const BANNER_TICKS: u32 = 100;

/// What is shown of a game as text.
#[derive(PartialEq)]
pub struct Readout {
    points: u32,
    lines: u32,
    level: u32,
    /// In whole seconds, as the clock shows it.
    ticks: u32,
    /// What a piece has lately earned, and whether it raised the level.
    award: Option<(Award, bool)>,
}

impl Readout {
    pub fn of(game: &Blocks) -> Readout {
        let ticks =
            if game.variant == Variant::Attack { Variant::ATTACK_TICKS - game.ticks } else { game.ticks };
        let recent = game.last_award.filter(|landing| game.ticks - landing.tick < BANNER_TICKS);
        Readout {
            points: game.state.score.points,
            lines: game.state.score.lines,
            level: game.level(),
            ticks: ticks - ticks % TICKS_A_SECOND,
            award: recent.map(|landing| (landing.award, landing.raised_level)),
        }
    }

    pub fn figures(&self) -> Vec<Figure> {
        vec![
            Figure::new(common::score(), format::whole(self.points)),
            Figure::new(blocks::lines(), format::whole(self.lines)),
            Figure::new(blocks::level(), format::whole(self.level)),
            Figure::new(common::time(), format::clock(realtime::millis(self.ticks))),
        ]
    }

    /// Names all that a piece earned, a line each.
    pub fn banner(&self) -> String {
        let Some((award, raised_level)) = self.award else { return String::new() };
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
        let level = raised_level.then(|| blocks::level_up(self.level));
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
