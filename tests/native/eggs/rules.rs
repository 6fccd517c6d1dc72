use bullpen::coach::eggs::{Hint, Knowledge, Odds, StepKind, claims, hint};
use bullpen::rules::eggs::*;
use bullpen::rules::{Date, Dice, Rules, Status};

/// A field drawn in rows, with `*` for a bone.
pub fn drawn(rows: &[&str]) -> Round {
    let bones = (0..).zip(rows).flat_map(|(y, row)| {
        (0..).zip(row.chars()).filter(|&(_, c)| c == '*').flat_map(move |(x, _)| [x, y])
    });
    let bones: Vec<u8> = bones.collect();
    round(
        mbf::read(&[&[rows[0].len() as u8, rows.len() as u8, 0, bones.len() as u8 / 2], &bones[..]].concat())
            .unwrap(),
    )
}

pub fn round(field: Field) -> Round {
    Round::begin(Variant { size: field.size(), dealing: Dealing::Ordinary }, Some(field))
}

pub fn play(round: &mut Round, action: Action, cell: usize) -> bool {
    round.apply(Move::Click(Click { action, cell, millis: round.millis() + 500 })).is_ok()
}

fn knowledge(round: &Round) -> Knowledge {
    Knowledge::of(&round.visible())
}

pub fn hinted(round: &Round) -> Hint {
    hint(&knowledge(round), true)
}

#[test]
fn zeros_open_outward_and_flags_protect() {
    let mut round = drawn(&["....", "....", "..*.", "*..."]);
    play(&mut round, Action::Flag, 3);
    play(&mut round, Action::Crack, 0);
    play(&mut round, Action::Crack, 3);
    assert_eq!((round.visible().to_string().as_str(), round.bones_left()), ("4x4x2 000f011112......", 1));
    play(&mut round, Action::Crack, 10);
    assert_eq!([3, 10, 12].map(|cell| round.cells()[cell]), [Cell::WrongFlag, Cell::Struck, Cell::Bone]);
    assert!(round.status() == Status::Lost && !play(&mut round, Action::Crack, 15));
}

#[test]
fn a_chord_needs_all_its_flags_and_trusts_them() {
    for (flag, status) in [(0, Status::Won), (1, Status::Lost)] {
        let mut round = drawn(&["*..", "...", "..."]);
        play(&mut round, Action::Crack, 4);
        play(&mut round, Action::Chord, 4);
        assert_eq!(round.opened(), 1);
        play(&mut round, Action::Flag, flag);
        play(&mut round, Action::Chord, 4);
        assert_eq!(round.status(), status);
    }
}

#[test]
fn figures_count_openings_lone_numbers_and_wasted_clicks() {
    let mut round = drawn(&["..*..", ".....", "..*.."]);
    for cell in [0, 0, 4, 7] {
        assert!(play(&mut round, Action::Crack, cell));
    }
    let figures = round.outcome().unwrap();
    assert_eq!(
        (figures.three_bv, figures.millis, figures.speed(), figures.efficiency()),
        (3, 1500, 2.0, 0.75)
    );
    assert_eq!(Round::read(&round.transcript()).as_ref(), Ok(&round));
    assert_eq!(round.rewound(1).opened(), 6);
}

#[test]
fn the_first_crack_opens_an_area_and_a_dealt_field_insists_on_it() {
    let mut dice = Dice::new(1);
    for _ in 0..200 {
        let (width, height) = (4 + dice.below(9) as u32, 4 + dice.below(9) as u32);
        let size = Size::new(
            width,
            height,
            1 + dice.below(*Size::custom_bones(width, height).end() as usize) as u32,
        )
        .unwrap();
        let start = dice.below(size.cells());
        let mut round = round(deal_ordinary(size, start, &mut dice));
        assert!(!play(&mut round, Action::Crack, (start + 1) % size.cells()));
        play(&mut round, Action::Crack, start);
        assert_eq!(round.cells()[start], Cell::Open(0));
    }
}

/// The coach shares no code with the dealer's deduction, and is itself checked by enumeration.
#[test]
fn guess_free_fields_never_need_a_guess() {
    let mut dice = Dice::new(2);
    let crowded =
        [Size::new(12, 12, 45).unwrap(), Size::new(4, 30, 28).unwrap(), Size::new(5, 5, 12).unwrap()];
    for size in Size::PRESETS.into_iter().chain(crowded) {
        for _ in 0..40 {
            let start = dice.below(size.cells());
            let mut round = round(deal_guess_free(size, start, &mut dice, &|| true).unwrap());
            play(&mut round, Action::Crack, start);
            assert_eq!(round.cells()[start], Cell::Open(0));
            while round.status() == Status::Playing {
                let Hint::Safe { egg, .. } = hinted(&round) else { panic!("{}", round.visible()) };
                play(&mut round, Action::Crack, egg);
            }
            assert_eq!(round.status(), Status::Won);
            assert_eq!(Round::read(&round.transcript()), Ok(round));
        }
    }
}

#[test]
fn out_of_time_the_dealer_says_so() {
    let tries = std::cell::Cell::new(0);
    assert_eq!(
        deal_guess_free(Size::new(30, 30, 450).unwrap(), 0, &mut Dice::new(3), &|| tries
            .replace(tries.get() + 1)
            < 20),
        None
    );
}

/// All that fit what is visible, each with a bit for a bone.
fn layouts(round: &Round) -> Vec<u32> {
    let (size, cells) = (round.variant().size, round.cells());
    let mask = |cells: &mut dyn Iterator<Item = usize>| cells.fold(0u32, |mask, cell| mask | 1 << cell);
    let eggs = mask(&mut (0..size.cells()).filter(|&cell| !matches!(cells[cell], Cell::Open(_))));
    let numbers: Vec<(u32, u32)> = (0..size.cells())
        .filter_map(|cell| {
            if let Cell::Open(n) = cells[cell] {
                Some((mask(&mut size.neighbours(cell)), n.into()))
            } else {
                None
            }
        })
        .collect();
    let (mut fitting, mut layout) = (Vec::new(), eggs);
    while layout != 0 {
        if layout.count_ones() as usize == size.bones()
            && numbers.iter().all(|&(near, n)| (layout & near).count_ones() == n)
        {
            fitting.push(layout);
        }
        layout = (layout - 1) & eggs;
    }
    fitting
}

/// For each cell, the layouts with a bone there, and all the layouts.
fn enumerate(round: &Round) -> (Vec<u32>, u32) {
    let layouts = layouts(round);
    let with_bone = |cell| layouts.iter().map(|layout| layout >> cell & 1).sum();
    ((0..round.cells().len()).map(with_bone).collect(), layouts.len() as u32)
}

/// In how many layouts the best play wins after cracking `egg`, by trying everything.
fn wins_after(size: Size, layouts: &[u32], egg: usize) -> usize {
    let shows = |layout: u32, cell: usize| {
        (layout >> cell & 1 == 0)
            .then(|| size.neighbours(cell).filter(|near| layout >> near & 1 == 1).count())
    };
    let wins = |left: Vec<u32>| {
        let tells = |&cell: &usize| left.iter().any(|&layout| shows(layout, cell) != shows(left[0], cell));
        (0..size.cells()).filter(tells).map(|cell| wins_after(size, &left, cell)).max().unwrap_or(left.len())
    };
    let showing =
        |number| layouts.iter().copied().filter(|&layout| shows(layout, egg) == Some(number)).collect();
    (0..=8).map(showing).map(wins).sum()
}

#[test]
fn a_guess_in_the_endgame_wins_as_often_as_any() {
    let (size, mut dice, mut guesses) = (Size::new(5, 4, 5).unwrap(), Dice::new(6), 0);
    while guesses < 60 {
        let mut round = round(deal_ordinary(size, 0, &mut dice));
        play(&mut round, Action::Crack, 0);
        while round.status() == Status::Playing {
            let hint = hinted(&round);
            let egg = hint.egg().unwrap();
            if let Some(layouts) =
                matches!(hint, Hint::Guess { .. }).then(|| layouts(&round)).filter(|all| all.len() <= 9)
            {
                let best = (0..size.cells()).map(|cell| wins_after(size, &layouts, cell)).max();
                assert_eq!(Some(wins_after(size, &layouts, egg)), best, "{}", round.visible());
                guesses += 1;
            }
            play(&mut round, Action::Crack, egg);
        }
    }
}

#[test]
fn odds_and_hints_equal_enumeration_whatever_the_flags() {
    let (mut dice, mut reasons) = (Dice::new(4), Vec::new());
    for _ in 0..1500 {
        let size = Size::new(4 + dice.below(2) as u32, 4, 2 + dice.below(6) as u32).unwrap();
        let start = dice.below(size.cells());
        let field = deal_ordinary(size, start, &mut dice);
        let mut round = round(field.clone());
        play(&mut round, Action::Crack, start);
        for _ in 0..dice.below(6) {
            let cell = dice.below(size.cells());
            play(
                &mut round,
                if field.is_bone(cell) || dice.below(4) == 0 { Action::Flag } else { Action::Crack },
                cell,
            );
        }
        if round.status() != Status::Playing {
            continue;
        }
        let ((with_bone, all), odds) = (enumerate(&round), Odds::of(&knowledge(&round)).unwrap());
        assert!(
            odds.bone
                .iter()
                .zip(&with_bone)
                .all(|(chance, &count)| (chance - f64::from(count) / f64::from(all)).abs() < 1e-9)
        );
        let hint = hint(&knowledge(&round), dice.below(2) == 0);
        let has_safe_egg = (0..size.cells())
            .any(|cell| with_bone[cell] == 0 && !matches!(round.cells()[cell], Cell::Open(_)));
        assert_eq!(!matches!(hint, Hint::Guess { .. }), has_safe_egg);
        for claim in claims(hint.steps()).into_iter().filter(|claim| claim.depth == 0) {
            assert_eq!(with_bone[claim.egg], if claim.is_bone { all } else { 0 });
        }
        assert!(!matches!(hint, Hint::Safe { egg, .. } if with_bone[egg] > 0));
        reasons.extend(hint.steps().iter().map(|step| (step.kind, step.numbers().len(), step.uses_count())));
    }
    for reason in [
        (StepKind::Follows, 1, false),
        (StepKind::Follows, 2, false),
        (StepKind::Follows, 1, true),
        (StepKind::Supposes, 0, false),
    ] {
        assert!(reasons.contains(&reason), "{reason:?}");
    }
}

#[test]
fn the_count_of_bones_is_named_as_the_reason() {
    let mut round = drawn(&["..*.."]);
    play(&mut round, Action::Crack, 0);
    let step = hinted(&round).steps().last().unwrap().clone();
    assert_eq!((step.uses_count(), step.safe), (true, vec![3, 4]));
}

#[test]
fn the_largest_field_has_exact_odds() {
    let (size, mut dice) = (Size::new(100, 100, 2000).unwrap(), Dice::new(5));
    let field = deal_ordinary(size, 0, &mut dice);
    let mut round = round(field.clone());
    play(&mut round, Action::Crack, 0);
    for cell in (0..60).map(|_| dice.below(size.cells())).filter(|&cell| !field.is_bone(cell)) {
        play(&mut round, Action::Crack, cell);
    }
    assert!((Odds::of(&knowledge(&round)).unwrap().bone.iter().sum::<f64>() - 2000.0).abs() < 1e-6);
}

#[test]
fn mbf_files_round_trip_and_bad_ones_name_their_fault() {
    let file = [3, 2, 0, 2, 2, 0, 1, 1];
    assert_eq!(mbf::write(&mbf::read(&file).unwrap()), file);
    for (bytes, error) in [
        (&file[..7], mbf::Error::WrongLength),
        (&[101, 5, 0, 0], mbf::Error::BadSides),
        (&[1, 1, 0, 1, 0, 0], mbf::Error::NoSafeEgg),
        (&[3, 2, 0, 1, 0, 2], mbf::Error::Outside(1)),
        (&[3, 2, 0, 2, 1, 1, 1, 1], mbf::Error::Repeated(2)),
    ] {
        assert_eq!(mbf::read(bytes), Err(error));
    }
}

#[test]
fn dailies_are_pinned() {
    let field = |day| Round::daily(Date::new(2026, 12, day).unwrap()).transcript().start;
    assert_eq!(
        [25, 26, 27].map(field),
        [
            "75:IEgGQQgKAQAAIYdAAAAkwwAAABA",
            "65:AGAwAIAAIFjgABBQACKQoACACCE",
            "139:MBgCkBAggIAAABMEAWAEIIGAAII"
        ]
    );
}

#[test]
fn medals_form_a_ladder_for_each_preset() {
    let beginner = Size::PRESETS[0];
    let won = [90_001, 90_000, 35_000, 1].map(|millis| Medal::won_in(beginner, millis));
    assert_eq!(won, [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)]);
    let next = [None, Some(90_000), Some(15_001), Some(15_000)].map(|best| Medal::next(beginner, best));
    assert_eq!(
        next,
        [Some((Medal::Bronze, 90_000)), Some((Medal::Silver, 35_000)), Some((Medal::Gold, 15_000)), None]
    );
    assert_eq!(Medal::next(Size::new(9, 9, 11).unwrap(), None), None);
}
