//! One step of a hint, in words. Its numbers go by the letters that they have on the field.

use crate::coach::eggs::{Group, Pattern, Step, StepKind, bones_of, claims, own_eggs};
use crate::rules::eggs::{Cell, Round};
use crate::text::eggs;
use crate::ui::prelude::*;

/// The numbers that some steps read, in the order in which they first come.
fn named_numbers(steps: &[Step]) -> Vec<usize> {
    let mut named = Vec::new();
    for number in steps.iter().flat_map(Step::numbers) {
        if !named.contains(&number) {
            named.push(number);
        }
    }
    named
}

/// The numbers that the last step reads: the place of each among those named, its cell, and its eggs.
pub fn numbers_in_view(steps: &[Step]) -> Vec<(usize, usize, &[usize])> {
    let mut in_view = Vec::new();
    for (place, number) in named_numbers(steps).into_iter().enumerate() {
        let mut groups = steps.last().into_iter().flat_map(Step::groups);
        if let Some(group) = groups.find(|group| group.number == Some(number)) {
            in_view.push((place, number, &group.eggs[..]));
        }
    }
    in_view
}

/// For the number at this place among those named.
pub fn letter(place: usize) -> char {
    char::from(b'A' + (place % 26) as u8)
}

/// The class of the colour that goes with that letter.
pub fn tint(place: usize) -> &'static str {
    ["tint-a", "tint-b", "tint-c", "tint-d"][place % 4]
}

/// A sentence, with each capital that stands alone drawn as it is on the field.
pub fn with_letters(sentence: &str) -> Html {
    let is_boundary = |character: char| !character.is_ascii_alphabetic();
    let piece = |piece: &str| match piece.trim_end_matches(is_boundary).as_bytes() {
        &[letter @ b'A'..=b'Z'] => html! {
            <><b class={classes!("letter", tint((letter - b'A').into()))}>{&piece[..1]}</b>{&piece[1..]}</>
        },
        _ => piece.into(),
    };
    sentence.split_inclusive(is_boundary).map(piece).collect()
}

/// Of the last of these steps.
pub fn sentence(steps: &[Step], round: &Round) -> String {
    let Some(step) = steps.last() else { return eggs::too_long_to_tell().into() };
    let (named, mut sentences) = (named_numbers(steps), Vec::new());
    if let Some(pattern) = step.pattern {
        sentences.push(pattern_name(pattern, step, round));
    }
    if let Some(count) = step.groups().find(|group| group.number.is_none()) {
        sentences.push(count_left(count.bones, steps, round));
    }
    match step.kind {
        StepKind::Supposes if step.bones.is_empty() => sentences.push(eggs::suppose_safe().into()),
        StepKind::Supposes => sentences.push(eggs::suppose_bone().into()),
        StepKind::Follows => sentences.extend(deduction(step, &named)),
        StepKind::Fails => {
            sentences.push(failure(step, &named));
            sentences.push(
                if step.bones.is_empty() { eggs::so_it_is_safe() } else { eggs::so_it_is_a_bone() }.into(),
            );
        }
    }
    if step.kind == StepKind::Follows && claims(steps).iter().any(|claim| claim.is_supposed) {
        sentences.insert(0, eggs::if_so().into());
    }
    sentences.join(" ")
}

/// A number shows more than it needs if it touches known bones.
fn pattern_name(pattern: Pattern, step: &Step, round: &Round) -> String {
    let name = match pattern {
        Pattern::OneOne => "1-1",
        Pattern::OneTwo => "1-2",
        Pattern::OneTwoOne => "1-2-1",
    };
    let shows_its_need =
        |group: &Group| group.number.is_some_and(|cell| round.cells()[cell] == Cell::Open(group.bones as u8));
    if step.groups().all(shows_its_need) { eggs::pattern(name) } else { eggs::reduced_pattern(name) }
}

/// Leads from the counter's figure, which goes by the flags, to the bones that are not yet proven.
fn count_left(left: i32, steps: &[Step], round: &Round) -> String {
    let (step, counter) = (&steps[steps.len() - 1], round.bones_left());
    let mut found =
        Vec::from_iter(claims(steps).into_iter().filter(|claim| claim.is_bone).map(|claim| claim.egg));
    found.retain(|egg| round.cells()[*egg] != Cell::Flag);
    if step.kind == StepKind::Follows {
        found.retain(|egg| !step.bones.contains(egg));
    }
    found.sort_unstable();
    found.dedup();
    let found = found.len() as i32;
    match (found, left - counter + found) {
        (0, 0) => eggs::counter(counter),
        (_, 0) => eggs::counter_less(counter, found, left),
        (0, doubted) => eggs::counter_more(counter, doubted, left),
        (_, doubted) => eggs::counter_both(counter, doubted, found, left),
    }
}

/// One side of a step, as it is named and as its bones add up.
struct Side {
    letters: String,
    count: usize,
    /// `2`, or `1 + 1 = 2`.
    sum: String,
    bones: i32,
    is_counter: bool,
}

impl Side {
    fn of(named: &[usize], groups: &[Group]) -> Side {
        let places =
            groups.iter().filter_map(|group| named.iter().position(|&cell| Some(cell) == group.number));
        let bones = bones_of(groups);
        let mut sum = format::whole(bones);
        if groups.len() > 1 {
            let terms = Vec::from_iter(groups.iter().map(|group| format::whole(group.bones)));
            sum = format!("{} = {sum}", terms.join(" + "));
        }
        let is_counter = groups.iter().any(|group| group.number.is_none());
        Side { letters: format::list(places.map(letter)), count: groups.len(), sum, bones, is_counter }
    }

    fn need(&self) -> String {
        if self.count == 1 {
            eggs::needs(&self.letters, self.bones)
        } else {
            eggs::need_together(&self.letters, &self.sum)
        }
    }

    fn allowance(&self) -> String {
        if self.count == 1 {
            eggs::allows(&self.letters, self.bones)
        } else {
            eggs::allow_together(&self.letters, &self.sum)
        }
    }
}

fn deduction(step: &Step, named: &[usize]) -> Vec<String> {
    let (needy, limiting) = (Side::of(named, &step.needy), Side::of(named, &step.limiting));
    match (needy.count, limiting.count) {
        (0, _) if limiting.is_counter => vec![eggs::none_left().into()],
        (0, _) => vec![eggs::satisfied(limiting.letters)],
        (_, 0) if needy.is_counter => vec![eggs::all_are_bones().into()],
        (_, 0) => vec![eggs::crowded(needy.letters, needy.bones)],
        _ if limiting.is_counter => vec![needy.need(), eggs::all_that_are_left().into()],
        _ if needy.is_counter => {
            vec![eggs::hold_only(limiting.letters, limiting.sum), eggs::others_are_bones(step.bones.len())]
        }
        _ if step.bones.is_empty() => vec![needy.need(), eggs::within(limiting.letters)],
        _ => {
            let mut sentences =
                vec![needy.need(), limiting.allowance(), eggs::others_are_bones(step.bones.len())];
            if !step.safe.is_empty() {
                sentences.push(eggs::frees(limiting.letters));
            }
            sentences
        }
    }
}

fn failure(step: &Step, named: &[usize]) -> String {
    let (needy, limiting) = (Side::of(named, &step.needy), Side::of(named, &step.limiting));
    let own = own_eggs(&step.needy, &step.limiting).len();
    let (first, second) = match (needy.count, limiting.count) {
        (0, _) if limiting.is_counter => return eggs::too_many_bones().into(),
        (0, _) => return eggs::too_many_at(limiting.letters),
        (_, 0) if needy.is_counter => return eggs::too_few_eggs().into(),
        (_, 0) => return eggs::too_few_at(needy.letters, needy.bones),
        _ if limiting.is_counter => return format!("{} {}", needy.need(), eggs::too_many_bones()),
        _ if needy.is_counter => (String::new(), eggs::hold_only(limiting.letters, limiting.sum)),
        _ => (needy.need(), limiting.allowance()),
    };
    let rest = if own == 0 { eggs::no_other_eggs().into() } else { eggs::few_other_eggs(own) };
    format!("{first} {second} {rest}").trim_start().into()
}
