use super::geometry::FORT;
use super::routes::Route;
use super::{Area, BASE, BLOCKS, GATES, Ground, Lineup, Model, STARTS, Terrain};
use crate::rules::{Dice, typing};
use std::fmt;
use std::str::FromStr;

pub const CAMPAIGN_STAGES: u32 = 12;

/// For each stage, a line with its name and its enemies in order, the map, and a blank line.
const CAMPAIGN: &str = include_str!("stages.txt");
/// The characters of a map, in the order of [`Ground::ALL`].
const LEGEND: &[u8; 6] = b".#@~%-";
/// The campaign stage whose enemies attack a map that names none.
const MIDDLING_STAGE: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Damaged,
    /// Steel or water keeps the enemies of some gate from the base.
    GateCutOff,
    NoEnemies,
}

/// A map, block by block. The gates, the starts and the ground around the base are always open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    blocks: [Ground; BLOCKS * BLOCKS],
    lineup: Option<Lineup>,
}

fn campaign_lines(number: u32) -> impl Iterator<Item = &'static str> {
    CAMPAIGN.split('\n').skip((number as usize - 1) * (BLOCKS + 2)).take(BLOCKS + 1)
}

/// In the order in which they appear.
pub(super) fn campaign_enemies(number: u32) -> Vec<Model> {
    let (_, letters) =
        campaign_lines(number).next().and_then(|line| line.split_once(':')).unwrap_or_default();
    let model = |letter| Some(Model::ENEMIES[b"bfpa".iter().position(|&known| known == letter)?]);
    letters.bytes().filter_map(model).collect()
}

impl Stage {
    pub const EMPTY: Stage = Stage { blocks: [Ground::Open; BLOCKS * BLOCKS], lineup: None };

    /// From 1 to [`CAMPAIGN_STAGES`].
    pub fn campaign(number: u32) -> Stage {
        campaign_lines(number).skip(1).collect::<String>().parse().expect("a map of the campaign")
    }

    /// In the order in which they appear, when it is played by itself.
    pub(super) fn enemies(&self) -> Vec<Model> {
        self.lineup.map_or_else(|| campaign_enemies(MIDDLING_STAGE), Lineup::in_order)
    }

    pub fn lineup(&self) -> Lineup {
        Lineup::counting(&self.enemies())
    }

    pub fn with_lineup(self, lineup: Lineup) -> Stage {
        Stage { lineup: (lineup != Stage::EMPTY.lineup()).then_some(lineup), ..self }
    }

    /// A mirrored map of short walls and patches. Frozen, since it deals the dailies.
    pub fn generate(dice: &mut Dice) -> Stage {
        use Ground::*;
        loop {
            let mut stage = Stage::EMPTY;
            for _ in 0..26 {
                let ground =
                    [Brick, Brick, Brick, Brick, Brick, Steel, Water, Forest, Forest, Ice][dice.below(10)];
                let (column, row, is_upright) =
                    (dice.below(7), 1 + dice.below(BLOCKS - 1), dice.below(2) == 0);
                for along in 0..if ground == Steel { 1 } else { 2 + dice.below(2) } {
                    let (column, row) =
                        if is_upright { (column, row + along) } else { (column + along, row) };
                    for column in [column, BLOCKS - 1 - column] {
                        stage.paint(row * BLOCKS + column, ground);
                    }
                }
            }
            // No straight shot from the middle gate to the base.
            stage.paint((4 + dice.below(6)) * BLOCKS + BLOCKS / 2, Steel);
            if stage.check().is_ok() {
                return stage;
            }
        }
    }

    pub fn ground(&self, block: usize) -> Ground {
        self.blocks[block]
    }

    /// Says whether the block is one that can be painted.
    pub fn paint(&mut self, block: usize, ground: Ground) -> bool {
        let is_reserved =
            GATES.iter().chain(&STARTS).chain([&FORT]).any(|area| area.overlaps(&Area::nth_block(block)));
        if is_reserved || block >= self.blocks.len() {
            return false;
        }
        self.blocks[block] = ground;
        true
    }

    /// The starts adjoin the base, so whoever reaches it can be reached by the players.
    pub fn check(&self) -> Result<(), Flaw> {
        if self.enemies().is_empty() {
            return Err(Flaw::NoEnemies);
        }
        let route = Route::to_base(&self.terrain());
        GATES.iter().try_for_each(|gate| route.distance(gate).map(drop).ok_or(Flaw::GateCutOff))
    }

    /// With the base's wall in place.
    pub fn terrain(&self) -> Terrain {
        let mut terrain = Terrain::open();
        for (block, &ground) in self.blocks.iter().enumerate() {
            terrain.set(&Area::nth_block(block), ground);
        }
        terrain.set(&FORT, Ground::Brick);
        terrain.set(&BASE, Ground::Open);
        terrain
    }
}

impl FromStr for Stage {
    type Err = Flaw;

    /// Blanks and line ends do not count.
    fn from_str(text: &str) -> Result<Stage, Flaw> {
        let (mut stage, mut marks) = (Stage::EMPTY, text.chars().filter(|&mark| !typing::is_blank(mark)));
        for block in 0..stage.blocks.len() {
            let mark =
                marks.next().and_then(|mark| LEGEND.iter().position(|&known| char::from(known) == mark));
            let ground = Ground::ALL[mark.ok_or(Flaw::Damaged)?];
            if !stage.paint(block, ground) && ground != Ground::Open {
                return Err(Flaw::Damaged);
            }
        }
        match marks.next() {
            None => Ok(stage),
            Some('+') => Ok(stage.with_lineup(String::from_iter(marks).parse().map_err(|()| Flaw::Damaged)?)),
            Some(_) => Err(Flaw::Damaged),
        }
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.blocks.iter().try_for_each(|&ground| write!(f, "{}", char::from(LEGEND[ground as usize])))?;
        self.lineup.map_or(Ok(()), |lineup| write!(f, "+{lineup}"))
    }
}
