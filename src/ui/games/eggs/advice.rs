//! What the coach says, in words. The marks on the field say where.

use super::layout::Layout;
use super::{reasons, syllabus, words};
use crate::coach::eggs::{Hint, Pattern, Step, StepKind, Verdict};
use crate::rules::eggs::{Cell, Round};
use crate::text::eggs;
use crate::ui::play::Lesson;
use crate::ui::prelude::*;

/// What to do, or what happened, and then why.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// Where the marked egg is, for those who cannot see the mark.
    pub place: String,
    pub headline: String,
    /// The step that is shown.
    pub reason: Option<String>,
    /// Its number, and how many there are.
    pub step: (usize, usize),
    /// Where its letters and its eggs are, likewise unseen.
    pub legend: Vec<String>,
}

/// The steps up to the one that is shown, which goes round to the first after the last.
pub fn steps_so_far(hint: &Hint, presses: usize) -> &[Step] {
    let steps = hint.steps();
    if steps.is_empty() { steps } else { &steps[..=presses % steps.len()] }
}

fn chance(thousandths: u32) -> String {
    format::chance(f64::from(thousandths) / 1000.0)
}

impl Advice {
    /// `presses` are those for a further step.
    pub fn of_hint(hint: &Hint, presses: usize, round: &Round, layout: Layout) -> Advice {
        let is_flagged = hint.egg().is_some_and(|egg| round.cells()[egg] == Cell::Flag);
        let headline = match hint {
            Hint::Safe { .. } if is_flagged => eggs::flag_is_wrong().into(),
            Hint::Safe { .. } => eggs::is_safe().into(),
            Hint::Bone { .. } => eggs::is_bone().into(),
            Hint::Guess { egg, odds } if is_flagged => eggs::unflag_first(eggs::guess(chance(odds[*egg]))),
            Hint::Guess { egg, odds } => eggs::guess(chance(odds[*egg])),
            Hint::TooTangled => eggs::too_tangled().into(),
        };
        Advice::explaining(headline, hint, presses, round, layout)
    }

    /// `before` is the game just before the click.
    pub fn of_verdict(verdict: &Verdict, presses: usize, before: &Round, layout: Layout) -> Advice {
        let mut place = String::new();
        let headline = match *verdict {
            Verdict::Opening => eggs::was_opening().into(),
            Verdict::Safe => eggs::was_proven().into(),
            Verdict::Forced { chance: own, least_chance, .. } if own == least_chance => {
                eggs::was_best_guess(chance(own))
            }
            Verdict::Forced { chance: own, safest, least_chance } => {
                place = eggs::marked_at(words::place(layout, safest));
                eggs::was_forced(chance(own), chance(least_chance))
            }
            Verdict::Needless { chance: own, ref instead } => {
                let headline = if own == 1000 {
                    eggs::was_certain_bone().into()
                } else {
                    eggs::was_needless(chance(own))
                };
                let headline = format!("{headline} {}", hindsight(instead));
                return Advice::explaining(headline, instead, presses, before, layout);
            }
            Verdict::WrongFlag { flag } => {
                place = eggs::marked_at(words::place(layout, flag));
                eggs::was_wrong_flag().into()
            }
            Verdict::Flag { is_proven: true } => eggs::flag_was_proven().into(),
            Verdict::Flag { is_proven: false } => eggs::flag_was_unproven().into(),
            Verdict::Wasted => eggs::was_wasted().into(),
            Verdict::GaveUp => eggs::gave_up().into(),
            Verdict::TooTangled => eggs::too_tangled().into(),
        };
        Advice { place, headline, ..Advice::default() }
    }

    fn explaining(headline: String, hint: &Hint, presses: usize, round: &Round, layout: Layout) -> Advice {
        let steps = steps_so_far(hint, presses);
        let has_reason = matches!(hint, Hint::Safe { .. } | Hint::Bone { .. });
        Advice {
            place: place_of(hint, layout),
            headline,
            reason: has_reason.then(|| reasons::sentence(steps, round)),
            step: (steps.len(), hint.steps().len()),
            legend: legend(steps, layout),
        }
    }

    /// The headline stands with the first step and the last, and leaves the room to those between.
    pub fn view(&self) -> Html {
        let (step, steps) = self.step;
        html! {
            <p class="advice">
                <span class="unseen">{&self.place}{" "}</span>
                <b class={(step > 1 && step < steps).then_some("unseen")}>{&self.headline}</b>
                if steps > 1 {
                    {" "}<span class="step-number">{format!("{step}/{steps}")}</span>
                }
                {" "}{self.reason.as_deref().map(reasons::with_letters)}
                <span class="unseen">{" "}{self.legend.join(" ")}</span>
            </p>
        }
    }
}

/// For a screen reader.
pub fn place_of(hint: &Hint, layout: Layout) -> String {
    match *hint {
        Hint::Safe { egg, .. } => eggs::safe_at(words::place(layout, egg)),
        Hint::Bone { egg, .. } => eggs::bone_at(words::place(layout, egg)),
        Hint::Guess { egg, .. } => eggs::marked_at(words::place(layout, egg)),
        Hint::TooTangled => String::new(),
    }
}

fn legend(steps: &[Step], layout: Layout) -> Vec<String> {
    /// A count of bones can decide hundreds of eggs.
    const MOST_NAMED: usize = 8;
    let Some(step) = steps.last() else { return Vec::new() };
    let mut legend = Vec::new();
    for (place, cell, _) in reasons::numbers_in_view(steps) {
        legend.push(eggs::letter_is_at(reasons::letter(place), words::place(layout, cell)));
    }
    for &egg in step.bones.iter().chain(&step.safe).take(MOST_NAMED) {
        legend.push(eggs::step_is_about(words::place(layout, egg)));
    }
    legend
}

/// Of the hint that there would have been before a guess.
pub fn hindsight(hint: &Hint) -> &'static str {
    match *hint {
        Hint::Safe { .. } => eggs::was_safe(),
        Hint::Bone { .. } | Hint::Guess { .. } => eggs::had_to_guess(),
        Hint::TooTangled => eggs::too_tangled(),
    }
}

/// The one that teaches what a click missed.
pub fn lesson_for(verdict: &Verdict) -> Option<Lesson> {
    match verdict {
        Verdict::WrongFlag { .. } => Some(syllabus::CHORDS),
        Verdict::Forced { .. } => Some(syllabus::BEST_GUESS),
        Verdict::Needless { instead, .. } => Some(lesson_of(instead)),
        _ => None,
    }
}

/// The one that teaches a hint's hardest step.
pub fn lesson_of(hint: &Hint) -> Lesson {
    let has = |is_it: fn(&Step) -> bool| hint.steps().iter().any(is_it);
    if !matches!(hint, Hint::Safe { .. } | Hint::Bone { .. }) {
        syllabus::BEST_GUESS
    } else if has(Step::uses_count) {
        syllabus::COUNT
    } else if has(|step| step.kind == StepKind::Supposes) {
        syllabus::SUPPOSING
    } else if has(|step| {
        step.groups().count() > 1 && step.pattern != Some(Pattern::OneOne) && !step.bones.is_empty()
    }) {
        syllabus::ONE_TWO
    } else if has(|step| step.groups().count() > 1) {
        syllabus::ONE_ONE
    } else {
        syllabus::NUMBERS
    }
}
