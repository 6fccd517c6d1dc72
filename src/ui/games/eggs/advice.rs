//! What the coach says, in words.

use super::layout::Layout;
use super::words;
use crate::coach::eggs::{Hint, Pattern, Reason, Step, Verdict};
use crate::rules::Rules;
use crate::rules::eggs::{Cell, Round};
use crate::text::eggs;
use crate::ui::prelude::*;

/// What to do, or what happened, and then why.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub headline: String,
    pub steps: Vec<String>,
    /// Where the letters in the steps are, for those who cannot see the marks.
    pub legend: Vec<String>,
}

/// The numbers that the steps speak of one by one. Each goes by the [`letter`] of its place here.
pub fn named_numbers(steps: &[Step]) -> Vec<usize> {
    let mut named = Vec::new();
    for step in steps.iter().filter(|step| !matches!(step.reason, Reason::Together | Reason::Count(_))) {
        for number in &step.numbers {
            if !named.contains(number) {
                named.push(*number);
            }
        }
    }
    named
}

/// `A` to `Z`, then `A2`.
pub fn letter(place: usize) -> String {
    let letter = char::from(b'A' + (place % 26) as u8);
    if place < 26 { letter.into() } else { format!("{letter}{}", place / 26 + 1) }
}

fn chance(thousandths: u32) -> String {
    format::chance(f64::from(thousandths) / 1000.0)
}

impl Advice {
    pub fn of_hint(hint: &Hint, round: &Round, layout: Layout) -> Advice {
        let place = |egg: &usize| words::place(layout, *egg);
        let is_flagged = hint.egg().is_some_and(|egg| round.cells()[egg] == Cell::Flag);
        let headline = match hint {
            Hint::Safe { egg, .. } if is_flagged => eggs::flag_is_wrong(eggs::is_safe(place(egg))),
            Hint::Safe { egg, .. } => eggs::is_safe(place(egg)),
            Hint::Bone { egg, .. } => eggs::is_bone(place(egg)),
            Hint::Guess { egg, odds } if is_flagged => {
                eggs::unflag_first(eggs::guess(place(egg), chance(odds[*egg])))
            }
            Hint::Guess { egg, odds } => eggs::guess(place(egg), chance(odds[*egg])),
            Hint::TooTangled => eggs::too_tangled().into(),
        };
        Advice::explaining(headline, hint.steps(), round, layout)
    }

    /// `before` is the game just before the click.
    pub fn of_verdict(verdict: &Verdict, before: &Round, layout: Layout) -> Advice {
        let headline = match *verdict {
            Verdict::Opening => eggs::was_opening().into(),
            Verdict::Safe => eggs::was_proven().into(),
            Verdict::Forced { chance: own, least_chance, .. } if own == least_chance => {
                eggs::was_best_guess(chance(own))
            }
            Verdict::Forced { chance: own, safest, least_chance } => {
                eggs::was_forced(chance(own), words::place(layout, safest), chance(least_chance))
            }
            Verdict::Needless { chance: own, ref instead } => {
                let safe_egg = hindsight(instead, layout);
                let headline = if own == 1000 {
                    eggs::was_certain_bone(safe_egg)
                } else {
                    eggs::was_needless(chance(own), safe_egg)
                };
                return Advice::explaining(headline, instead.steps(), before, layout);
            }
            Verdict::Flag { is_proven: true } => eggs::flag_was_proven().into(),
            Verdict::Flag { is_proven: false } => eggs::flag_was_unproven().into(),
            Verdict::Wasted => eggs::was_wasted().into(),
            Verdict::GaveUp => eggs::gave_up().into(),
            Verdict::TooTangled => eggs::too_tangled().into(),
        };
        Advice { headline, ..Advice::default() }
    }

    fn explaining(headline: String, steps: &[Step], round: &Round, layout: Layout) -> Advice {
        let named = named_numbers(steps);
        let locate = |(place, &cell)| eggs::letter_is_at(letter(place), words::place(layout, cell));
        Advice {
            headline,
            steps: steps.iter().map(|step| sentence(step, &named, round)).collect(),
            legend: named.iter().enumerate().map(locate).collect(),
        }
    }

    pub fn view(&self) -> Html {
        html! {
            <>
                <p><b>{&self.headline}</b></p>
                if !self.steps.is_empty() {
                    <ol class="reasons">
                        for step in &self.steps {
                            <li>{step}</li>
                        }
                    </ol>
                    <p class="unseen">{self.legend.join(" ")}</p>
                }
            </>
        }
    }
}

/// Of the hint that there would have been before a guess.
pub fn hindsight(hint: &Hint, layout: Layout) -> String {
    match *hint {
        Hint::Safe { egg, .. } => eggs::was_safe(words::place(layout, egg)),
        Hint::Bone { .. } | Hint::Guess { .. } => eggs::had_to_guess().into(),
        Hint::TooTangled => eggs::too_tangled().into(),
    }
}

fn sentence(step: &Step, named: &[usize], round: &Round) -> String {
    let shown =
        |index: usize| if let Cell::Open(number) = round.cells()[step.numbers[index]] { number } else { 0 };
    let mark = |index: usize| letter(named.iter().position(|&cell| cell == step.numbers[index]).unwrap_or(0));
    let name = |index: usize| eggs::number_at(shown(index), mark(index));
    let reason = match step.reason {
        Reason::Satisfied if shown(0) == 0 => eggs::blank(mark(0)),
        Reason::Satisfied => eggs::satisfied(name(0), shown(0)),
        Reason::Crowded => eggs::crowded(name(0), shown(0)),
        Reason::Pair(wanted, _) if step.bones.is_empty() => eggs::pair_within(name(0), wanted, name(1)),
        Reason::Pair(wanted, shared) => {
            let bones = eggs::pair_overlaps(name(0), wanted, name(1), shared, step.bones.len());
            if step.safe.is_empty() { bones } else { eggs::pair_frees(bones, name(1)) }
        }
        Reason::Together => eggs::together().into(),
        Reason::Count(0) => eggs::none_left(round.variant().size.bones()),
        Reason::Count(left) => eggs::count(round.variant().size.bones(), left),
    };
    let (pattern, needs) = match step.pattern {
        Some(Pattern::OneOne) => ("1-1", 2),
        Some(Pattern::OneTwo) => ("1-2", 3),
        Some(Pattern::OneTwoOne) => ("1-2-1", 3),
        None => return reason,
    };
    // The step reads two of the pattern's numbers, which show more than they need if they touch known bones.
    let is_reduced = (0..step.numbers.len()).map(shown).sum::<u8>() > needs;
    if is_reduced { eggs::reduced_pattern(pattern, reason) } else { eggs::pattern(pattern, reason) }
}
