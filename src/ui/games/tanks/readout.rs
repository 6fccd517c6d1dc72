use super::words;
use crate::{
    rules::tanks::{Battle, Model, Phase},
    text::{common, format, tanks},
    ui::widgets::Figure,
};

const TITLE_TICKS: u32 = 100;

/// What is shown of a game as text.
#[derive(PartialEq)]
pub struct Readout {
    points: u32,
    /// For each seat.
    lives: Vec<u32>,
    stage: Option<u32>,
    enemies: u32,
    banner: Option<Banner>,
}

#[derive(PartialEq)]
enum Banner {
    StageTitle(u32),
    /// The enemies destroyed, by model.
    Tally([u32; 4]),
}

impl Readout {
    pub fn of(battle: &Battle) -> Readout {
        let has_just_begun = (1..TITLE_TICKS).contains(&(battle.ticks - battle.phase_began));
        Readout {
            points: battle.score,
            lives: battle.seats.iter().map(|seat| seat.lives).collect(),
            stage: battle.stage,
            enemies: battle.enemies_left() as u32,
            banner: match battle.phase {
                Phase::Tally => Some(Banner::Tally(battle.destroyed)),
                Phase::Fighting if has_just_begun => battle.stage.map(Banner::StageTitle),
                _ => None,
            },
        }
    }

    pub fn figures(&self) -> Vec<Figure> {
        let lives: Vec<String> = self.lives.iter().copied().map(format::whole).collect();
        vec![
            Figure::new(common::score(), format::whole(self.points)),
            Figure::new(tanks::lives(), lives.join(" + ")),
            words::stage_figure(self.stage),
            Figure::new(tanks::enemies(), format::whole(self.enemies)),
        ]
    }

    pub fn banner(&self) -> String {
        match self.banner {
            None => String::new(),
            Some(Banner::StageTitle(stage)) => tanks::stage_title(stage, words::stage_name(stage)),
            Some(Banner::Tally(destroyed)) => {
                let mut lines = vec![tanks::cleared().to_owned()];
                for (model, count) in
                    Model::ENEMIES.into_iter().zip(destroyed).filter(|&(_, count)| count > 0)
                {
                    lines.push(tanks::tally_line(words::enemy(model), count, count * model.points()));
                }
                lines.join("\n")
            }
        }
    }
}
