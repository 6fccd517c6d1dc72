//! What version 3 of the rules does differently, beside what version 2 still does.

use crate::blocks_player::{Run, deal, input, tap, wait};
use bullpen::rules::blocks::Control::{
    Anticlockwise, Clockwise, DragLeft, HardDrop, Hold, Left, Right, SoftDrop,
};
use bullpen::rules::blocks::{Adjustment, Control, Input, Position, Shape};
use std::collections::BTreeMap;

fn drill(version: u32, shape: Shape) -> Run {
    let mut runs = (0..).map(|seed| deal(version, "drill", seed, Position::default()));
    runs.find(|run| run.world().state.piece.shape == shape).unwrap()
}

fn is_wasteful(run: &mut Run) -> bool {
    tap(run, HardDrop);
    run.world().last_landing.as_ref().unwrap().fault.is_some()
}

/// Each key, and whether it is held to the wall.
fn press(run: &mut Run, strokes: &[(Control, bool)]) {
    input(run, Input::Set(Adjustment::Gravity(false)));
    for &(control, is_held) in strokes {
        input(run, Input::Press(control));
        wait(run, if is_held { 30 } else { 0 });
        input(run, Input::Release(control));
    }
}

#[test]
fn the_fewest_presses_from_above_waste_nothing_in_all_162_placements() {
    let keys = [
        (Left, false),
        (Right, false),
        (Left, true),
        (Right, true),
        (Clockwise, false),
        (Anticlockwise, false),
    ];
    let mut placements = 0;
    for shape in Shape::ALL {
        let (start, mut ways, mut fewest) = (drill(3, shape), vec![Vec::new()], BTreeMap::new());
        for presses in 0..=4 {
            for way in &ways {
                let mut run = start.clone();
                press(&mut run, way);
                let state = &run.world().state;
                let least = *fewest.entry(state.well.dropped(state.piece).cells()).or_insert(presses);
                assert_eq!(is_wasteful(&mut run), presses > least, "{shape:?} {way:?}");
            }
            ways = ways.iter().flat_map(|way| keys.map(|key| [&way[..], &[key]].concat())).collect();
        }
        placements += fewest.len();
    }
    assert_eq!(placements, 162);
}

#[test]
fn two_quarter_turns_and_a_drag_to_the_wall_waste_nothing() {
    for (version, is_fault) in [(2, true), (3, false)] {
        let mut run = drill(version, Shape::T);
        press(&mut run, &[(Clockwise, false), (Clockwise, false)]);
        assert_eq!(is_wasteful(&mut run), is_fault);
    }
    let mut run = drill(3, Shape::O);
    press(&mut run, &[(Left, false), (DragLeft, false), (DragLeft, false), (DragLeft, false)]);
    assert_eq!(run.world().state.piece.x, 0);
    assert!(!is_wasteful(&mut run));
}

#[test]
fn the_drill_gives_the_piece_that_came_by_a_hold_again() {
    for version in [2, 3] {
        let mut run = drill(version, Shape::T);
        press(&mut run, &[(Hold, false), (Left, false), (Right, false)]);
        let misplaced = run.world().state.piece.shape;
        assert!(is_wasteful(&mut run));
        assert_eq!(run.world().state.piece.shape, if version == 3 { misplaced } else { Shape::T });
    }
}

#[test]
fn a_hard_drop_just_after_a_piece_has_locked_by_itself_places_no_second() {
    for (version, ticks, pieces) in [(2, 2, 2), (3, 2, 1), (3, 6, 2)] {
        let mut run = deal(version, "marathon-10", 1, Position::default());
        while run.world().state.pieces == 0 {
            wait(&mut run, 1);
        }
        wait(&mut run, ticks);
        tap(&mut run, HardDrop);
        assert_eq!(run.world().state.pieces, pieces);
    }
}

#[test]
fn the_soft_drop_is_at_least_a_twentieth_of_a_row_a_tick_for_each_step() {
    for (version, setting, rows) in [
        (2, Adjustment::SoftDropFives(4), 3),
        (3, Adjustment::SoftDrop(20), 10),
        (3, Adjustment::SoftDrop(6), 3),
    ] {
        let mut run = drill(version, Shape::O);
        input(&mut run, Input::Set(setting));
        input(&mut run, Input::Press(SoftDrop));
        let before = run.world().state.piece.y;
        wait(&mut run, 10);
        assert_eq!(before - run.world().state.piece.y, rows);
    }
}

#[test]
fn dcd_lets_a_slide_go_on_through_a_turn_and_pauses_one_that_was_blocked() {
    let moves_after_turn = |version, ticks| {
        let mut run = drill(version, Shape::I);
        for next in [Input::Set(Adjustment::Cut(200)), Input::Press(Right)] {
            input(&mut run, next);
        }
        wait(&mut run, ticks);
        tap(&mut run, Clockwise);
        let before = run.world().state.piece.x;
        wait(&mut run, 3);
        run.world().state.piece.x > before
    };
    assert_eq!(
        [moves_after_turn(2, 10), moves_after_turn(3, 10), moves_after_turn(3, 40)],
        [false, true, false]
    );
}
