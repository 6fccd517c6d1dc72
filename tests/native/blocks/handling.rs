//! Held keys and the countdown in Falling Blocks.

use crate::blocks::rules::{piece, start_with_t};
use crate::blocks_player::*;
use bullpen::rules::Rules;
use bullpen::rules::blocks::*;
use bullpen::rules::realtime::Simulation;

fn hold(run: &mut Run, control: Control, is_down: bool) {
    input(run, if is_down { Input::Press(control) } else { Input::Release(control) });
}

fn tuned(mut run: Run, handling: Handling) -> Run {
    for setting in run.world().inputs_for(handling, true) {
        input(&mut run, setting);
    }
    run
}

fn sprint(version: u32) -> Run {
    deal(version, "sprint", start_with_t("sprint").start().seed, Position::default())
}

/// The piece's column after each of some ticks.
fn columns(run: &mut Run, ticks: u32) -> Vec<i32> {
    let after_tick = |_| {
        wait(run, 1);
        piece(run).x
    };
    (0..ticks).map(after_tick).collect()
}

#[test]
fn the_later_direction_wins_and_the_earlier_stays_charged_since_version_2() {
    for (run, after_release) in [
        (sprint(1), [3, 3, 3, 3, 3, 3, 3, 3, 3, 2]),
        (start_with_t("sprint"), [2, 2, 1, 1, 0, 0, 0, 0, 0, 0]),
    ] {
        let mut run = tuned(run, Handling::default());
        hold(&mut run, Control::Left, true);
        assert_eq!(columns(&mut run, 12), [2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 0]);
        hold(&mut run, Control::Right, true);
        assert_eq!(columns(&mut run, 12), [1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3]);
        hold(&mut run, Control::Right, false);
        assert_eq!(columns(&mut run, 10), after_release);
    }
}

#[test]
fn repeats_carry_their_remainder_from_tick_to_tick() {
    for (rate, expected) in [(25, [1, 1, 2, 2, 3, 4, 4, 5]), (10, [1, 1, 2, 4, 5, 7, 7, 7])] {
        let mut run = tuned(start_with_t("sprint"), Handling { delay: 45, rate, ..Handling::default() });
        for _ in 0..3 {
            tap(&mut run, Control::Left);
        }
        hold(&mut run, Control::Right, true);
        assert_eq!(columns(&mut run, 8), expected, "{rate} ms");
    }
}

#[test]
fn an_experts_settings_are_instant() {
    let mut run = tuned(start_with_t("sprint"), Handling { delay: 66, rate: 0, cut: 0, soft_drop: 0 });
    hold(&mut run, Control::Right, true);
    wait(&mut run, 4);
    tap(&mut run, Control::SoftDrop);
    assert_eq!((piece(&run).x, piece(&run).bottom(), run.world().standing().points), (7, 0, 19));
}

#[test]
fn a_new_piece_holds_the_repeats_back_for_the_cut() {
    for (cut, ticks_in_the_middle) in [(0, 0), (50, 2)] {
        let mut run = tuned(start_with_t("sprint"), Handling { delay: 100, rate: 0, cut, soft_drop: 4 });
        hold(&mut run, Control::Left, true);
        wait(&mut run, 20);
        tap(&mut run, Control::HardDrop);
        assert_eq!(columns(&mut run, 5).iter().filter(|&&x| x > 0).count(), ticks_in_the_middle);
    }
}

#[test]
fn the_countdown_is_on_the_tape_and_not_on_the_clock_and_charges_a_direction() {
    let mut run = tuned(sprint(2), Handling { rate: 0, ..Handling::default() });
    hold(&mut run, Control::Left, true);
    tap(&mut run, Control::HardDrop);
    assert_eq!(columns(&mut run, 89), [3; 89]);
    assert_eq!((run.world().count(), run.has_begun()), (Some(1), false));
    wait(&mut run, 2);
    let Outcome { millis, pieces, .. } = run.world().standing();
    assert_eq!((piece(&run).x, millis, pieces, run.tape().ticks()), (0, 16, 0, 91));
    assert_eq!(
        [sprint(1), begin("marathon-1", 1)].map(|run| (run.world().count(), run.tape().ticks())),
        [(None, 0); 2]
    );
}

#[test]
fn a_game_of_version_1_keeps_its_handling_in_whole_ticks() {
    let mut run = tuned(sprint(1), Handling { delay: 90, rate: 10, cut: 50, soft_drop: 2 });
    hold(&mut run, Control::Right, true);
    assert_eq!(columns(&mut run, 7), [4, 4, 4, 4, 5, 6, 7]);
    assert_eq!(Run::read(&run.transcript()).unwrap().world().standing(), run.world().standing());
}
