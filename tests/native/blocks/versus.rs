//! The rules of a match, and the bull's ladder.

use crate::versus_player::{child, deal, play, played};
use bullpen::coach::blocks::{Sight, Style, way_to};
use bullpen::rules::blocks::versus::{Contest, Input, Level, Opponent, Outcome, Seat};
use bullpen::rules::blocks::{self, Adjustment, Blocks, Cell, Control, Spin};
use bullpen::rules::realtime::{Move, Run, Simulation, TapeInput};
use bullpen::rules::{Dice, Ending, GameOutcome, Rules};

fn wait(run: &mut Run<Contest>, ticks: u32) {
    for _ in 0..ticks {
        let _ = run.apply(Move::Tick);
    }
}

fn press(run: &mut Run<Contest>, seat: Seat, control: Control) {
    let _ = run.apply(Move::Input(Input(seat, blocks::Input::Press(control))));
}

fn lose_round(run: &mut Run<Contest>, seat: Seat) {
    while !run.world().well(seat).takes_moves() {
        wait(run, 1);
    }
    while run.world().round_ending(seat).is_none() {
        press(run, seat, Control::HardDrop);
    }
}

/// The gap of each row of rubble, from the floor up.
fn gaps(game: &Blocks) -> Vec<usize> {
    let rubble = game.state.cells.iter().take(game.state.rubble() as usize);
    rubble.map(|row| row.iter().position(|&cell| cell != Cell::Rubble).unwrap()).collect()
}

#[test]
fn rows_rise_after_a_piece_that_clears_nothing_eight_at_most_and_an_attack_keeps_its_gap() {
    let mut game = crate::blocks_player::begin("marathon-1", 1).world().clone();
    game.attacks.receive(3, 0);
    game.attacks.receive(7, 9);
    assert!(gaps(&game).is_empty());
    game.input(blocks::Input::Press(Control::HardDrop));
    assert_eq!((gaps(&game), game.attacks.waiting()), (vec![9, 9, 9, 9, 9, 0, 0, 0], 2));
    assert_eq!([game.state.well.row(0), game.state.well.row(7)], [0b01_1111_1111, 0b11_1111_1110]);
}

#[test]
fn every_row_of_an_attack_cancels_waits_or_rises() {
    for seed in 0..3 {
        let mut run = deal(Opponent::Friend, seed);
        play(
            &mut run,
            [Level::Quick, Level::Fierce].map(|level| Style { width: 3, ..Style::of(level) }),
            0,
            |_| false,
        );
        let (mut before, mut cancelled) = (deal(Opponent::Friend, seed).world().clone(), 0);
        run.retrace(|_, now| {
            for seat in Seat::BOTH {
                let (was, is) = (before.well(seat), now.well(seat));
                let Some(landing) = is.last_landing.as_ref().filter(|_| is.state.pieces > was.state.pieces)
                else {
                    continue;
                };
                let (attack, waiting) = (landing.award.attack(), was.attacks.waiting());
                let sent = attack.saturating_sub(waiting);
                assert_eq!(landing.risen, if landing.cleared == 0 { waiting.min(8) } else { 0 });
                assert_eq!(is.attacks.waiting(), waiting.saturating_sub(attack) - landing.risen);
                let theirs = [&before, now].map(|contest| contest.well(seat.other()).attacks.waiting());
                assert_eq!(theirs[1], theirs[0] + sent);
                cancelled += attack - sent;
            }
            before = now.clone();
        });
        assert!(cancelled > 0);
    }
}

#[test]
fn both_get_the_same_pieces_and_the_first_to_win_two_rounds_takes_the_match() {
    let (mut run, mut deals) = (deal(Opponent::Friend, 1), Vec::new());
    for loser in [Seat::Second, Seat::First, Seat::Second] {
        assert!(!run.is_over());
        wait(&mut run, 160);
        let [first, second] = Seat::BOTH.map(|seat| run.world().well(seat).state.position());
        assert!(first == second && !deals.contains(&first));
        deals.push(first);
        lose_round(&mut run, loser);
    }
    let ends = |run: &Run<Contest>| run.outcome().map(|end| (end.ending, end.rounds_won, end.rounds_lost));
    assert_eq!(ends(&run), Some((Ending::Won, 2, 1)));
    let theirs = Run::<Contest>::read(&run.for_other_player().unwrap().transcript()).unwrap();
    assert_eq!(ends(&theirs), Some((Ending::Lost, 1, 2)));
}

#[test]
fn leaving_the_bull_is_a_loss_and_friends_go_by_their_rounds() {
    for (opponent, losers, ending) in [
        (Opponent::default(), &[Seat::Second][..], Ending::Lost),
        (Opponent::Friend, &[Seat::Second], Ending::Won),
        (Opponent::Friend, &[Seat::Second, Seat::First], Ending::Drawn),
    ] {
        let mut run = deal(opponent, 1);
        for &loser in losers {
            lose_round(&mut run, loser);
        }
        run.apply(Move::Quit).unwrap();
        assert_eq!(run.outcome().unwrap().ending, ending);
    }
}

#[test]
fn a_round_that_both_lose_at_once_is_played_again() {
    let mut run = deal(Opponent::Friend, 1);
    while run.world().round() == 1 {
        wait(&mut run, 1);
    }
    assert_eq!(Seat::BOTH.map(|seat| run.world().wins(seat)), [0, 0]);
}

#[test]
fn handling_and_a_held_key_go_on_into_the_next_round() {
    let mut run = deal(Opponent::Friend, 1);
    run.apply(Move::Input(Input(Seat::Second, blocks::Input::Set(Adjustment::Rate(0))))).unwrap();
    press(&mut run, Seat::Second, Control::Left);
    lose_round(&mut run, Seat::First);
    while run.world().round() == 1 || run.world().well(Seat::Second).ticks == 0 {
        wait(&mut run, 1);
    }
    assert!(run.world().well(Seat::Second).state.piece.cells().iter().any(|&(x, _)| x == 0));
}

#[test]
fn any_tape_plays_without_undo_or_panic() {
    let dice = &mut Dice::new(1);
    for seed in 0..20 {
        let mut run = deal(Opponent::Friend, seed);
        for _ in 0..4000 {
            let code = if dice.below(8) == 0 { dice.below(5000) } else { dice.below(64) };
            if let Some(input) = Input::from_code(code as u16) {
                assert_eq!(usize::from(input.to_code()), code);
                let _ = run.apply(Move::Input(input));
            }
            wait(&mut run, dice.below(3) as u32);
        }
        assert!(Seat::BOTH.iter().all(|&seat| !run.world().well(seat).is_training));
        assert_eq!(
            Run::<Contest>::read(&run.transcript()).unwrap().world().standing(),
            run.world().standing()
        );
    }
}

#[test]
fn the_first_level_loses_to_a_child_and_each_to_the_next() {
    let styles = [child()].into_iter().chain(Level::ALL[1..].iter().copied().map(Style::of));
    let lower = [Level::Sleepy].into_iter().chain(Level::ALL);
    for (style, lower) in styles.zip(lower) {
        let run = played(Opponent::Bull(lower), 1, [style, Style::of(lower)]);
        let outcome = run.outcome().unwrap();
        assert_eq!(outcome.ending, Ending::Won, "against {lower:?}");
        assert_eq!(Outcome::from_stored(&outcome.to_stored()), outcome);
        assert_eq!(Run::<Contest>::read(&run.transcript()).unwrap().outcome(), Some(outcome));
    }
}

#[test]
fn the_champion_plays_three_pieces_a_second_with_t_spins_and_back_to_back() {
    let mut run = deal(Opponent::Friend, 2);
    play(&mut run, [Style::of(Level::Champion); 2], 5, |contest| contest.well(Seat::First).ticks == 1200);
    let awards = blocks::review(&run, |contest| contest.well(Seat::Second));
    let awards = Vec::from_iter(awards.iter().map(|placement| placement.landing.award));
    assert!((59..=60).contains(&awards.len()), "{} pieces", awards.len());
    assert!(awards.iter().any(|award| award.spin == Spin::Full && award.back_to_back));
}

#[test]
fn the_presses_put_each_piece_where_its_plan_says() {
    let mut run = crate::blocks_player::begin("practice", 3);
    for _ in 0..150 {
        let plan = Style::of(Level::Quick).plan(&Sight::of(run.world())).unwrap();
        let pieces = run.world().state.pieces;
        while run.world().state.pieces == pieces {
            let next = way_to(run.world(), plan).unwrap()[0];
            crate::blocks_player::tap(&mut run, next);
        }
        let landing = run.world().last_landing.clone().unwrap();
        assert!(landing.piece.cells() == plan.piece.cells());
        assert!(plan.spin == Spin::None || landing.award.spin == plan.spin);
    }
}
