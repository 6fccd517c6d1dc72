//! The same steps for a game in progress, whose clues may leave many numbers.

use super::direct::{count_of, digits_of};
use super::knowledge::digits_in;
use super::{Deduction, Fact, Knowledge, Rule, Spot, Step, direct, trial};
use crate::rules::numbers::{Clue, Code, Variant, ruled_out_by};

/// Longer suppositions would keep the player waiting.
const LONGEST_TRIAL: usize = 1;
/// In a larger game, trying every number would too.
const MOST_CODES_TRIED: usize = 50_000;

/// All that the clues say of the digits and their places, the simplest first. Some number must fit them.
pub fn what_follows(codes: Variant, clues: &[Clue]) -> Vec<Step> {
    let (mut known, mut steps) = (Knowledge::of_nothing(codes), Vec::new());
    let tried = Tried::new(codes, clues);
    while let Some(step) = next_step(codes, &known, clues, &tried) {
        known = step.known.clone();
        steps.push(step);
    }
    steps
}

fn next_step(codes: Variant, known: &Knowledge, clues: &[Clue], tried: &Tried) -> Option<Step> {
    let mut plain =
        if codes.repeats { despite_repeats(codes, clues) } else { direct::deductions(known, clues).ok()? };
    plain.extend(comparisons(codes, known, clues));
    plain.retain(|deduction| known.with(&deduction.fact) != *known);
    // Where a digit is not says the least, and a player sees it without help.
    let is_weak = |deduction: &Deduction| matches!(deduction.fact, Fact::NotAt(_) | Fact::OnlyAt(_));
    if let Some(deduction) = plain.into_iter().min_by_key(is_weak) {
        return Some(Step::direct(known, deduction));
    }
    if !codes.repeats {
        let [of_digits, of_places, _] = known.open_questions();
        for questions in [of_digits, of_places] {
            if let Some(step) = (0..=LONGEST_TRIAL).find_map(|length| trial(known, clues, &questions, length))
            {
                return Some(step);
            }
        }
    }
    Some(Step::direct(known, tried.next_deduction(codes, known)?))
}

/// If one guess has as many more A as it has changed places, those are all right. Likewise for its digits.
fn comparisons(codes: Variant, known: &Knowledge, clues: &[Clue]) -> Vec<Deduction> {
    let mut found = Vec::new();
    for (first, better) in clues.iter().enumerate() {
        for (second, worse) in clues.iter().enumerate() {
            let mut facts = Vec::new();
            let changed = Vec::from_iter(
                spots_of(better)
                    .filter(|spot| worse.guess.digits()[spot.place] != spot.digit && known.allows(*spot)),
            );
            if usize::from(better.feedback.a) == usize::from(worse.feedback.a) + changed.len() {
                facts.push(Fact::At(changed));
            }
            let own = |one, other| digits_in(digits_of(one) & !digits_of(other) & known.live());
            if !codes.repeats && count_of(better) == count_of(worse) + own(better, worse).len() as u32 {
                facts.extend([Fact::Present(own(better, worse)), Fact::Absent(own(worse, better))]);
            }
            let clues = vec![first.min(second), first.max(second)];
            found.extend(facts.into_iter().map(|fact| Deduction {
                rule: Rule::Compared,
                clues: clues.clone(),
                fact,
            }));
        }
    }
    found
}

fn spots_of(clue: &Clue) -> impl Iterator<Item = Spot> {
    clue.guess.digits().iter().enumerate().map(|(place, &digit)| Spot { digit, place })
}

/// The other direct rules count on each digit having one place at most.
fn despite_repeats(codes: Variant, clues: &[Clue]) -> Vec<Deduction> {
    let mut found = Vec::new();
    for (turn, &clue) in clues.iter().enumerate() {
        let rule = if clue.feedback.a + clue.feedback.b == 0 { Rule::Blank } else { Rule::RestMet };
        found.push(Deduction { rule, clues: vec![turn], fact: Fact::Absent(ruled_out_by(codes, clue)) });
        if clue.feedback.a == 0 {
            found.push(Deduction {
                rule: Rule::PlacesMet,
                clues: vec![turn],
                fact: Fact::NotAt(spots_of(&clue).collect()),
            });
        }
    }
    found.sort_by_key(|deduction| deduction.rule);
    found
}

/// Every code, with a bit for each clue that it does not fit.
struct Tried(Vec<(Code, u32)>);

impl Tried {
    fn new(codes: Variant, clues: &[Clue]) -> Tried {
        if codes.size() > MOST_CODES_TRIED {
            return Tried(Vec::new());
        }
        let broken = |code| {
            let turns = (0..clues.len()).filter(|&turn| !clues[turn].allows(code));
            turns.fold(0, |broken, turn| broken | 1 << turn)
        };
        Tried(codes.codes().map(|code| (code, broken(code))).collect())
    }

    /// Of the facts that would be news, the one that takes the fewest clues.
    fn next_deduction(&self, codes: Variant, known: &Knowledge) -> Option<Deduction> {
        let mut facts = Vec::new();
        for digit in 0..codes.symbols() {
            facts.extend([Fact::Absent(vec![digit]), Fact::Present(vec![digit])]);
            facts.extend((0..codes.places()).map(|place| Fact::At(vec![Spot { digit, place }])));
        }
        facts.retain(|fact| known.with(fact) != *known);
        let deduce = |fact| Some(Deduction { rule: Rule::Together, clues: self.needed_clues(&fact)?, fact });
        facts.into_iter().filter_map(deduce).min_by_key(|deduction| deduction.clues.len())
    }

    /// Clues that prove a fact, of which none can be spared.
    fn needed_clues(&self, fact: &Fact) -> Option<Vec<usize>> {
        let mut objections = Vec::new();
        for &(_, broken) in self.0.iter().filter(|(code, _)| !fact.holds_for(*code)) {
            if broken == 0 {
                return None;
            }
            objections.push(broken);
        }
        let mut needed = objections.iter().copied().reduce(|all, broken| all | broken)?;
        for turn in 0..u32::BITS {
            let fewer = needed & !(1 << turn);
            if fewer != needed && objections.iter().all(|broken| broken & fewer != 0) {
                needed = fewer;
            }
        }
        Some((0..u32::BITS as usize).filter(|turn| needed >> turn & 1 == 1).collect())
    }
}
