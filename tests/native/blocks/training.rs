//! Finesse, undo, gravity and positions in Falling Blocks.

use crate::blocks::rules::{piece, start_with_t};
use crate::blocks_player::*;
use bullpen::rules::blocks::*;
use bullpen::rules::{Dice, Rules, Status};
use fumen::{CellColor, Fumen};

fn taps(run: &mut Run, controls: &[Control]) {
    for &control in controls {
        tap(run, control);
        wait(run, 1);
    }
}

#[test]
fn the_review_shows_the_presses_beside_the_shortest_way_and_finds_holes() {
    use Control::*;
    let mut run = deal(2, "practice", 1, quiz("#Q=[](T)SO"));
    taps(&mut run, &[Left, Left, Left, HardDrop, Right, Right, HardDrop, HardDrop]);
    let placements = review(&run, |game| game);
    let fault = Fault {
        pressed: vec![Stroke::Tap(Motion::Left); 3],
        shortest: vec![Stroke::Held(Motion::Left)],
        wasted: 2,
        was_dropped: true,
    };
    let found = placements
        .iter()
        .map(|placed| (placed.moment, placed.landing.fault.clone(), placed.landing.made_hole));
    assert_eq!(Vec::from_iter(found), [(0, Some(fault), false), (4, None, true), (7, None, true)]);
    assert_eq!(piece(&run.rewound(placements[1].moment)).shape, Shape::S);
}

#[test]
fn a_piece_that_locks_by_itself_was_not_dropped() {
    let mut run = deal(3, "marathon-15", 1, Position::default());
    taps(&mut run, &[Control::Left, Control::Right]);
    wait(&mut run, 60);
    let fault = review(&run, |game| game)[0].landing.fault.clone().unwrap();
    assert_eq!((fault.wasted, fault.was_dropped), (2, false));
}

#[test]
fn a_held_soft_drop_is_wasted_only_under_version_1() {
    for (version, wasted) in [(1, 1), (2, 0)] {
        let mut run = deal(version, "marathon-1", 1, Position::default());
        input(&mut run, Input::Press(Control::SoftDrop));
        wait(&mut run, 20);
        tap(&mut run, Control::HardDrop);
        assert_eq!(run.world().state.wasted_presses, wasted);
    }
}

#[test]
fn a_drill_repeats_a_piece_until_it_is_clean() {
    let mut run = start_with_t("drill");
    for wasted in [2, 4] {
        taps(&mut run, &[Control::Left, Control::Right, Control::HardDrop]);
        let state = &run.world().state;
        assert_eq!((state.pieces, state.piece.shape, state.wasted_presses), (0, Shape::T, wasted));
        assert!(state.well == Well::default() && run.world().to_make_good().is_some());
    }
    tap(&mut run, Control::HardDrop);
    assert!(run.world().state.pieces == 1 && run.world().to_make_good().is_none());
}

#[test]
fn undo_takes_back_the_piece_that_topped_out_which_then_waits() {
    for seed in 0..40 {
        let (mut run, mut dice) = (begin("practice", seed), Dice::new(seed));
        let mut before = run.world().state.position();
        while !run.is_over() {
            before = run.world().state.position();
            taps(&mut run, &[Control::ALL[[0, 1, 4][dice.below(3)]], Control::HardDrop]);
        }
        let mut revived = run.revived(Input::Press(Control::Undo)).unwrap();
        wait(&mut revived, 300);
        let again = Run::read(&revived.transcript()).unwrap();
        assert_eq!((again.world().status, again.world().state.position()), (Status::Playing, before));
    }
}

#[test]
fn gravity_can_be_off_in_training_alone() {
    for (variant, stays) in [("practice", true), ("marathon-1", false)] {
        let mut run = begin(variant, 1);
        input(&mut run, Input::Set(Adjustment::Gravity(false)));
        wait(&mut run, 120);
        assert_eq!(piece(&run).bottom() == 19, stays);
        input(&mut run, Input::Press(Control::SoftDrop));
        wait(&mut run, 120);
        assert_eq!(run.world().state.pieces == 0, stays);
    }
}

/// As the `fumen` crate writes it.
fn code(fill: impl FnOnce(&mut Fumen)) -> String {
    let mut fumen = Fumen::default();
    fill(&mut fumen);
    fumen.encode()
}

fn quiz(comment: &str) -> Position {
    Position::from_fumen(&code(|fumen| fumen.add_page().comment = Some(comment.into()))).unwrap()
}

#[test]
fn positions_go_both_ways_between_this_and_the_fumen_crate() {
    use CellColor::*;
    let mut dice = Dice::new(4);
    for _ in 0..200 {
        let mut field = [[Empty; 10]; 23];
        for row in &mut field[..dice.below(19)] {
            *row = [(); 10].map(|()| [Empty, Empty, Grey, Grey, I, L, O, Z, T, J, S][dice.below(11)]);
            row[dice.below(10)] = Empty;
        }
        let theirs = code(|fumen| {
            let page = fumen.add_page();
            (page.field, page.comment) = (field, Some("#Q=[J](T)IOSZL".into()));
        });
        let run = deal(2, "practice", 1, Position::from_fumen(&theirs).unwrap());
        let state = Run::read(&run.transcript()).unwrap().world().state.clone();
        assert_eq!((state.held, state.piece.shape), (Some(Shape::J), Shape::T));
        assert!((0..10).all(|x| state.well.is_filled(x, 0) == (field[0][x as usize] != Empty)));
        let page = Fumen::decode(&state.position().to_fumen()).unwrap().pages.remove(0);
        assert_eq!((page.field, page.comment.as_deref()), (field, Some("#Q=[J](T)IOSZL")));
    }
}

#[test]
fn without_a_quiz_the_pages_pieces_are_the_queue() {
    use fumen::{PieceType, RotationState};
    let pages = code(|fumen| {
        for (kind, y) in [(PieceType::S, 0), (PieceType::I, 2), (PieceType::L, 3)] {
            fumen.add_page().piece = Some(fumen::Piece { kind, rotation: RotationState::North, x: 4, y });
        }
    });
    assert_eq!(Position::from_fumen(&pages), Ok(quiz("#Q=[](S)IL")));
}

#[test]
fn a_code_reads_the_same_however_it_was_pasted() {
    let clean = "v115@9gF8DeF8DeF8DeF8NeAgH";
    let position = Position::from_fumen(clean).unwrap();
    assert_eq!(deal(2, "practice", 1, position.clone()).world().state.well.row(3), 0b11_1111);
    for pasted in [
        "\u{FEFF} v115@9gF8DeF8?DeF8\r\nDeF8NeAgH\n",
        "https://example.org/?m115@9gF8DeF8DeF8DeF8NeAgH#english.js",
        "<https://example.org/#?d=v115%409gF8DeF8DeF8DeF8NeAgH>.",
        "ｖ１１５＠9gF8DeF8DeF8DeF8NeAgH。",
    ] {
        assert_eq!(Position::from_fumen(pasted).as_ref(), Ok(&position), "{pasted}");
    }
}

#[test]
fn a_bad_code_names_its_cause_and_none_panics() {
    let commented = |comment: String| code(|fumen| fumen.add_page().comment = Some(comment));
    for (text, cause) in [
        ("hello".into(), FumenError::NotFumen),
        ("v110@7eEfAA".into(), FumenError::OtherVersion),
        ("v115@9gF8*eF8DeF8DeF8NeAgH".into(), FumenError::Stray('*')),
        ("v115@9gF8DeF8DeF8".into(), FumenError::CutShort),
        ("v115@9g9gAgH".into(), FumenError::Damaged),
        (commented("#Q=[](T)XY".into()), FumenError::BadQueue),
        (commented(format!("#Q=[](T){}", "I".repeat(1000))), FumenError::TooLong),
        ("A".repeat(100_001), FumenError::TooLong),
        (code(|fumen| fumen.add_page().field[19][4] = CellColor::Grey), FumenError::NoRoom),
    ] {
        assert_eq!(Position::from_fumen(&text), Err(cause), "{text:.40}");
    }
    let (sound, mut dice) =
        (quiz("#Q=[I](T)SZ").to_fumen().replace("vhA", "9gF8DeF8DeF8DeF8Ne"), Dice::new(5));
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mut bytes = sound.clone().into_bytes();
        for _ in 0..2 {
            bytes[5 + dice.below(sound.len() - 5)] = b"AZaz09+/gh8"[dice.below(11)];
        }
        if let Ok(position) = Position::from_fumen(str::from_utf8(&bytes).unwrap()) {
            assert_eq!(position.to_string().parse(), Ok(position));
            accepted += 1;
        }
    }
    assert!((500..19_500).contains(&accepted), "{accepted}");
}

#[test]
fn only_pieces_that_lock_are_queued_and_words_may_follow_a_code() {
    let code = "v115@vhDVslN+eVwBxxB";
    for pasted in [
        code.into(),
        format!("{code} try this one"),
        format!("Look: {code}, 试试看！"),
        code.replace("eV", "e\r\nV"),
    ] {
        assert_eq!(Position::from_fumen(&pasted), Ok(quiz("#Q=[](T)I")), "{pasted}");
    }
}

#[test]
fn later_pages_give_their_position_or_the_cause() {
    let piece =
        Some(fumen::Piece { kind: fumen::PieceType::O, rotation: fumen::RotationState::North, x: 4, y: 5 });
    let draw = |page: &mut fumen::Page| {
        page.field[0][3] = CellColor::Grey;
        page.comment = Some("#Q=[L](T)S".into());
    };
    let on_second_page = code(|fumen| {
        fumen.add_page().field[0] = [CellColor::Grey; 10];
        draw(fumen.add_page());
    });
    assert_eq!(
        Position::from_fumen(&on_second_page),
        Position::from_fumen(&code(|fumen| draw(fumen.add_page())))
    );
    for (rise, mirror) in [(true, false), (false, true)] {
        let moving = code(|fumen| {
            let page = fumen.add_page();
            (page.piece, page.rise, page.mirror) = (piece, rise, mirror);
            fumen.add_page().piece = piece;
        });
        assert_eq!(Position::from_fumen(&moving), Err(FumenError::StackMoves));
    }
    let finished = code(|fumen| fumen.add_page().field[..4].fill([CellColor::I; 10]));
    assert_eq!(Position::from_fumen(&finished), Err(FumenError::AllCleared));
}
