use crate::tanks_checks::*;
use bullpen::rules::{
    Date, Dice, ParseError, Rules,
    realtime::{Move, Run, Simulation},
    tanks::*,
};

const UP: u8 = Direction::Up as u8;
const FIRE: u8 = CONTROLS_A_SEAT - 1;
const LEFT: u8 = Direction::Left as u8;

/// A map with some blocks painted, by column and row, and its enemies frozen at their gates.
fn range(variant: &str, blocks: &[(usize, usize, Ground)]) -> Battle {
    let mut stage = Stage::EMPTY;
    for &(column, row, ground) in blocks.iter() {
        assert!(stage.paint(row * BLOCKS + column, ground));
    }
    let mut battle = battle(variant, Course::Single(stage), 1);
    battle.frozen_ticks = u32::MAX;
    battle
}

fn hold(battle: &mut Battle, control: u8, ticks: u32) {
    battle.input(input(control, true));
    wait(battle, ticks);
    battle.input(input(control, false));
}

fn wait(battle: &mut Battle, ticks: u32) {
    for _ in 0..ticks {
        battle.step();
        check(battle);
    }
}

fn give(battle: &mut Battle, power: Power) {
    battle.power_up = Some(PowerUp { power, area: battle.tanks[0].area });
    wait(battle, 1);
}

fn place(battle: &Battle) -> (i32, i32) {
    (battle.tanks[0].area.x, battle.tanks[0].area.y)
}

/// Lets the ally drive the first tank until the stage is decided.
fn ally_clears(battle: &mut Battle) -> bool {
    while battle.phase == Phase::Fighting && battle.ticks < 60_000 {
        for input in ally::inputs(battle, 0) {
            battle.input(input);
        }
        battle.step();
        let is_aimed_at_base = |bullet: &Bullet| {
            bullet.is_players && bullet.area.ahead(bullet.facing, 4, FIELD.width).overlaps(&BASE)
        };
        assert!(!battle.bullets.iter().any(is_aimed_at_base));
    }
    battle.phase == Phase::Cleared
}

#[test]
fn collisions_hold_at_every_tick_of_random_play() {
    assert_eq!(play_at_random(20_000, &mut Dice::new(1)), 260_000);
}

#[test]
fn the_ally_wins_every_stage_on_easy_and_never_aims_at_the_base() {
    let wins: Vec<usize> = (1..=CAMPAIGN_STAGES)
        .map(|stage| {
            (0..10).filter(|&seed| ally_clears(&mut battle("easy-1", Course::Campaign(stage), seed))).count()
        })
        .collect();
    assert!(wins.iter().all(|&wins| wins >= 7), "{wins:?}");
}

/// The newcomer looks up only twice a second, and one time in three presses the wrong thing.
#[test]
fn a_newcomer_clears_the_first_stage_on_easy() {
    let clears = |&seed: &u64| {
        let (mut battle, mut dice) = (battle("easy-1", Course::Campaign(1), seed), Dice::new(seed));
        while battle.phase == Phase::Fighting {
            let me = battle.tanks.iter().find(|tank| tank.is_player()).map_or(STARTS[0], |tank| tank.area);
            let nearest = battle
                .tanks
                .iter()
                .filter(|tank| !tank.is_player())
                .min_by_key(|tank| tank.area.distance(&me));
            let direction = nearest
                .filter(|_| dice.below(3) > 0)
                .map_or(Direction::ALL[dice.below(4)], |enemy| me.toward(&enemy.area));
            battle.input(input(FIRE, true));
            hold(&mut battle, direction as u8, 30);
        }
        battle.phase == Phase::Cleared
    };
    let wins = (0..30).filter(clears).count();
    assert!(wins >= 26, "{wins}");
}

#[test]
fn enemies_never_stay_stuck_and_reach_an_undefended_base() {
    for stage in 1..=CAMPAIGN_STAGES {
        let mut battle = battle("normal-1", Course::Campaign(stage), 3);
        battle.seats[0].lives = 1000;
        let mut odometers = Vec::new();
        while battle.base_hits_left > 0 {
            assert!(
                battle
                    .tanks
                    .iter()
                    .all(|tank| tank.is_player() || !odometers.contains(&(tank.id, tank.odometer))),
                "stage {stage}"
            );
            assert!(battle.ticks < 15_000, "stage {stage}");
            odometers = battle.tanks.iter().map(|tank| (tank.id, tank.odometer)).collect();
            wait(&mut battle, 600);
        }
    }
}

#[test]
fn a_quarter_turn_slips_into_a_gap_and_reversing_does_not_snap() {
    let mut battle = range("easy-1", &[(2, 11, Ground::Steel), (4, 11, Ground::Steel)]);
    hold(&mut battle, LEFT, 18);
    assert_eq!(place(&battle), (51, 192));
    hold(&mut battle, Direction::Right as u8, 1);
    assert_eq!(place(&battle), (52, 192));
    hold(&mut battle, LEFT, 3);
    hold(&mut battle, UP, 40);
    assert_eq!(place(&battle), (48, 162));
}

#[test]
fn a_point_blank_shot_stops_at_the_wall() {
    for (ground, stars, advance) in
        [(Ground::Brick, 0, 4), (Ground::Steel, 2, 0), (Ground::Steel, 3, 8), (Ground::Water, 0, 0)]
    {
        let mut battle = range("easy-1", &[(4, 11, ground)]);
        for _ in 0..stars {
            give(&mut battle, Power::Star);
        }
        hold(&mut battle, FIRE, 1);
        assert_eq!(battle.bullets.len(), usize::from(ground == Ground::Water));
        hold(&mut battle, UP, 30);
        assert_eq!(192 - place(&battle).1, advance, "{ground:?}");
    }
}

#[test]
fn holding_fire_keeps_to_one_bullet_until_the_second_star() {
    for (stars, most) in [(0, 1), (1, 1), (2, 2)] {
        let mut battle = range("easy-1", &[]);
        for _ in 0..stars {
            give(&mut battle, Power::Star);
        }
        let in_flight = |_| {
            hold(&mut battle, FIRE, 1);
            battle.bullets.len()
        };
        assert_eq!((0..300).map(in_flight).max(), Some(most));
    }
}

#[test]
fn opposing_bullets_cancel() {
    let mut battle = range("easy-2", &[]);
    for seat in [0, CONTROLS_A_SEAT] {
        hold(&mut battle, seat + UP, 64);
    }
    hold(&mut battle, Direction::Right as u8, 1);
    hold(&mut battle, CONTROLS_A_SEAT + LEFT, 1);
    battle.input(input(CONTROLS_A_SEAT + FIRE, true));
    hold(&mut battle, FIRE, 12);
    assert_eq!(battle.bullets.len(), 2);
    battle.input(input(CONTROLS_A_SEAT + FIRE, false));
    wait(&mut battle, 2);
    assert!(battle.bullets.is_empty());
}

#[test]
fn ice_slides() {
    let mut battle = range("easy-1", &[(4, 11, Ground::Ice), (4, 10, Ground::Ice)]);
    hold(&mut battle, UP, 16);
    wait(&mut battle, 60);
    assert_eq!(place(&battle).1, 192 - 12 - 14);
}

#[test]
fn power_ups_do_what_they_say() {
    let mut battle = range("normal-1", &[]);
    wait(&mut battle, 700);
    assert_eq!(battle.tanks.iter().map(|tank| tank.carries_power).collect::<Vec<_>>(), [false; 4]);
    for power in [Power::Bomb, Power::Life, Power::Shield, Power::Fortify] {
        give(&mut battle, power);
    }
    assert_eq!((battle.enemies_left(), battle.seats[0].lives), (17, 5));
    assert!(
        battle.tanks[1].carries_power
            && battle.tanks[0].shielded_ticks > 590
            && battle.terrain.has(Ground::Steel, &FIELD)
    );
    wait(&mut battle, 1200);
    assert!(!battle.terrain.has(Ground::Steel, &FIELD));
}

#[test]
fn the_players_own_shots_can_lose_the_base_except_on_easy() {
    for (variant, phase) in [("easy-1", Phase::Fighting), ("normal-1", Phase::Lost)] {
        let mut battle = range(variant, &[]);
        hold(&mut battle, Direction::Right as u8, 1);
        hold(&mut battle, FIRE, 300);
        assert_eq!(battle.phase, phase);
    }
}

#[test]
fn a_tally_leads_to_the_next_stage_with_nothing_frozen_and_the_last_to_the_ending() {
    for stage in [1, CAMPAIGN_STAGES] {
        let mut battle = battle("easy-1", Course::Campaign(stage), 1);
        while battle.phase == Phase::Fighting {
            battle.frozen_ticks = 10_000;
            give(&mut battle, Power::Bomb);
        }
        wait(&mut battle, 100);
        assert_eq!((battle.phase, battle.destroyed.iter().sum()), (Phase::Tally, 20));
        hold(&mut battle, UP, 240);
        match stage {
            1 => assert!(battle.stage == Some(2) && battle.frozen_ticks == 0 && place(&battle).1 < 192),
            _ => assert!(battle.is_over() && battle.standing().won),
        }
    }
}

#[test]
fn stages_are_playable_distinct_and_ever_harder() {
    let stages: Vec<Stage> = (1..=CAMPAIGN_STAGES).map(Stage::campaign).collect();
    assert!(
        stages
            .iter()
            .enumerate()
            .all(|(index, stage)| stage.check().is_ok() && !stages[..index].contains(stage))
    );
    let worth = |stage| {
        let mut battle = battle("easy-1", Course::Campaign(stage), 1);
        while battle.phase == Phase::Fighting {
            give(&mut battle, Power::Bomb);
        }
        Model::ENEMIES.iter().zip(battle.destroyed).map(|(model, count)| model.points() * count).sum::<u32>()
    };
    let worths: Vec<u32> = (1..=CAMPAIGN_STAGES).map(worth).collect();
    assert!(worths.is_sorted_by(|a, b| a < b), "{worths:?}");
}

#[test]
fn a_bad_stage_names_its_flaw() {
    let mut moat = Stage::EMPTY;
    for column in 0..BLOCKS {
        assert!(moat.paint(5 * BLOCKS + column, Ground::Water));
    }
    assert_eq!(moat.check(), Err(Flaw::GateCutOff));
    assert_eq!(moat.to_string().parse::<Course>(), Err(ParseError::IllegalStart));
    for text in
        [&moat.to_string()[1..], &moat.to_string().replacen('.', "@", 1), &moat.to_string().replace('~', "?")]
    {
        assert_eq!(text.parse::<Stage>(), Err(Flaw::Damaged));
    }
}

#[test]
fn the_daily_is_pinned() {
    let stage = Run::<Battle>::daily(Date::new(2026, 12, 25).unwrap()).start().layout;
    assert_eq!(
        stage.to_string(),
        "...................@.......-%.......%-..-%#.###.#%-..-..#...#..-.###.#...#.###..#..#@#..#....##%...%##...@.#######.@.#%..--.--..%##%.#~~#~~#.%##%--%...%--%#.%%#.....#%%."
    );
}

#[test]
fn a_game_with_the_ally_replays_from_its_tape_alone() {
    let mut run = Run::<Battle>::begin("normal-ally".parse().unwrap(), start(Course::Campaign(2), 5));
    while run.tape().ticks() < 8000 && !run.is_over() {
        for input in run.world().computer_inputs() {
            run.apply(Move::Input(input)).unwrap();
        }
        run.apply(Move::Tick).unwrap();
    }
    let again = Run::<Battle>::read(&run.transcript()).unwrap();
    assert!(run.world().standing().points > 0 && again.world().standing() == run.world().standing());
}

#[test]
fn a_stroke_paints_every_block_on_its_way_and_is_undone_at_once() {
    let mut sketch = Sketch::of(Stage::EMPTY);
    assert!(sketch.paint_to(sketch.cursor));
    let dotted = sketch.stage;
    sketch.begin_stroke(3 * BLOCKS);
    assert!(sketch.paint_to(3 * BLOCKS + 4) && !sketch.paint_to(0));
    sketch.end_stroke();
    assert_eq!(&sketch.stage.to_string()[3 * BLOCKS..4 * BLOCKS], "#####........");
    for earlier in [dotted, Stage::EMPTY, Stage::EMPTY] {
        sketch.undo();
        assert_eq!(sketch.stage, earlier);
    }
}
