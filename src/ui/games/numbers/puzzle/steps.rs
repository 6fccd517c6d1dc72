//! A step of a puzzle's solution, in words.

use crate::coach::numbers::puzzle::{Breach, Deduction, Fact, Rule, Spot, Step};
use crate::rules::numbers::Clue;
use crate::text::{format, numbers};

pub fn sentences(step: &Step, clues: &[Clue]) -> Vec<String> {
    let deductions = step.deductions.iter().map(|deduction| deduction_in_words(deduction, clues));
    let Some(trial) = &step.trial else { return deductions.collect() };
    let last = format!("{} {}", breach_in_words(&trial.breach, clues), conclusion(&step.conclusion));
    [numbers::suppose(clause(&trial.supposed))].into_iter().chain(deductions).chain([last]).collect()
}

/// `1234 (1A0B) and 5678 (0A2B)`.
fn named(used: &[usize], clues: &[Clue]) -> String {
    format::list(used.iter().map(|&used| format!("{} ({})", clues[used].guess, clues[used].feedback)))
}

fn deduction_in_words(Deduction { rule, clues: used, fact }: &Deduction, clues: &[Clue]) -> String {
    let (named, first) = (named(used, clues), used.first().map(|&used| clues[used].feedback));
    let count: u8 = used.iter().map(|&used| clues[used].feedback.a + clues[used].feedback.b).sum();
    let reason = match (rule, first, fact) {
        (Rule::Blank, Some(feedback), Fact::Absent(digits)) => {
            return numbers::step_blank(feedback.to_string(), format::list(digits));
        }
        (Rule::Blank | Rule::CountMet, ..) => numbers::step_count_met(named, count),
        (Rule::CountNeeded, ..) => numbers::step_count_needed(named, count),
        (Rule::LastDigit, ..) => numbers::step_last_digit().into(),
        (Rule::LastPlace, ..) => numbers::step_last_place().into(),
        (Rule::RestMet, None, _) => numbers::step_all_found().into(),
        (Rule::RestMet, ..) if usize::from(count) == clues[0].guess.digits().len() => {
            numbers::step_all_within(named)
        }
        (Rule::RestMet, ..) => numbers::step_rest_met(count, named),
        (Rule::RestNeeded, None, _) => numbers::step_few_left().into(),
        (Rule::RestNeeded, ..) => numbers::step_rest_needed(count, named),
        (Rule::PlacesNeeded, ..) => numbers::step_places_needed(named),
        (Rule::PlacesMet, Some(feedback), _) if feedback.a == 0 => numbers::step_none_placed(named),
        (Rule::PlacesMet, ..) => numbers::step_places_met(named),
        (Rule::MisplacedMet, Some(feedback), _) if feedback.b == 0 => numbers::step_none_misplaced(named),
        (Rule::MisplacedMet, ..) => numbers::step_misplaced_met(named),
    };
    format!("{reason} {}", conclusion(fact))
}

fn breach_in_words(Breach { rule, clues: used }: &Breach, clues: &[Clue]) -> String {
    let named = named(used, clues);
    match rule {
        Rule::LastDigit => numbers::breach_no_digit().into(),
        Rule::LastPlace => numbers::breach_no_place().into(),
        Rule::Blank | Rule::CountMet => numbers::breach_count_over(named),
        Rule::CountNeeded => numbers::breach_count_under(named),
        Rule::RestMet if used.is_empty() => numbers::breach_too_many().into(),
        Rule::RestMet => numbers::breach_too_many_with(named),
        Rule::RestNeeded if used.is_empty() => numbers::breach_too_few().into(),
        Rule::RestNeeded => numbers::breach_too_few_with(named),
        Rule::PlacesMet => numbers::breach_a_over(named),
        Rule::PlacesNeeded => numbers::breach_a_under(named),
        Rule::MisplacedMet => numbers::breach_b(named),
    }
}

fn conclusion(fact: &Fact) -> String {
    match fact {
        Fact::Absent(digits) => numbers::rules_out(format::list(digits)),
        Fact::NotAt(spots) => numbers::rules_out(listed(spots, numbers::spot)),
        _ => numbers::so(clause(fact)),
    }
}

fn clause(fact: &Fact) -> String {
    match fact {
        Fact::Absent(digits) => numbers::fact_absent(format::list(digits)),
        Fact::Present(digits) => numbers::fact_present(format::list(digits)),
        Fact::NotAt(spots) => numbers::fact_absent(listed(spots, numbers::spot)),
        Fact::OnlyAt(spots) => listed(spots, numbers::fact_only_at),
        Fact::At(spots) => listed(spots, numbers::fact_at),
    }
}

fn listed(spots: &[Spot], phrase: fn(u8, usize) -> String) -> String {
    format::list(spots.iter().map(|spot| phrase(spot.digit, spot.place + 1)))
}
