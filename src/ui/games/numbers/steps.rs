//! A step of reasoning, in words.

use super::words;
use crate::coach::numbers::puzzle::{Breach, Deduction, Fact, Rule, Spot, Step};
use crate::rules::numbers::{Clue, Variant};
use crate::text::{format, numbers};

pub fn sentences(step: &Step, clues: &[Clue], codes: Variant) -> Vec<String> {
    let deductions = step.deductions.iter().map(|deduction| deduction_in_words(deduction, clues, codes));
    let Some(trial) = &step.trial else { return deductions.collect() };
    let last =
        format!("{} {}", breach_in_words(&trial.breach, clues, codes), conclusion(&step.conclusion, codes));
    [numbers::suppose(clause(&trial.supposed, codes))].into_iter().chain(deductions).chain([last]).collect()
}

/// `1234 (1A0B) and 5678 (0A2B)`.
fn named(used: &[usize], clues: &[Clue], codes: Variant) -> String {
    format::list(
        used.iter()
            .map(|&used| format!("{} ({})", words::code(codes, clues[used].guess), clues[used].feedback)),
    )
}

fn deduction_in_words(
    Deduction { rule, clues: used, fact }: &Deduction,
    clues: &[Clue],
    codes: Variant,
) -> String {
    let (named, first) = (named(used, clues, codes), used.first().map(|&used| clues[used].feedback));
    let count: u8 = used.iter().map(|&used| clues[used].feedback.a + clues[used].feedback.b).sum();
    let reason = match (rule, first, fact) {
        (Rule::Blank, Some(feedback), Fact::Absent(digits)) => {
            return numbers::step_blank(feedback.to_string(), words::symbols(codes, digits));
        }
        (Rule::Blank | Rule::CountMet, ..) => numbers::step_count_met(named, count),
        (Rule::CountNeeded, ..) => numbers::step_count_needed(named, count),
        (Rule::LastDigit, ..) => numbers::step_last_digit().into(),
        (Rule::LastPlace, ..) => numbers::step_last_place().into(),
        (Rule::RestMet, None, _) => numbers::step_all_found().into(),
        (Rule::RestMet, ..) if usize::from(count) == codes.places() => numbers::step_all_within(named),
        (Rule::RestMet, ..) => numbers::step_rest_met(count, named),
        (Rule::RestNeeded, None, _) => numbers::step_few_left().into(),
        (Rule::RestNeeded, ..) => numbers::step_rest_needed(count, named),
        (Rule::PlacesNeeded, ..) => numbers::step_places_needed(named),
        (Rule::PlacesMet, Some(feedback), _) if feedback.a == 0 => numbers::step_none_placed(named),
        (Rule::PlacesMet, ..) => numbers::step_places_met(named),
        (Rule::MisplacedMet, Some(feedback), _) if feedback.b == 0 => numbers::step_none_misplaced(named),
        (Rule::MisplacedMet, ..) => numbers::step_misplaced_met(named),
        (Rule::Compared, ..) => numbers::step_compared(named),
        (Rule::Together, ..) => return numbers::step_together(named, clause(fact, codes)),
    };
    format!("{reason} {}", conclusion(fact, codes))
}

fn breach_in_words(Breach { rule, clues: used }: &Breach, clues: &[Clue], codes: Variant) -> String {
    let named = named(used, clues, codes);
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
        Rule::MisplacedMet | Rule::Compared | Rule::Together => numbers::breach_b(named),
    }
}

fn conclusion(fact: &Fact, codes: Variant) -> String {
    match fact {
        Fact::Absent(digits) => numbers::rules_out(words::symbols(codes, digits)),
        Fact::NotAt(spots) => numbers::rules_out(listed(spots, codes, numbers::spot)),
        // The places are those of the guess, so they need no listing.
        Fact::OnlyAt(spots) if spots.len() > 1 => {
            let digits = Vec::from_iter(spots.iter().map(|spot| spot.digit));
            numbers::in_place_or_out(words::symbols(codes, &digits))
        }
        _ => numbers::so(clause(fact, codes)),
    }
}

fn clause(fact: &Fact, codes: Variant) -> String {
    match fact {
        Fact::Absent(digits) => numbers::fact_absent(words::symbols(codes, digits)),
        Fact::Present(digits) => numbers::fact_present(words::symbols(codes, digits)),
        Fact::NotAt(spots) => numbers::fact_absent(listed(spots, codes, numbers::spot)),
        Fact::OnlyAt(spots) => listed(spots, codes, numbers::fact_only_at),
        Fact::At(spots) => listed(spots, codes, numbers::fact_at),
    }
}

fn listed(spots: &[Spot], codes: Variant, phrase: fn(char, usize) -> String) -> String {
    format::list(spots.iter().map(|spot| phrase(words::symbol(codes, spot.digit), spot.place + 1)))
}
