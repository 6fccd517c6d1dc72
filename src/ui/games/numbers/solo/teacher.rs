//! What explains a game. It is in a later part, so that playing one does not wait for it.

use super::hints::{HintCard, HintCardProps};
use super::retry::{Comparison, ComparisonProps};
use super::review::{ReviewList, ReviewListProps};
use super::slips::CommonestSlip;
use crate::browser::parts::{Later, in_part};
use crate::records::Record;
use crate::ui::prelude::*;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Teacher {
    pub(super) hint: fn(HintCardProps) -> Html,
    pub(super) review: fn(ReviewListProps) -> Html,
    pub(super) comparison: fn(ComparisonProps) -> Html,
    commonest_slip: fn(Vec<Rc<Record>>) -> Html,
}

pub const TEACHER: Later<Teacher> = in_part!(
    numbers,
    Teacher = Teacher {
        hint: |props| {
            // Each position has a card of its own.
            let turn = props.question.clues.len();
            html! { <HintCard key={turn} ..props /> }
        },
        review: |props| html! { <ReviewList ..props /> },
        comparison: |props| html! { <Comparison ..props /> },
        commonest_slip: |games| html! { <CommonestSlip {games} /> },
    }
);

pub fn commonest_slip(games: Vec<Rc<Record>>) -> Html {
    when_loaded(TEACHER, StandIn::Unasked, move |teacher| (teacher.commonest_slip)(games.clone()))
}
