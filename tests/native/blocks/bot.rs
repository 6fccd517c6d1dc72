//! The attack table, and the bot: where it can go, and how it plays.

use bullpen::coach::blocks::{Sight, Stack, Weights, best_plan, placements, rows_sent};
use bullpen::rules::Dice;
use bullpen::rules::blocks::{Motion, Piece, Shape, Spin, Streak, Well};

#[test]
fn clears_send_rows_by_the_table() {
    let sent = |clears: &[(u32, Spin)]| {
        let mut streak = Streak::default();
        Vec::from_iter(clears.iter().map(|&(lines, spin)| streak.lock(lines, spin, false).attack()))
    };
    let alone = |spin, most| Vec::from_iter((1..=most).flat_map(|lines| sent(&[(lines, spin)])));
    assert_eq!(
        [alone(Spin::None, 4), alone(Spin::Mini, 2), alone(Spin::Full, 3)],
        [vec![0, 1, 2, 4], vec![0, 1], vec![2, 4, 6]]
    );
    assert_eq!(sent(&[(1, Spin::None); 13]), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]);
    assert_eq!(sent(&[(4, Spin::None), (0, Spin::None), (2, Spin::Full)]), [4, 0, 5]);
    assert_eq!(Streak::default().lock(4, Spin::None, true).attack(), 10);
}

#[test]
fn it_reaches_just_the_places_that_the_games_own_moves_do() {
    let mut dice = Dice::new(26);
    for _ in 0..300 {
        let rows = Vec::from_iter((0..dice.below(19)).map(|_| (dice.below(1023) & dice.below(1024)) as u32));
        let well = Well::from_rows(&rows);
        for from in Shape::ALL.into_iter().filter_map(|shape| well.admit(shape)) {
            let mut expected = well.placements(from, Motion::WITHOUT_HALF_TURN);
            let mut found = Vec::new();
            placements(&Stack::of(&well), from, |piece, _| found.push(piece));
            let [expected, found] = [&mut expected, &mut found].map(|pieces| {
                let mut cells = Vec::from_iter(
                    pieces.iter().filter(|piece| piece.bottom() < 20).map(|piece| piece.cells()),
                );
                cells.sort();
                cells
            });
            assert_eq!(found, expected, "{rows:?} {from:?}");
        }
    }
}

#[test]
fn it_holds_for_the_t_that_spins_into_a_slot() {
    let well = Well::from_rows(&[0b11_1110_1111, 0b11_1100_0111, 0b00_0000_1111]);
    let (piece, held, streak) = (Piece::appearing(Shape::O), Some(Shape::T), Streak::default());
    let sight = Sight { well, piece, previews: Vec::new(), held, can_hold: true, streak };
    let plan = best_plan(&sight, 10, &Weights::TUNED).unwrap();
    assert_eq!((plan.holds, plan.spin, { well }.lock(plan.piece)), (true, Spin::Full, 0b11));
    assert!(!best_plan(&Sight { can_hold: false, ..sight }, 10, &Weights::TUNED).unwrap().holds);
}

#[test]
fn even_a_narrow_search_sends_a_row_for_every_two_pieces() {
    assert!(rows_sent(1_000_000, 300, 20, &Weights::TUNED).unwrap() > 150);
}
