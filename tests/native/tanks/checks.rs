//! The collision rules of Tanks, stated apart from the code that keeps them.

use bullpen::rules::Dice;
use bullpen::rules::realtime::{Simulation, Start, TapeInput};
use bullpen::rules::tanks::*;

pub fn start(course: Course, seed: u64) -> Start<Course> {
    Start { rules_version: Battle::RULES_VERSION, seed, layout: course }
}

pub fn input(control: u8, is_down: bool) -> Input {
    Input::of_control(control, is_down).unwrap()
}

fn meets(terrain: &Terrain, grounds: &[Ground], area: &Area) -> bool {
    let pieces = |start: i32, length: i32| start / PIECE..=(start + length - 1) / PIECE;
    let is_there = |ground, row: i32| {
        pieces(area.x, area.width).any(|column| terrain.row(ground, row as usize) >> column & 1 == 1)
    };
    area.overlaps(&BASE)
        || grounds.iter().any(|&ground| pieces(area.y, area.height).any(|row| is_there(ground, row)))
}

pub fn check(battle: &Battle) {
    let is_inside =
        |area: &Area| area.x.min(area.y) >= 0 && (area.x + area.width).max(area.y + area.height) <= 208;
    for (index, tank) in battle.tanks.iter().enumerate() {
        assert!(
            is_inside(&tank.area)
                && !meets(&battle.terrain, &[Ground::Brick, Ground::Steel, Ground::Water], &tank.area),
            "{tank:?}"
        );
        assert!(battle.tanks[..index].iter().all(|other| !other.area.overlaps(&tank.area)), "{tank:?}");
    }
    for (index, bullet) in battle.bullets.iter().enumerate() {
        assert!(
            is_inside(&bullet.area) && !meets(&battle.terrain, &[Ground::Brick, Ground::Steel], &bullet.area),
            "{bullet:?}"
        );
        assert!(
            battle.tanks.iter().all(|tank| tank.id == bullet.owner || !tank.area.overlaps(&bullet.area)),
            "{bullet:?}"
        );
        assert!(
            battle.bullets[..index]
                .iter()
                .all(|other| other.is_players == bullet.is_players || !other.area.overlaps(&bullet.area))
        );
        let in_flight = battle.bullets.iter().filter(|other| other.owner == bullet.owner).count();
        assert!(in_flight == 1 || in_flight == 2 && bullet.is_players);
    }
}

/// Plays random inputs for about `ticks` on each stage, a generated one and a late endless one, checking every tick. Returns the ticks played.
pub fn play_at_random(rules_version: u32, ticks: u32, dice: &mut Dice) -> u32 {
    let mut played = 0;
    for stage in 1..=CAMPAIGN_STAGES + 2 {
        while played < stage * ticks {
            let (course, is_endless) = match stage.checked_sub(CAMPAIGN_STAGES + 1) {
                None => (Course::Campaign(stage), false),
                Some(0) => (Course::Single(Stage::generate(dice)), false),
                Some(_) => (Course::Campaign(30), true),
            };
            let setup = Setup {
                is_endless,
                ..["easy-2", "normal-2", "hard-2", "hard-1"][dice.below(4)].parse().unwrap()
            };
            let mut battle = Battle::begin(setup, &Start { rules_version, ..start(course, dice.seed()) });
            while !battle.is_over() && played < stage * ticks {
                if dice.below(4) == 0 {
                    battle.input(input(dice.below(10) as u8, dice.below(2) == 0));
                }
                // Random drivers seldom reach a power-up, so some are handed to them.
                if let (0, Some(tank)) = (dice.below(300), battle.tanks.iter().find(|tank| tank.is_player()))
                {
                    let power = [Power::Shield, Power::Freeze, Power::Fortify, Power::Star][dice.below(4)];
                    battle.power_up = Some(PowerUp { power, area: tank.area });
                }
                battle.step();
                check(&battle);
                played += 1;
            }
        }
    }
    played
}
