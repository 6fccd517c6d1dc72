//! Sequences of events as browsers and devices send them, and what the player meant by each.

use bullpen::browser::input::buttons::{Correction, Presses};
use bullpen::browser::input::cells::{CellPointers, Gesture};
use bullpen::browser::input::double_taps::DoubleTaps;
use bullpen::browser::input::gamepads::{PadChange, PadSeats, Reading};
use bullpen::browser::input::pad::{PadFingers, PadPart};
use bullpen::browser::input::pinch::Pinch;
use bullpen::browser::input::{Focus, Key, KeyMeaning, Phase, PlayKeys, Pointer};

fn finger(id: i32, phase: Phase, at: f64) -> Pointer {
    Pointer { phase, id, is_touch: true, is_primary: id == 1, at, ..Pointer::default() }
}

fn mouse(phase: Phase, button: i16, buttons: u16, at: f64) -> Pointer {
    Pointer { phase, button, buttons, is_primary: true, detail: 1, at, ..Pointer::default() }
}

fn click(button: i16, buttons: u16, at: f64) -> [Pointer; 5] {
    [Phase::Down, Phase::MouseDown, Phase::Up, Phase::MouseUp, Phase::Click].map(|phase| {
        mouse(phase, button, if matches!(phase, Phase::Down | Phase::MouseDown) { buttons } else { 0 }, at)
    })
}

/// iOS follows a tap with a mouse's events, whatever became of the pointer's.
fn tap_on_ios(at: f64) -> Vec<Pointer> {
    let echo = [Phase::MouseOver, Phase::MouseDown, Phase::MouseUp, Phase::Click];
    let touch = [finger(1, Phase::Down, at), finger(1, Phase::Up, at + 60.0)];
    touch.into_iter().chain(echo.map(|phase| mouse(phase, 0, 0, at + 360.0))).collect()
}

fn cell_pointers() -> CellPointers {
    let mut pointers = CellPointers::default();
    pointers.hold_millis = 380;
    pointers
}

/// The moves that events on cell 7 make.
fn moves(pointers: &mut CellPointers, events: &[Pointer]) -> Vec<Gesture> {
    let gestures = events.iter().filter_map(|event| pointers.follow(event, Some(7)));
    gestures.filter(|gesture| !matches!(gesture, Gesture::Press(_))).collect()
}

#[test]
fn a_tap_is_one_move_with_or_without_its_echo_and_a_real_mouse_works_straight_after() {
    let mut pointers = cell_pointers();
    assert_eq!(moves(&mut pointers, &tap_on_ios(0.0)), [Gesture::Use(7)]);
    assert_eq!(moves(&mut pointers, &tap_on_ios(400.0)[..2]), [Gesture::Use(7)]);
    assert_eq!(moves(&mut pointers, &click(0, 1, 500.0)), [Gesture::Use(7)]);
}

#[test]
fn a_hold_flags_once_and_a_slide_a_pinch_or_a_hold_cut_short_does_nothing() {
    let mut pointers = cell_pointers();
    moves(&mut pointers, &[finger(1, Phase::Down, 0.0)]);
    assert_eq!([pointers.hold(), pointers.hold()], [Some(Gesture::Hold(7)), None]);
    for events in [
        vec![finger(1, Phase::Up, 600.0)],
        vec![finger(1, Phase::Down, 1000.0), finger(1, Phase::Up, 1300.0)],
        vec![
            finger(1, Phase::Down, 2000.0),
            Pointer { x: 30, ..finger(1, Phase::Move, 2020.0) },
            finger(1, Phase::Up, 2040.0),
        ],
        vec![finger(1, Phase::Down, 3000.0), finger(2, Phase::Down, 3020.0), finger(1, Phase::Up, 3040.0)],
    ] {
        assert_eq!((moves(&mut pointers, &events), pointers.hold()), (vec![], None));
    }
    pointers.scroll(4000.0);
    assert_eq!(moves(&mut pointers, &tap_on_ios(4050.0)), []);
}

#[test]
fn each_mouse_button_has_its_move_and_the_side_buttons_none() {
    let both = [
        mouse(Phase::MouseDown, 0, 1, 0.0),
        mouse(Phase::MouseDown, 2, 3, 9.0),
        mouse(Phase::MouseUp, 2, 1, 90.0),
        mouse(Phase::MouseUp, 0, 0, 99.0),
    ];
    let right_first =
        [mouse(Phase::MouseDown, 2, 2, 0.0), mouse(Phase::MouseDown, 0, 3, 9.0), both[2], both[3]];
    let by_screen_reader = [Pointer { detail: 0, ..mouse(Phase::Click, 0, 0, 0.0) }];
    for (events, expected) in [
        (&click(1, 4, 0.0)[..], &[Gesture::Chord(7)][..]),
        (&click(2, 2, 0.0), &[Gesture::Flag(7), Gesture::RightRelease(7)]),
        (&right_first, &[Gesture::Flag(7), Gesture::Chord(7)]),
        (
            &click(0, 1, 0.0).map(|event| Pointer { has_ctrl: true, ..event }),
            &[Gesture::Flag(7), Gesture::RightRelease(7)],
        ),
        (&click(3, 8, 0.0), &[]),
        (&click(4, 16, 0.0), &[]),
        (&both, &[Gesture::Chord(7)]),
        (&by_screen_reader, &[Gesture::Use(7)]),
    ] {
        assert_eq!(moves(&mut cell_pointers(), events), expected);
    }
}

#[test]
fn a_thumb_slides_from_button_to_button_but_a_stray_pointer_presses_none() {
    let (mut fingers, left) = (PadFingers::default(), Some(PadPart::Button(0)));
    let mut follow = |phase, began, under| fingers.follow(&finger(1, phase, 0.0), began, || under);
    assert_eq!(follow(Phase::Move, left, left), None);
    assert_eq!(follow(Phase::Down, left, left), Some(Some(0)));
    assert_eq!(follow(Phase::Move, left, None), Some(None));
    assert_eq!(follow(Phase::Move, left, Some(PadPart::Button(1))), Some(Some(1)));
    assert_eq!(follow(Phase::Up, left, left), Some(None));
    assert_eq!(follow(Phase::Down, Some(PadPart::Stick { up: 0, x: 0.1, y: 0.1 }), None), Some(None));
    assert_eq!(follow(Phase::Move, Some(PadPart::Stick { up: 5, x: 3.0, y: 0.5 }), left), Some(Some(6)));
}

#[test]
fn a_tap_beside_a_held_finger_is_one_click() {
    let mut presses = Presses::default();
    let mut corrections =
        |events: &[Pointer]| events.iter().filter_map(|event| presses.follow(event)).collect::<Vec<_>>();
    assert_eq!(
        corrections(&[
            finger(1, Phase::Down, 0.0),
            finger(1, Phase::Up, 50.0),
            mouse(Phase::Click, 0, 0, 50.0)
        ]),
        []
    );
    let beside = [finger(1, Phase::Down, 100.0), finger(2, Phase::Down, 900.0), finger(2, Phase::Up, 950.0)];
    assert_eq!(corrections(&beside), [Correction::AddClick]);
    let (added, echo) =
        (Pointer { detail: 0, ..mouse(Phase::Click, 0, 0, 950.0) }, mouse(Phase::Click, 0, 0, 951.0));
    assert_eq!(corrections(&[added, echo]), [Correction::DropClick]);
    assert_eq!(
        corrections(&[finger(2, Phase::Down, 990.0), Pointer { y: 40, ..finger(2, Phase::Up, 999.0) }]),
        []
    );
}

#[test]
fn an_ending_is_guarded_for_as_long_as_the_tapping_goes_on_but_not_for_ever() {
    let mut presses = Presses::default();
    assert_eq!(presses.millis_to_guard(0.0, 0.0), None);
    for (at, millis_left) in [(0.0, Some(600)), (450.0, Some(600)), (2900.0, Some(100)), (3300.0, None)] {
        presses.follow(&finger(1, Phase::Up, at));
        assert_eq!(presses.millis_to_guard(0.0, at), millis_left);
    }
}

fn key(name: &str, code: &str, at: f64) -> Key {
    Key { name: name.into(), code: code.into(), at, ..Key::default() }
}

#[test]
fn a_digit_is_read_on_any_layout_unless_an_input_method_will_type_it() {
    assert_eq!(
        [key("é", "Digit2", 0.0), key("7", "Numpad7", 0.0), key("a", "KeyQ", 0.0)].map(|key| key.digit()),
        [Some(2), Some(7), None]
    );
    for name in ["Process", "1"] {
        assert!(!Key { key_code: 229, ..key(name, "Digit1", 0.0) }.is_for_screen());
    }
    assert!(key("1", "Digit1", 0.0).is_for_screen());
}

#[test]
fn a_keys_label_is_what_it_types() {
    let keys = [
        ("a", "KeyQ"),
        ("m", "Semicolon"),
        ("ù", "Quote"),
        ("Control", "ControlLeft"),
        (" ", "Space"),
        ("5", "Numpad5"),
    ];
    let labels = keys.map(|(name, code)| key(name, code, 0.0).label().unwrap_or_default());
    assert_eq!(labels, ["A", "M", "ù", "", "", ""]);
}

#[test]
fn a_fire_key_that_is_still_being_tapped_does_not_press_resume() {
    let (mut keys, on_resume) =
        (PlayKeys::default(), |at| Key { focus: Focus::Control, ..key(" ", "Space", at) });
    assert_eq!(keys.press(&on_resume(0.0), true, false), KeyMeaning::Pass);
    assert_eq!(keys.press(&key(" ", "Space", 100.0), true, true), KeyMeaning::Hold);
    assert_eq!(keys.press(&key("Escape", "Escape", 200.0), false, true), KeyMeaning::TogglePause);
    for tap in 1..20 {
        assert_eq!(keys.press(&on_resume(f64::from(tap) * 300.0), true, false), KeyMeaning::Swallow);
    }
    assert_eq!(keys.press(&on_resume(9000.0), true, false), KeyMeaning::Pass);
}

#[test]
fn a_shortcut_is_the_browsers_unless_its_modifier_is_bound() {
    let (mut keys, with_ctrl) =
        (PlayKeys::default(), |code| Key { has_modifier: true, ..key("", code, 0.0) });
    assert_eq!(keys.press(&with_ctrl("KeyC"), true, true), KeyMeaning::Pass);
    assert_eq!(
        [with_ctrl("ControlLeft"), with_ctrl("KeyC")].map(|key| keys.press(&key, true, true)),
        [KeyMeaning::Hold; 2]
    );
    keys.release(&key("Control", "ControlLeft", 0.0));
    assert_eq!(keys.press(&with_ctrl("KeyC"), true, true), KeyMeaning::Pass);
}

#[test]
fn a_gamepad_joins_by_a_press_and_keeps_its_seat_when_another_leaves() {
    let (mut seats, pad) = (PadSeats::default(), |index, buttons| Reading { index, buttons });
    assert_eq!((seats.follow(&[pad(0, 0), pad(1, 0), pad(2, 0)]), seats.taken()), (vec![], 0));
    assert_eq!(seats.follow(&[pad(1, 1), pad(2, 0)]), [PadChange::Buttons { seat: 0, before: 0, now: 1 }]);
    assert_eq!(seats.follow(&[pad(1, 1), pad(2, 4)]), [PadChange::Buttons { seat: 1, before: 0, now: 4 }]);
    assert_eq!((seats.follow(&[pad(2, 4)]), seats.taken()), (vec![PadChange::Unplugged], 0b10));
    assert_eq!(seats.follow(&[pad(2, 4), pad(3, 1)]), [PadChange::Buttons { seat: 0, before: 0, now: 1 }]);
}

#[test]
fn a_shorter_hold_shortens_the_longest_tap() {
    let touch = [finger(1, Phase::Down, 0.0), finger(1, Phase::Up, 150.0)];
    let mut pointers = cell_pointers();
    assert_eq!(moves(&mut pointers, &touch), [Gesture::Use(7)]);
    pointers.hold_millis = 180;
    assert_eq!(moves(&mut pointers, &touch), []);
}

#[test]
fn a_pinch_takes_a_step_for_each_fifth_and_a_wheel_for_each_notch() {
    let mut pinch = Pinch::default();
    let spreads = [Some(100.0), Some(115.0), Some(125.0), Some(180.0), Some(140.0), None, Some(20.0)];
    assert_eq!(spreads.map(|spread| pinch.follow(spread)), [0, 0, 1, 2, -1, 0, 0]);
    assert_eq!([-8.0, -8.0, -8.0, 120.0].map(|pixels| pinch.turn_wheel(pixels)), [0, 0, 1, -1]);
}

#[test]
fn a_finger_on_the_board_drags_taps_and_flicks_and_drops_nothing_by_accident() {
    use bullpen::browser::input::gestures::{Gesture::*, Gestures};
    let made = |trail: &[(i32, i32, f64)], end: Phase| {
        let mut gestures = Gestures::default();
        let (moves, last) = (trail.iter().map(|&place| (Phase::Move, place)), trail[trail.len() - 1]);
        let events = [(Phase::Down, (0, 0, 0.0))].into_iter().chain(moves).chain([(end, last)]);
        let pointer = |(phase, (x, y, at))| Pointer { phase, x, y, at, is_touch: true, ..Pointer::default() };
        Vec::from_iter(events.flat_map(|event| gestures.follow(&pointer(event), || Some(20.0))).skip(1))
    };
    assert_eq!(made(&[(3, 2, 80.0)], Phase::Up), [Tap]);
    assert_eq!(made(&[(3, 2, 800.0)], Phase::Up), []);
    assert_eq!(made(&[(25, 8, 50.0), (45, 22, 100.0), (15, 25, 200.0)], Phase::Up), [Right, Right, Left]);
    assert_eq!(made(&[(9, 30, 20.0), (24, 70, 40.0)], Phase::Up), [Down, Down, Down, FlickDown]);
    assert_eq!(made(&[(0, -60, 40.0)], Phase::Up), [FlickUp]);
    let slow = [(0, 30, 150.0), (0, 60, 300.0)];
    let halted = [(0, 60, 30.0), (0, 61, 300.0)];
    for (trail, end) in [(&slow[..], Phase::Up), (&halted, Phase::Up), (&halted[..1], Phase::Cancel)] {
        assert_eq!(made(trail, end), [Down; 3]);
    }
    assert_eq!(made(&[(60, 55, 40.0)], Phase::Up), [Right; 3]);
}

#[test]
fn a_pen_with_its_barrel_button_held_flags() {
    let pen = |phase, buttons, at| Pointer { button: 2, buttons, ..finger(1, phase, at) };
    assert_eq!(
        moves(&mut cell_pointers(), &[pen(Phase::Down, 2, 0.0), pen(Phase::Up, 0, 60.0)]),
        [Gesture::Flag(7)]
    );
}

#[test]
fn space_resumes_a_second_after_a_pause_by_escape() {
    let mut keys = PlayKeys::default();
    assert_eq!(keys.press(&key(" ", "Space", 0.0), true, true), KeyMeaning::Hold);
    assert_eq!(keys.press(&key("Escape", "Escape", 100.0), false, true), KeyMeaning::TogglePause);
    let on_resume = Key { focus: Focus::Control, ..key(" ", "Space", 1100.0) };
    assert_eq!(keys.press(&on_resume, true, false), KeyMeaning::Pass);
}

#[test]
fn a_second_tap_is_dropped_only_soon_after_and_near_a_control_that_has_gone() {
    let strays = |at, x, is_control_gone| {
        let mut taps = DoubleTaps::default();
        for first in &tap_on_ios(0.0) {
            assert!(!taps.is_stray(first, false));
        }
        let second = tap_on_ios(at).into_iter().map(|pointer| Pointer { x, ..pointer });
        second.filter(|pointer| taps.is_stray(pointer, is_control_gone)).count()
    };
    assert_eq!(strays(250.0, 10, true), 6);
    assert_eq!([strays(250.0, 10, false), strays(250.0, 100, true), strays(900.0, 10, true)], [0; 3]);
}
