use crate::blocks_player::*;
use bullpen::rules::{
    Date, Dice, ParseError, Rules, Status,
    blocks::*,
    realtime::{Replay, Simulation, Tape, TapeInput},
};

fn start(variant: &str) -> Run {
    begin(variant, 1)
}

/// A game whose first piece is a T.
fn start_with_t(variant: &str) -> Run {
    let runs = (0..).map(|seed| begin(variant, seed));
    runs.into_iter().find(|run| piece(run).shape == Shape::T).unwrap()
}

fn piece(run: &Run) -> Piece {
    run.world().state.piece
}

fn hold(run: &mut Run, control: Control, is_down: bool) {
    input(run, if is_down { Input::Press(control) } else { Input::Release(control) });
}

fn well(rows_from_top: &[&str]) -> Well {
    let bits = |row: &&str| row.bytes().rev().fold(0, |bits, cell| bits << 1 | u32::from(cell == b'#'));
    Well::from_rows(&rows_from_top.iter().rev().map(bits).collect::<Vec<_>>())
}

#[test]
fn move_counts_match_the_reference() {
    let shapes = [Shape::I, Shape::O, Shape::L, Shape::J];
    assert_eq!(
        [1, 2, 3, 4].map(|count| count_placements(&Well::default(), &shapes[..count])),
        [17, 153, 5266, 188_374]
    );
}

#[test]
fn pieces_appear_centred_with_their_flat_side_on_row_19() {
    for (shape, columns) in
        [(Shape::I, (3, 6)), (Shape::O, (4, 5)), (Shape::T, (3, 5)), (Shape::S, (3, 5)), (Shape::J, (3, 5))]
    {
        let piece = Well::default().admit(shape).unwrap();
        let xs = piece.cells().map(|(x, _)| x);
        assert_eq!((piece.bottom(), (*xs.iter().min().unwrap(), *xs.iter().max().unwrap())), (19, columns));
    }
}

#[test]
fn each_seven_pieces_are_all_different_and_the_daily_is_pinned() {
    let mut run = Run::daily(Date::new(2026, 12, 25).unwrap());
    let deal = |_| {
        let letter = format!("{:?}", piece(&run).shape);
        follow_hint(&mut run);
        letter
    };
    let letters: String = (0..700).map(deal).collect();
    assert!(letters.as_bytes().chunks(7).all(|bag| b"IOTSZJL".iter().all(|letter| bag.contains(letter))));
    assert_eq!(&letters[..14], "TOSJIZLZJSTIOL");
}

#[test]
fn the_fall_follows_the_level() {
    for (level, ticks, rows) in [(1, 59, 0), (1, 60, 1), (5, 214, 10), (10, 39, 10), (19, 1, 19)] {
        let mut run = start(&format!("marathon-{level}"));
        wait(&mut run, ticks);
        assert_eq!(19 - piece(&run).bottom(), rows, "level {level}");
    }
}

#[test]
fn a_piece_locks_after_half_a_second_and_cannot_be_stalled() {
    let mut run = start("marathon-19");
    wait(&mut run, 29);
    assert_eq!(run.world().state.pieces, 0);
    wait(&mut run, 1);
    for reset in 0..15 {
        wait(&mut run, 29);
        tap(&mut run, [Control::Left, Control::Right][reset % 2]);
    }
    assert_eq!(run.world().state.pieces, 1);

    let mut dice = Dice::new(1);
    for seed in 0..100 {
        let mut run = begin("marathon-3", seed);
        for _ in 0..6 {
            tap(&mut run, Control::HardDrop);
        }
        for _ in 0..20 {
            tap(&mut run, Control::SoftDrop);
        }
        for _ in 0..1500 {
            tap(
                &mut run,
                [Control::Left, Control::Right, Control::Clockwise, Control::Anticlockwise][dice.below(4)],
            );
            wait(&mut run, 1);
        }
        assert!(run.world().state.pieces > 6);
    }
}

#[test]
fn held_keys_repeat_and_the_later_direction_wins() {
    let mut run = start_with_t("sprint");
    hold(&mut run, Control::Left, true);
    let mut columns = vec![piece(&run).x];
    let mut after = |run: &mut Run, ticks| {
        wait(run, ticks);
        columns.push(piece(run).x);
    };
    after(&mut run, 9);
    after(&mut run, 1);
    after(&mut run, 2);
    hold(&mut run, Control::Right, true);
    after(&mut run, 12);
    hold(&mut run, Control::Right, false);
    after(&mut run, 9);
    after(&mut run, 1);
    assert_eq!(columns, [2, 2, 1, 0, 3, 3, 2]);
}

#[test]
fn an_experts_settings_are_instant() {
    let mut run = start_with_t("sprint");
    for setting in (Handling { delay: 4, rate: 0, soft_drop: 0 }).settings() {
        input(&mut run, Input::Set(setting));
    }
    hold(&mut run, Control::Right, true);
    wait(&mut run, 4);
    tap(&mut run, Control::SoftDrop);
    assert_eq!((piece(&run).x, piece(&run).bottom(), run.world().standing().points), (7, 0, 19));
}

#[test]
fn inputs_within_one_tick_keep_their_order() {
    for (order, floor) in
        [([Control::Left, Control::HardDrop], 0b11100), ([Control::HardDrop, Control::Left], 0b111000)]
    {
        let mut run = start_with_t("sprint");
        for control in order {
            tap(&mut run, control);
        }
        assert_eq!((run.world().state.well.row(0), run.world().standing().points), (floor, 38));
    }
}

#[test]
fn spins_need_a_turn_and_three_corners() {
    let slot = well(&["##........", "#...######", "##.#######"]);
    let pointing_down = Piece { shape: Shape::T, facing: 2, x: 1, y: 0 };
    assert_eq!([Some(0), None].map(|kick| Spin::of(&slot, pointing_down, kick)), [Spin::Full, Spin::None]);
    let (wall, pointing_right) = (well(&[".#########"]), Piece { shape: Shape::T, facing: 1, x: -1, y: 0 });
    assert_eq!([1, 4].map(|kick| Spin::of(&wall, pointing_right, Some(kick))), [Spin::Mini, Spin::Full]);
}

#[test]
fn scoring_follows_the_table() {
    let points = |locks: &[(u32, Spin, bool)]| {
        let mut score = Score::default();
        let mut gain = |&(lines, spin, empties)| {
            let before = score.points;
            score.lock(lines, spin, empties, 2);
            (score.points - before) / 2
        };
        locks.iter().map(&mut gain).collect::<Vec<_>>()
    };
    for (spin, table) in [
        (Spin::None, &[0, 100, 300, 500, 800][..]),
        (Spin::Mini, &[100, 200, 400]),
        (Spin::Full, &[400, 800, 1200, 1600]),
    ] {
        for (lines, &expected) in (0..).zip(table) {
            assert_eq!(points(&[(lines, spin, false)]), [expected]);
        }
    }
    let plain = |lines| (lines, Spin::None, false);
    assert_eq!(
        points(&[plain(4), plain(0), (2, Spin::Full, false), plain(1), plain(4)]),
        [800, 0, 1800, 150, 900]
    );
    assert_eq!(
        points(&[(1, Spin::None, true), plain(0), (4, Spin::None, true), plain(0), (4, Spin::None, true)]),
        [900, 0, 2800, 0, 4400]
    );
}

#[test]
fn hold_works_once_a_piece_and_undo_only_in_practice() {
    for (variant, pieces) in [("practice", 0), ("sprint", 1)] {
        let mut run = start_with_t(variant);
        let next = run.world().preview()[0];
        for _ in 0..2 {
            tap(&mut run, Control::Hold);
        }
        assert_eq!((piece(&run).shape, run.world().state.held), (next, Some(Shape::T)));
        for control in [Control::HardDrop, Control::Undo] {
            tap(&mut run, control);
        }
        assert_eq!(run.world().state.pieces, pieces);
    }
}

#[test]
fn presses_beyond_the_fewest_are_wasted() {
    use Control::*;
    for (presses, wasted) in
        [(&[Left, Left][..], 0), (&[Left, Left, Left], 2), (&[Clockwise; 3], 2), (&[Left, Right], 2)]
    {
        let mut run = start_with_t("sprint");
        for &control in presses.iter().chain([&HardDrop]) {
            tap(&mut run, control);
        }
        assert_eq!(run.world().state.wasted_presses, wasted, "{presses:?}");
    }
}

#[test]
fn each_mode_ends_as_it_should() {
    let mut sprint = start("sprint");
    while !sprint.is_over() {
        follow_hint(&mut sprint);
    }
    assert!(sprint.world().status == Status::Won && (40..44).contains(&sprint.world().state.score.lines));
    let mut attack = start("attack");
    wait(&mut attack, 10_000);
    assert_eq!(attack.outcome().map(|outcome| (outcome.won, outcome.millis)), Some((true, 120_000)));
    let mut marathon = start("marathon-1");
    for _ in 0..30 {
        tap(&mut marathon, Control::HardDrop);
    }
    assert_eq!(marathon.world().status, Status::Lost);
}

#[test]
fn any_inputs_replay_exactly_from_any_moment() {
    let mut dice = Dice::new(2);
    for seed in 0..60 {
        let mut run = begin(["marathon-1", "marathon-19", "practice", "attack"][seed % 4], seed as u64);
        for _ in 0..600 {
            if let Some(any) =
                Input::from_byte(if dice.below(10) == 0 { dice.below(255) } else { dice.below(16) } as u8)
            {
                input(&mut run, any);
            }
            wait(&mut run, if dice.below(100) == 0 { 255 * dice.below(3) } else { dice.below(6) } as u32);
        }
        let again = Run::read(&run.transcript()).unwrap();
        assert_eq!((again.tape(), again.world().standing()), (run.tape(), run.world().standing()));
        let (mut replay, end) = (Replay::of(&again), again.tape().last_moment());
        replay.seek(dice.below(end as usize) as u32);
        replay.play_to(end);
        assert_eq!(replay.world().standing(), run.world().standing());
    }
}

#[test]
fn an_overlong_tape_is_refused() {
    assert!("_".repeat(3384).parse::<Tape>().is_ok());
    assert_eq!("_".repeat(3392).parse::<Tape>(), Err(ParseError::TooLong));
    assert_eq!("A".repeat(560_000).parse::<Tape>(), Err(ParseError::TooLong));
}
