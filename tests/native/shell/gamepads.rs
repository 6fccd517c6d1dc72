//! What the buttons and axes of all sorts of gamepads come to.

use bullpen::browser::input::pad_signals::{CROSS, PadSignals, RawPad, STRAIGHT_UP, Signal, Signals};

const UP: Signals = 1 << CROSS[0];
const RIGHT: Signals = 1 << CROSS[1];
const LEFT: Signals = 1 << CROSS[3];
const DROP: Signals = UP | 1 << STRAIGHT_UP;

/// The axes that are not at 0, and the buttons that are down.
type Poll<'a> = (&'a [(usize, f64)], &'a [usize]);

fn follow(is_standard: bool, readings: &[Poll]) -> Vec<Signals> {
    let mut signals = PadSignals::default();
    let read = |&(axes, buttons): &Poll| {
        let mut pad = RawPad {
            is_standard,
            buttons: (0..17).map(|button| buttons.contains(&button)).collect(),
            axes: vec![0.0; 10],
        };
        for &(axis, value) in axes {
            pad.axes[axis] = value;
        }
        signals.follow(&pad)
    };
    readings.iter().map(read).collect()
}

#[test]
fn a_stick_that_wavers_at_the_edge_of_up_stays_up() {
    let heights = [0.0, -0.62, -0.58, -0.61, -0.5, -0.65, -0.2].map(|y| [(1, y)]);
    let readings = Vec::from_iter(heights.iter().map(|axes| (&axes[..], &[][..])));
    assert_eq!(follow(true, &readings), [0, DROP, DROP, DROP, DROP, DROP, 0]);
}

#[test]
fn only_an_up_that_begins_straight_drops() {
    let stick = follow(
        true,
        &[
            (&[], &[]),
            (&[(0, -0.9)], &[]),
            (&[(0, -0.2), (1, -0.9)], &[]),
            (&[], &[]),
            (&[(0, 0.6), (1, -0.7)], &[]),
        ],
    );
    assert_eq!(stick, [0, LEFT, UP, 0, UP]);
    let cross = follow(
        true,
        &[(&[], &[14]), (&[], &[12, 14]), (&[], &[12]), (&[], &[]), (&[], &[12]), (&[], &[12, 15])],
    );
    assert_eq!(cross, [LEFT, UP | LEFT, UP, 0, DROP, DROP | RIGHT]);
}

#[test]
fn a_cross_on_axes_works_and_further_buttons_are_no_cross() {
    assert_eq!(
        follow(false, &[(&[], &[]), (&[(6, -1.0)], &[]), (&[], &[]), (&[(7, -1.0)], &[])]),
        [0, LEFT, 0, DROP]
    );
    let hat = [9.0 / 7.0, -1.0, -5.0 / 7.0, -3.0 / 7.0, 1.0, 3.29].map(|value| [(9, value)]);
    let readings = Vec::from_iter(hat.iter().map(|axes| (&axes[..], &[][..])));
    assert_eq!(follow(false, &readings), [0, DROP, DROP | RIGHT, RIGHT, UP | LEFT, 0]);
    assert_eq!(Signal::of(follow(false, &[(&[], &[12])])[0].trailing_zeros()), Signal::Button(12));
}

#[test]
fn an_axis_that_rests_at_one_end_gives_nothing_until_it_is_moved() {
    let signals = follow(
        false,
        &[(&[(1, -1.0), (2, -1.0)], &[]), (&[(1, -1.0), (2, -1.0)], &[]), (&[(1, -1.0), (2, 1.0)], &[])],
    );
    assert_eq!(
        (&signals[..2], Signal::of(signals[2].trailing_zeros())),
        (&[0, 0][..], Signal::Axis(2, true))
    );
}
