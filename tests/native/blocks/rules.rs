use crate::blocks_player::*;
use crate::bots::open;
use crate::support::{Device, sit};
use bullpen::records::Address;
use bullpen::rules::blocks::*;
use bullpen::rules::realtime::{Replay, Simulation, Tape, TapeInput};
use bullpen::rules::{Date, Dice, GameOutcome, ParseError, Rules, Status};

fn start(variant: &str) -> Run {
    begin(variant, 1)
}

/// A game whose first piece is a T.
pub fn start_with_t(variant: &str) -> Run {
    let runs = (0..).map(|seed| begin(variant, seed));
    runs.into_iter().find(|run| piece(run).shape == Shape::T).unwrap()
}

pub fn piece(run: &Run) -> Piece {
    run.world().state.piece
}

fn well(rows_from_top: &[&str]) -> Well {
    let bits = |row: &&str| row.bytes().rev().fold(0, |bits, cell| bits << 1 | u32::from(cell == b'#'));
    Well::from_rows(&rows_from_top.iter().rev().map(bits).collect::<Vec<_>>())
}

#[test]
fn move_counts_match_the_reference() {
    let shapes = [Shape::I, Shape::O, Shape::L, Shape::J];
    let counts =
        |motions| [1, 2, 3, 4].map(|count| count_placements(&Well::default(), &shapes[..count], motions));
    assert_eq!(counts(Motion::WITHOUT_HALF_TURN), [17, 153, 5266, 188_374]);
    assert_eq!(counts(Motion::ALL), [17, 153, 5266, 188_561]);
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
    let letters: String = (0..350).map(deal).collect();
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
    for (presses, wasted) in [
        (&[Left, Left][..], 0),
        (&[Left, Left, Left], 2),
        (&[Clockwise; 3], 2),
        (&[Clockwise; 2], 0),
        (&[SoftDrop, Left, SoftDrop], 0),
        (&[Left, Right], 2),
    ] {
        let mut run = start_with_t("sprint");
        for &control in presses.iter().chain([&HardDrop]) {
            tap(&mut run, control);
        }
        assert_eq!(run.world().state.wasted_presses, wasted, "{presses:?}");
    }
}

#[test]
fn each_mode_ends_as_it_should() {
    for (variant, lines) in
        [("sprint-20", 20..24), ("sprint", 40..44), ("sprint-100", 100..104), ("dig-10", 10..100)]
    {
        let mut race = start(variant);
        while !race.is_over() {
            follow_hint(&mut race);
        }
        let Blocks { status, state, .. } = race.world();
        assert!(
            *status == Status::Won && lines.contains(&state.score.lines) && state.rubble() == 0,
            "{variant}"
        );
    }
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
    let variants = ["marathon-1", "marathon-19", "practice", "attack", "dig-18", "drill", "sprint-20"];
    for seed in 0..60 {
        let mut run = deal(1 + seed as u32 % 2, variants[seed % 7], seed as u64, Position::default());
        for _ in 0..600 {
            if let Some(any) = Input::from_code(
                [dice.below(2048), dice.below(128), dice.below(20)][dice.below(10).min(2)] as u16,
            ) {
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
    for damaged in ["2.", "2.AAAAAAAA", "2.!", "2.kA"] {
        assert_eq!(damaged.parse::<Tape>(), Err(ParseError::MalformedTape), "{damaged}");
    }
    assert_eq!("A".repeat(560_000).parse::<Tape>(), Err(ParseError::TooLong));
}

#[test]
fn rubble_has_one_gap_a_row_and_leaves_the_pieces_as_they_are() {
    for seed in 0..50 {
        let (dig, sprint) = (begin("dig-18", seed), begin("sprint", seed));
        let rows = Vec::from_iter((0..19).map(|y| dig.world().state.well.row(y)));
        assert!(rows[..18].iter().all(|row| row.count_ones() == 9) && rows[18] == 0);
        assert!(rows.windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!((dig.world().rows_left(), dig.world().preview()), (Some(18), sprint.world().preview()));
    }
}

#[test]
fn a_half_turn_kicks_once_and_version_1_has_none() {
    let flat = Piece { shape: Shape::T, facing: 0, x: 3, y: -1 };
    let kicked = Piece { facing: 2, y: 0, ..flat };
    assert_eq!(Well::default().moved(flat, Motion::HalfTurn), Some((kicked, Some(1))));
    for (version, facing) in [(1, 0), (2, 2)] {
        let mut run = deal(version, "marathon-1", 1, Position::default());
        tap(&mut run, Control::HalfTurn);
        assert_eq!(piece(&run).facing, facing);
    }
}

#[test]
fn a_race_is_timed_against_anothers_splits() {
    let race = |ticks_a_piece, lines| {
        let mut run = start("sprint");
        while !run.is_over() && run.world().state.score.lines < lines {
            wait(&mut run, ticks_a_piece);
            follow_hint(&mut run);
        }
        run
    };
    let best = race(12, 40).outcome().unwrap();
    assert_eq!(Outcome::from_stored(&best.to_stored()), best);
    let mut quicker = race(6, 20);
    let lag = |run: &Run, other| run.world().standing().lag_behind(other);
    assert_eq!(lag(&quicker, &best), Some(-i64::from(quicker.world().standing().millis)));
    wait(&mut quicker, 900);
    assert_eq!(
        lag(&quicker, &best),
        Some(i64::from(quicker.world().standing().millis - best.splits[5].unwrap()))
    );
    let without_splits = Outcome { presses: None, splits: [None; 10], ..best };
    assert_eq!(lag(&race(6, 40), &without_splits), Some(-i64::from(best.millis / 2)));
    assert_eq!(lag(&start("sprint"), &best), None);
}

/// A piece takes 3.5 presses on average, at the uneven pace of a hand.
#[test]
fn a_sprints_replay_link_fits_a_chat_message() {
    let (mut run, mut dice, mut presses) = (start("practice"), Dice::new(3), 0);
    // Without gravity the slow hand still reaches each hint, and the tape is no shorter.
    for setting in run.world().inputs_for(Handling::default(), false) {
        input(&mut run, setting);
    }
    let mut press = |run: &mut Run, controls: &[Control]| {
        for &control in controls {
            for (event, longest_wait) in [(Input::Press(control), 20), (Input::Release(control), 8)] {
                wait(run, if control == Control::SoftDrop { 0 } else { 1 + dice.below(longest_wait) as u32 });
                input(run, event);
            }
        }
        controls.len()
    };
    for piece in 1..=110 {
        while 2 * presses + 2 < 7 * piece {
            presses += press(&mut run, &[Control::Left, Control::Right]);
        }
        let way = way_to_hint(run.world());
        presses += press(&mut run, &way);
    }
    let game = Run::GAME;
    let link = Address::link(game, &run.transcript());
    assert_eq!((presses >= 385, run.world().state.pieces), (true, 110), "{presses}");
    assert!(link.hash(game).len() < 1800, "{}", link.hash(game).len());
    let mut library = Device::new().tab();
    let ann = sit(&mut library, "Ann");
    assert_eq!(open::<Run>(&mut library, ann, &link).record().transcript, run.transcript());
}
