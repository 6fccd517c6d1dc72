use super::deduction::Deduction;
use super::{Field, Grade, Size, VisibleField};
use crate::rules::Dice;

/// How long a player waits for a field that needs no guess.
pub const DEALING_MILLIS: u32 = 1000;

/// Bones anywhere but on `start` and, room allowing, its neighbours.
pub fn deal_ordinary(size: Size, start: usize, dice: &mut Dice) -> Field {
    Field::new(size, scatter(size, start, dice), Some(start))
}

/// The same for everyone, so it picks its own start.
pub fn deal_daily(size: Size, dice: &mut Dice) -> Field {
    let start = dice.below(size.cells());
    deal_guess_free(size, start, dice, &|| true).unwrap_or_else(|| deal_ordinary(size, start, dice))
}

/// A field that logic alone finishes from `start`, unless the time runs out first.
pub fn deal_guess_free(
    size: Size,
    start: usize,
    dice: &mut Dice,
    has_time: &dyn Fn() -> bool,
) -> Option<Field> {
    deal_solved_by(&Deduction::run, size, start, dice, has_time)
}

/// One that needs a step of this grade, and none harder. `safe_eggs` gives all that a position proves.
pub fn deal_graded(
    size: Size,
    start: usize,
    grade: Grade,
    dice: &mut Dice,
    has_time: &dyn Fn() -> bool,
    safe_eggs: &dyn Fn(&VisibleField) -> Vec<usize>,
) -> Option<Field> {
    let solve = |field: &mut Deduction| {
        field.deduce(grade != Grade::OneNumber);
        while grade == Grade::Several
            && !field.is_cleared()
            && has_time()
            && field.open(&safe_eggs(&field.visible()))
        {
            field.deduce(true);
        }
        field.is_cleared()
    };
    let is_too_easy = |field: &Field| {
        let mut easier =
            Deduction::new(size, (0..size.cells()).map(|cell| field.is_bone(cell)).collect(), start);
        easier.deduce(grade == Grade::Several);
        grade != Grade::OneNumber && easier.is_settled()
    };
    std::iter::from_fn(|| deal_solved_by(&solve, size, start, dice, has_time))
        .find(|field| !is_too_easy(field))
}

/// Where `solve` gets stuck, a few bones move and it carries on. That can undo earlier
/// deductions, so the field stands only once a whole pass has needed no move.
fn deal_solved_by(
    solve: &dyn Fn(&mut Deduction) -> bool,
    size: Size,
    start: usize,
    dice: &mut Dice,
    has_time: &dyn Fn() -> bool,
) -> Option<Field> {
    let mut bones = scatter(size, start, dice);
    while has_time() {
        let mut deduction = Deduction::new(size, bones, start);
        if solve(&mut deduction) {
            return Some(Field::new(size, deduction.bones, Some(start)));
        }
        let mut is_stuck = true;
        while is_stuck && has_time() && loosen(&mut deduction, start, dice).is_some() {
            is_stuck = !solve(&mut deduction);
        }
        bones = if is_stuck { scatter(size, start, dice) } else { deduction.bones };
    }
    None
}

fn scatter(size: Size, start: usize, dice: &mut Dice) -> Vec<bool> {
    let mut cells: Vec<usize> = (0..size.cells()).filter(|&cell| !size.touch(cell, start)).collect();
    dice.shuffle(&mut cells);
    cells.extend(size.neighbours(start));
    let mut bones = vec![false; size.cells()];
    for &cell in cells[..size.bones()].iter() {
        bones[cell] = true;
    }
    bones
}

/// Some cell that passes `test`, looking from a random one in random strides.
fn pick(size: Size, dice: &mut Dice, test: &dyn Fn(usize) -> bool) -> Option<usize> {
    // Primes above the longest side share no factor with any number of cells, so all are visited.
    let stride = [101, 211, 503, 1009, 2003, 4001][dice.below(6)];
    let first = dice.below(size.cells());
    (0..size.cells()).map(|step| (first + step * stride) % size.cells()).find(|&cell| test(cell))
}

/// Makes one stuck number plain, by filling or emptying its unknown eggs, whichever moves fewer bones.
fn loosen(field: &mut Deduction, start: usize, dice: &mut Dice) -> Option<()> {
    let size = field.size;
    let (centre, to_flip) = match pick(size, dice, &|cell| field.is_live(cell)) {
        Some(number) => {
            let eggs = |bone| {
                size.neighbours(number)
                    .filter(|&egg| !field.known[egg] && field.bones[egg] == bone)
                    .collect::<Vec<_>>()
            };
            let (bones, safe) = (eggs(true), eggs(false));
            (number, if bones.len() + dice.below(2) <= safe.len() { bones } else { safe })
        }
        None => {
            // The rest is walled in by bones: breach the wall.
            let wall = pick(size, dice, &|cell| {
                field.known[cell] && size.neighbours(cell).any(|egg| !field.known[egg])
            })?;
            (wall, vec![wall])
        }
    };
    for cell in to_flip {
        let is_bone = field.bones[cell];
        let is_partner = |other: usize| {
            field.bones[other] != is_bone && !size.touch(other, centre) && !size.touch(other, start)
        };
        // An egg that no number touches changes nothing that is already deduced.
        let is_unseen =
            |other: usize| !field.known[other] && !size.neighbours(other).any(|near| field.is_live(near));
        let other = pick(size, dice, &|other| is_partner(other) && is_unseen(other))
            .or_else(|| pick(size, dice, &is_partner))?;
        if is_bone { field.move_bone(cell, other) } else { field.move_bone(other, cell) }
    }
    Some(())
}
