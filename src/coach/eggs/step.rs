//! One deduction, as a person would make it.

use super::knowledge::{Constraint, Knowledge};
use serde::{Deserialize, Serialize};

/// Some undecided eggs, with the bones that they must hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// The cell of the number that says so. `None` for the count of bones left, which is about all eggs.
    pub number: Option<usize>,
    pub eggs: Vec<usize>,
    pub bones: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepKind {
    #[default]
    Follows,
    /// Its one egg is only supposed to be a bone, or safe. So is all that follows from it.
    Supposes,
    /// Its groups cannot all be right. That ends the last supposition, and proves the opposite.
    Fails,
}

/// Numbers side by side, named after the bones that they still need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pattern {
    OneOne,
    OneTwo,
    OneTwoOne,
}

/// Every deduction weighs two sides. The eggs that the sides share hold no more bones than `limiting`
/// has, so the rest of what `needy` needs lies in its own eggs. If that takes all of those, they are
/// bones, and the own eggs of `limiting` are safe. A number alone is weighed against nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub kind: StepKind,
    /// The groups of one side share no egg.
    pub needy: Vec<Group>,
    pub limiting: Vec<Group>,
    pub pattern: Option<Pattern>,
    /// What it proves.
    pub bones: Vec<usize>,
    pub safe: Vec<usize>,
}

impl From<&Constraint> for Group {
    fn from(constraint: &Constraint) -> Group {
        Group { number: Some(constraint.number), eggs: constraint.eggs.clone(), bones: constraint.bones }
    }
}

impl Group {
    pub(super) fn shared_with(&self, other: &Group) -> usize {
        self.eggs.iter().filter(|egg| other.eggs.contains(egg)).count()
    }
}

pub fn bones_of(side: &[Group]) -> i32 {
    side.iter().map(|group| group.bones).sum()
}

/// The eggs of one side that the other does not have.
pub fn own_eggs(side: &[Group], other: &[Group]) -> Vec<usize> {
    let eggs = side.iter().flat_map(|group| group.eggs.iter().copied());
    eggs.filter(|egg| other.iter().all(|group| !group.eggs.contains(egg))).collect()
}

impl Step {
    /// `None` if nothing follows. A step that fails proves nothing until its supposition is known.
    pub(super) fn weigh(needy: Vec<Group>, limiting: Vec<Group>) -> Option<Step> {
        let bones = own_eggs(&needy, &limiting);
        let spare_eggs = bones.len() as i32 - (bones_of(&needy) - bones_of(&limiting));
        if spare_eggs > 0 {
            return None;
        }
        if spare_eggs < 0 {
            return Some(Step { kind: StepKind::Fails, needy, limiting, ..Step::default() });
        }
        let safe = own_eggs(&limiting, &needy);
        if bones.is_empty() && safe.is_empty() {
            return None;
        }
        Some(Step { needy, limiting, bones, safe, ..Step::default() })
    }

    /// For a group that has all its bones already.
    pub(super) fn satisfied(group: &Group) -> Option<Step> {
        if group.bones > 0 { None } else { Step::weigh(Vec::new(), vec![group.clone()]) }
    }

    /// For a group that has no more eggs than bones.
    pub(super) fn crowded(group: &Group) -> Option<Step> {
        if group.bones < group.eggs.len() as i32 {
            None
        } else {
            Step::weigh(vec![group.clone()], Vec::new())
        }
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.needy.iter().chain(&self.limiting)
    }

    /// The cells whose numbers it reads.
    pub fn numbers(&self) -> Vec<usize> {
        self.groups().filter_map(|group| group.number).collect()
    }

    pub fn uses_count(&self) -> bool {
        self.groups().any(|group| group.number.is_none())
    }
}

impl Pattern {
    /// Of two numbers from which something follows.
    pub(super) fn of(knowledge: &Knowledge, needy: &Group, limiting: &Group) -> Option<Pattern> {
        let (size, high, low) = (knowledge.size, needy.number?, limiting.number?);
        if !size.touch(low, high) || ![1, size.width()].contains(&low.abs_diff(high)) {
            return None;
        }
        let opposite = size.neighbours(high).find(|cell| cell + low == 2 * high);
        let is_flanked = opposite.and_then(|cell| knowledge.constraint(cell)).is_some_and(|other| {
            other.bones == 1 && Step::weigh(vec![needy.clone()], vec![Group::from(&other)]).is_some()
        });
        match (needy.bones, limiting.bones) {
            (1, 1) => Some(Pattern::OneOne),
            (2, 1) if is_flanked => Some(Pattern::OneTwoOne),
            (2, 1) => Some(Pattern::OneTwo),
            _ => None,
        }
    }
}
