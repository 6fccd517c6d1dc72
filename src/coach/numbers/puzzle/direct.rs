//! What follows at once from the notes so far, and one clue or two.

use super::knowledge::{Digits, Fact, Knowledge, Spot, digits_in};
use crate::rules::numbers::Clue;
use serde::{Deserialize, Serialize};

/// In the order in which a person looks for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rule {
    /// A clue's A and B are both zero.
    Blank,
    /// A place has one digit left, or a digit of the number one place.
    LastDigit,
    LastPlace,
    /// The digits known to be in the number use up a clue's A and B, or all that are left are needed.
    CountMet,
    CountNeeded,
    /// The same for the digits outside the clues, which make up the rest of the number.
    RestMet,
    RestNeeded,
    /// The same for a clue's A alone.
    PlacesNeeded,
    PlacesMet,
    /// Digits known to be misplaced use up its B.
    MisplacedMet,
    /// Two guesses differ in just as many digits as their answers do. Only a game in progress, in which
    /// guesses are often alike, has this rule and the next.
    Compared,
    /// Every number that fits the clues has it so.
    Together,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    pub rule: Rule,
    /// By their places in the list.
    pub clues: Vec<usize>,
    pub fact: Fact,
}

/// What can no longer be: the rule's count is passed if it is one that is met, and out of reach if needed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Breach {
    pub rule: Rule,
    pub clues: Vec<usize>,
}

/// Facts with their rules, or the rule that is broken.
type Findings = Result<Vec<(Rule, Fact)>, Rule>;

/// All that would be news, the simplest first.
pub fn deductions(known: &Knowledge, clues: &[Clue]) -> Result<Vec<Deduction>, Breach> {
    let mut found = Vec::new();
    let mut take = |used: &[usize], facts: Findings| {
        let facts = facts.map_err(|rule| Breach { rule, clues: used.into() })?;
        let news = facts.into_iter().filter(|(_, fact)| known.with(fact) != *known);
        found.extend(news.map(|(rule, fact)| Deduction { rule, clues: used.into(), fact }));
        Ok(())
    };
    for (place, clue) in clues.iter().enumerate() {
        take(&[place], from_count(known, clue))?;
        take(&[place], from_places(known, clue))?;
    }
    take(&[], from_notes(known))?;
    take(&[], from_rest(known, &[]))?;
    for (place, clue) in clues.iter().enumerate() {
        take(&[place], from_rest(known, &[clue]))?;
        for (later, other) in clues.iter().enumerate().skip(place + 1) {
            if digits_of(clue) & digits_of(other) & known.live() == 0 {
                take(&[place, later], from_rest(known, &[clue, other]))?;
            }
        }
    }
    found.sort_by_key(|deduction| (deduction.rule, deduction.clues.len()));
    Ok(found)
}

pub(super) fn digits_of(clue: &Clue) -> Digits {
    clue.guess.digits().iter().fold(0, |digits, digit| digits | 1 << digit)
}

pub(super) fn count_of(clue: &Clue) -> u32 {
    (clue.feedback.a + clue.feedback.b).into()
}

/// What follows if just `count` of some digits are in the number.
fn from_share(known: &Knowledge, digits: Digits, count: u32, [met, needed]: [Rule; 2]) -> Findings {
    let (sure, live) = (digits & known.present, digits & known.live());
    let doubtful = digits_in(live & !sure);
    match count {
        _ if count < sure.count_ones() => Err(met),
        _ if count > live.count_ones() => Err(needed),
        _ if count == sure.count_ones() => Ok(vec![(met, Fact::Absent(doubtful))]),
        _ if count == live.count_ones() => Ok(vec![(needed, Fact::Present(doubtful))]),
        _ => Ok(Vec::new()),
    }
}

fn from_count(known: &Knowledge, clue: &Clue) -> Findings {
    let met = if count_of(clue) == 0 { Rule::Blank } else { Rule::CountMet };
    from_share(known, digits_of(clue), count_of(clue), [met, Rule::CountNeeded])
}

/// The clues must share no digit that could be in the number.
fn from_rest(known: &Knowledge, clues: &[&Clue]) -> Findings {
    let inside = clues.iter().fold(0, |digits, clue| digits | digits_of(clue));
    let rest = (known.digits_by_place.len() as u32)
        .checked_sub(clues.iter().map(|clue| count_of(clue)).sum())
        .ok_or(Rule::RestMet)?;
    from_share(known, !inside, rest, [Rule::RestMet, Rule::RestNeeded])
}

fn from_places(known: &Knowledge, clue: &Clue) -> Findings {
    let spots = |wanted: &dyn Fn(Spot) -> bool| -> Vec<Spot> {
        let all = clue.guess.digits().iter().enumerate().map(|(place, &digit)| Spot { digit, place });
        all.filter(|&spot| wanted(spot)).collect()
    };
    let is_misplaced = |spot: Spot| known.present >> spot.digit & 1 == 1 && !known.allows(spot);
    let could_be_misplaced = |spot: Spot| known.spots_of(spot.digit).iter().any(|&other| other != spot);
    let doubtful = spots(&|spot| known.allows(spot) && !known.is_sure_of(spot));
    let (sure, misplaced) = (spots(&|spot| known.is_sure_of(spot)).len(), spots(&is_misplaced).len());
    let (a, b) = (usize::from(clue.feedback.a), usize::from(clue.feedback.b));
    if a < sure {
        return Err(Rule::PlacesMet);
    } else if a > sure + doubtful.len() {
        return Err(Rule::PlacesNeeded);
    } else if !(misplaced..=spots(&could_be_misplaced).len()).contains(&b) {
        return Err(Rule::MisplacedMet);
    }
    let mut facts = Vec::new();
    if a == sure {
        facts.push((Rule::PlacesMet, Fact::NotAt(doubtful)));
    } else if a == sure + doubtful.len() {
        facts.push((Rule::PlacesNeeded, Fact::At(doubtful)));
    }
    let confined = spots(&|spot| known.allows(spot) && could_be_misplaced(spot));
    if b == misplaced {
        facts.push((Rule::MisplacedMet, Fact::OnlyAt(confined)));
        let homeless = spots(&|spot| !known.allows(spot) && !is_misplaced(spot) && could_be_misplaced(spot));
        facts.push((Rule::MisplacedMet, Fact::Absent(homeless.iter().map(|spot| spot.digit).collect())));
    }
    Ok(facts)
}

fn from_notes(known: &Knowledge) -> Findings {
    let mut facts = Vec::new();
    for (place, &digits) in known.digits_by_place.iter().enumerate() {
        match digits_in(digits)[..] {
            [] => return Err(Rule::LastDigit),
            [digit] => facts.push((Rule::LastDigit, Fact::At(vec![Spot { digit, place }]))),
            _ => {}
        }
    }
    for digit in digits_in(known.present) {
        match known.spots_of(digit) {
            spots if spots.is_empty() => return Err(Rule::LastPlace),
            spots if spots.len() == 1 => facts.push((Rule::LastPlace, Fact::At(spots))),
            _ => {}
        }
    }
    Ok(facts)
}
