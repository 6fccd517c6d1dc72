use crate::tanks::checks::*;
use bullpen::rules::realtime::{Cue, Move, Run, Simulation, Start};
use bullpen::rules::tanks::*;
use bullpen::rules::{Date, Dice, GameOutcome, ParseError, Rules};

const UP: u8 = Direction::Up as u8;
const FIRE: u8 = CONTROLS_A_SEAT - 1;
const LEFT: u8 = Direction::Left as u8;

fn battle(variant: &str, course: Course, seed: u64) -> Battle {
    Battle::begin(variant.parse().unwrap(), &start(course, seed))
}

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
    for rules_version in 1..=Battle::RULES_VERSION {
        assert_eq!(play_at_random(rules_version, 10_000, &mut Dice::new(rules_version.into())), 140_000);
    }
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
        assert_eq!((battle.phase, battle.seats[0].tally.destroyed.iter().sum()), (Phase::Tally, 20));
        hold(&mut battle, UP, 360);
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
        Model::ENEMIES
            .iter()
            .zip(battle.seats[0].tally.destroyed)
            .map(|(model, count)| model.points() * count)
            .sum::<u32>()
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
    let stage = Run::<Battle>::daily(Date::new(2026, 12, 25).unwrap()).start().layout.clone();
    assert_eq!(
        stage.to_string(),
        "...................@.......-%.......%-..-%#.###.#%-..-..#...#..-.###.#...#.###..#..#@#..#....##%...%##...@.#######.@.#%..--.--..%##%.#~~#~~#.%##%--%...%--%#.%%#.....#%%."
    );
}

#[test]
fn a_game_with_the_ally_replays_from_its_tape_alone() {
    let mut run = Run::<Battle>::begin("normal-ally".parse().unwrap(), start(Course::Campaign(2), 5));
    while run.tape().ticks() < 8000 && !run.is_over() {
        for input in ally::inputs(run.world(), 1) {
            run.apply(Move::Input(input)).unwrap();
        }
        run.apply(Move::Tick).unwrap();
    }
    let again = Run::<Battle>::read(&run.transcript()).unwrap();
    assert!(run.world().standing().points > 0 && again.world().standing() == run.world().standing());
}

#[test]
fn a_stroke_paints_every_block_on_its_way_and_in_the_mirror() {
    let mut sketch = Sketch::of(Stage::EMPTY);
    sketch.begin_stroke(3 * BLOCKS, Ground::Brick);
    assert!(sketch.paint_to(3 * BLOCKS + 4) && !sketch.paint_to(0));
    assert_eq!(&sketch.stage.to_string()[3 * BLOCKS..4 * BLOCKS], "#####........");
    sketch.is_mirrored = true;
    sketch.begin_stroke(7 * BLOCKS + 1, Ground::Ice);
    sketch.paint_to(7 * BLOCKS + 2);
    assert_eq!(&sketch.stage.to_string()[7 * BLOCKS..8 * BLOCKS], ".--.......--.");
}

/// The enemies of the stage under way, by model, once they have all been bombed.
fn bomb_all(battle: &mut Battle) -> [u32; 4] {
    while battle.phase == Phase::Fighting {
        battle.frozen_ticks = 10_000;
        give(battle, Power::Bomb);
    }
    battle.seats[0].tally.destroyed
}

#[test]
fn a_stage_brings_the_enemies_that_its_maker_chose() {
    let lineup = |counts: [u32; 4]| {
        Model::ENEMIES
            .into_iter()
            .zip(counts)
            .fold(Stage::EMPTY.lineup(), |lineup, (model, count)| lineup.with(model, count))
    };
    let stage = Stage::EMPTY.with_lineup(lineup([3, 0, 1, 20]));
    assert_eq!((&stage.to_string()[169..], stage.to_string().parse()), ("+3,0,1,20", Ok(stage)));
    assert_eq!(bomb_all(&mut battle("easy-1", Course::Single(stage), 1)), [3, 0, 1, 20]);
    assert_eq!(stage.with_lineup(Stage::EMPTY.lineup()).to_string(), ".".repeat(169));
    assert_eq!(Stage::EMPTY.with_lineup(lineup([0; 4])).check(), Err(Flaw::NoEnemies));
    for suffix in ["+", "+1,2,3", "+1,2,3,21", "+1,2,3,4,5", "1,2,3,4"] {
        assert_eq!(format!("{}{suffix}", Stage::EMPTY).parse::<Stage>(), Err(Flaw::Damaged), "{suffix}");
    }
}

#[test]
fn an_endless_game_keeps_getting_harder_on_maps_of_its_seed() {
    let (mut game, mut worths, mut maps) =
        (battle("hard-1-endless", Course::default(), 4), Vec::new(), Vec::new());
    let map_of = |battle: &Battle| Vec::from_iter((0..52).map(|row| battle.terrain.row(Ground::Brick, row)));
    for stage in 1..=30 {
        assert!(game.stage == Some(stage) && !maps.contains(&map_of(&game)));
        maps.push(map_of(&game));
        let counts = bomb_all(&mut game);
        worths.push(
            Model::ENEMIES.iter().zip(counts).map(|(model, count)| model.points() * count).sum::<u32>(),
        );
        wait(&mut game, 320);
    }
    assert!(worths.is_sorted_by(|a, b| a < b) && !game.is_over(), "{worths:?}");
    assert_eq!(map_of(&battle("easy-2-endless", Course::Campaign(7), 4)), maps[6]);
    assert!((0..500).all(|seed| Stage::generate(&mut Dice::new(seed)).check().is_ok()));
}

#[test]
fn each_player_scores_for_themselves() {
    let mut battle = range("easy-2", &[]);
    wait(&mut battle, 150);
    battle.power_up = Some(PowerUp { power: Power::Bomb, area: battle.tanks[1].area });
    wait(&mut battle, 1);
    give(&mut battle, Power::Star);
    let [first, second] = [0, 1].map(|seat| battle.seats[seat].tally);
    assert_eq!((first, second.destroyed), (Tally { power_ups: 1, ..Tally::default() }, [1, 0, 0, 0]));
    let outcome = battle.standing();
    assert_eq!((outcome.points, outcome.breakdown.unwrap().by_seat), (1100, [500, 600]));
    assert_eq!(Outcome::from_stored(&outcome.to_stored()), outcome);
}

#[test]
fn a_player_who_is_out_borrows_a_life_but_never_the_last_nor_under_the_first_rules() {
    for (rules_version, partners, expected) in [(2, 3, [1, 2]), (2, 1, [0, 1]), (1, 3, [0, 3])] {
        let start = Start { rules_version, ..start(Course::Single(Stage::EMPTY), 1) };
        let mut battle = Battle::begin("normal-2".parse().unwrap(), &start);
        battle.tanks.remove(0);
        (battle.seats[0].lives, battle.seats[1].lives) = (0, partners);
        wait(&mut battle, 10);
        assert_eq!(battle.borrower().is_some(), expected[0] == 1);
        hold(&mut battle, FIRE, 2);
        assert_eq!([0, 1].map(|seat| battle.seats[seat].lives), expected);
        assert_eq!(battle.tanks.iter().any(|tank| tank.id == 0), expected[0] == 1);
    }
}

#[test]
fn a_power_up_tells_its_time_left_and_a_new_tanks_shield_is_none() {
    let mut battle = battle("easy-1", Course::Campaign(1), 1);
    assert_eq!(Power::ALL.map(|power| battle.ticks_left(power)), [0; 6]);
    for power in [Power::Shield, Power::Freeze, Power::Fortify, Power::Star] {
        give(&mut battle, power);
    }
    wait(&mut battle, 300);
    assert_eq!(Power::ALL.map(|power| battle.ticks_left(power)), [297, 298, 899, 0, 0, 0]);
}

#[test]
fn an_alarm_comes_before_the_base_falls_and_the_review_leads_back_to_before_that() {
    let mut run = Run::<Battle>::begin("easy-1".parse().unwrap(), start(Course::Single(Stage::EMPTY), 3));
    let (mut alarms, mut fell_at) = (Vec::new(), 0);
    while run.apply(Move::Tick).is_ok() {
        alarms.extend(run.cues().iter().filter(|&cue| cue == Cue::Alarm).map(|_| run.world().ticks));
        fell_at += u32::from(run.world().phase == Phase::Fighting);
    }
    assert!(
        run.world().base_hits_left == 0
            && alarms[0] + 60 < fell_at
            && alarms.is_sorted_by(|a, b| a + 180 <= *b)
    );
    let moment = run.world().moment_before_end();
    assert_eq!((moment, setbacks(&run).pop()), (fell_at + 1 - 300, Some((moment, Setback::BaseHit))));
    assert_eq!(run.rewound(moment).world().phase, Phase::Fighting);
}
