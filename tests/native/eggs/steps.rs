//! Each step of a hint follows from those shown before it, by a search that shares nothing with the coach.

use crate::eggs::rules::{hinted, play, round};
use bullpen::coach::Question;
use bullpen::coach::eggs::{DealQuestion, Group, Hint, Step, StepKind};
use bullpen::rules::eggs::*;
use bullpen::rules::{Dice, Rules, Status};
use std::collections::BTreeMap;

type Decided = BTreeMap<usize, bool>;

/// Whether bones can be laid so that each group has its own.
fn has_layout(groups: &[&Group], decided: &Decided) -> bool {
    let mut next = None;
    for group in groups {
        let open = Vec::from_iter(group.eggs.iter().filter(|egg| !decided.contains_key(egg)));
        let laid = group.eggs.iter().filter(|egg| decided.get(egg) == Some(&true)).count() as i32;
        if !(laid..=laid + open.len() as i32).contains(&group.bones) {
            return false;
        }
        if group.number.is_some() {
            next = next.or(open.first().copied());
        }
    }
    let Some(&egg) = next else { return true };
    [false, true].into_iter().any(|is_bone| {
        let mut decided = decided.clone();
        decided.insert(egg, is_bone);
        has_layout(groups, &decided)
    })
}

fn conclusions(step: &Step) -> Decided {
    step.bones.iter().map(|&egg| (egg, true)).chain(step.safe.iter().map(|&egg| (egg, false))).collect()
}

fn holds(step: &Step, groups: &[&Group]) -> bool {
    if step.kind == StepKind::Fails {
        return !has_layout(groups, &Decided::new());
    }
    conclusions(step).into_iter().all(|(egg, is_bone)| !has_layout(groups, &[(egg, !is_bone)].into()))
}

/// A group may leave out only eggs that are decided, and must need what those leave.
fn check_group(group: &Group, round: &Round, decided: &Decided) {
    let size = round.variant().size;
    let (cells, shown) = match group.number.map(|number| (number, round.cells()[number])) {
        Some((number, Cell::Open(shown))) => (Vec::from_iter(size.neighbours(number)), shown.into()),
        Some(_) => panic!("no number"),
        None => (Vec::from_iter(0..size.cells()), size.bones()),
    };
    let covered =
        Vec::from_iter(cells.into_iter().filter(|&cell| !matches!(round.cells()[cell], Cell::Open(_))));
    assert!(group.eggs.iter().all(|egg| covered.contains(egg)));
    let found = covered.iter().filter(|egg| !group.eggs.contains(egg) && decided[egg]).count();
    assert_eq!(group.bones, shown as i32 - found as i32);
}

fn check_hint(hint: &Hint, round: &Round) {
    let flags = (0..round.cells().len()).filter(|&cell| round.cells()[cell] == Cell::Flag);
    let mut decided = Decided::from_iter(flags.map(|cell| (cell, true)));
    let mut suppositions = Vec::new();
    for step in hint.steps() {
        let groups = Vec::from_iter(step.groups());
        for (place, group) in groups.iter().enumerate() {
            check_group(group, round, &decided);
            let others = [&groups[..place], &groups[place + 1..]].concat();
            assert!(!holds(step, &others), "a number can be spared: {step:?}");
        }
        assert!(step.kind == StepKind::Supposes || holds(step, &groups), "{step:?}");
        match step.kind {
            StepKind::Follows => {}
            StepKind::Supposes => suppositions.push((decided.clone(), step)),
            StepKind::Fails => {
                let (before, supposed) = suppositions.pop().unwrap();
                assert_eq!((&step.safe, &step.bones), (&supposed.bones, &supposed.safe));
                decided = before;
            }
        }
        decided.extend(conclusions(step));
    }
    assert!(suppositions.is_empty() && !decided[&hint.egg().unwrap()], "{}", round.visible());
}

#[test]
fn on_the_hardest_fields_each_step_follows_from_those_before_and_no_number_can_be_spared() {
    let (mut dice, mut suppositions, mut sums) = (Dice::new(21), 0, 0);
    for number in 0..120 {
        let size = Size::PRESETS[[0, 1, 0, 2, 0, 1, 0, 3][number % 8]];
        let (start, mut dealt) = (dice.below(size.cells()), None);
        let question = DealQuestion { size, grade: Grade::Several, start, seed: dice.seed() };
        question.answer(&|| 0, &mut |text| dealt = text.clone()).unwrap();
        let mut round = round(Field::parse(size, &dealt.unwrap()).unwrap());
        play(&mut round, Action::Crack, start);
        while round.status() == Status::Playing {
            let hint = hinted(&round);
            check_hint(&hint, &round);
            suppositions += hint.steps().iter().filter(|step| step.kind == StepKind::Supposes).count();
            sums += hint.steps().iter().filter(|step| step.groups().count() > 2).count();
            // Most players flag the bones that a first step proves.
            for &bone in hint.steps()[0].bones.iter().filter(|_| number % 3 > 0) {
                if hint.steps()[0].kind == StepKind::Follows && round.cells()[bone] == Cell::Egg {
                    play(&mut round, Action::Flag, bone);
                }
            }
            play(&mut round, Action::Crack, hint.egg().unwrap());
        }
    }
    assert!(suppositions > 10 && sums > 10, "{suppositions} {sums}");
}
