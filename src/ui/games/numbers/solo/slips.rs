//! A slip in words, the lesson that mends it, and the one that a player makes most.

use crate::coach::numbers::{Slip, SlipsQuestion};
use crate::records::Record;
use crate::rules::Rules;
use crate::rules::numbers::{Clue, Round, Variant};
use crate::text::numbers;
use crate::ui::games::numbers::{syllabus, words};
use crate::ui::play::{Lesson, NextStep, use_answer, use_records};
use crate::ui::prelude::*;
use std::rc::Rc;

/// Fewer rated games show no habit, and older ones none of today's.
const LEAST_GAMES: usize = 5;
const MOST_GAMES: usize = 10;

/// What the guess failed to ask. `clues` are those before it.
pub fn sentence(slip: &Slip, variant: Variant, clues: &[Clue]) -> String {
    let list = |digits| words::symbols(variant, digits);
    match slip {
        Slip::Missed(secret) => numbers::slip_missed(words::code(variant, *secret)),
        Slip::Blank(digits) => numbers::slip_blank(list(digits)),
        Slip::AllFound(digits) => numbers::slip_all_found(list(digits)),
        Slip::RuledOut(digits) => numbers::slip_ruled_out(list(digits)),
        Slip::Ignored(turn) => {
            numbers::slip_ignored(words::code(variant, clues[*turn].guess), clues[*turn].feedback.to_string())
        }
        Slip::WrongPlace(spot) => numbers::slip_place(words::symbol(variant, spot.digit), spot.place + 1),
        Slip::SmallChange(digits) => numbers::slip_small_change(list(digits)),
        Slip::Uneven => numbers::slip_uneven().into(),
    }
}

/// The lesson, and the habit that it mends.
pub fn remedy(slip: &Slip) -> (Lesson, &'static str) {
    match slip {
        Slip::Blank(_) => (syllabus::NONE_IN, numbers::habit_blank()),
        Slip::AllFound(_) => (syllabus::ALL_FOUND, numbers::habit_all_found()),
        Slip::Missed(_) | Slip::RuledOut(_) | Slip::Ignored(_) => {
            (syllabus::COMPARING, numbers::habit_ignored())
        }
        Slip::WrongPlace(_) => (syllabus::PLACES, numbers::habit_place()),
        Slip::SmallChange(_) | Slip::Uneven => (syllabus::ASKING, numbers::habit_little()),
    }
}

/// `games` are the latest first.
#[autoprops]
#[component]
pub fn CommonestSlip(games: &Vec<Rc<Record>>) -> Html {
    let records = use_records();
    let is_rated = |record: &&Rc<Record>| records.read().games().rating(record.id).is_some();
    let rounds = games.iter().filter(is_rated).filter_map(|record| Round::read(&record.transcript).ok());
    let rated =
        Vec::from_iter(rounds.take(MOST_GAMES).map(|round| (round.variant(), round.clues().to_vec())));
    html! {
        if rated.len() >= LEAST_GAMES {
            <Habit question={SlipsQuestion(rated)} />
        } else {
            <span hidden=true />
        }
    }
}

#[autoprops]
#[component]
fn Habit(question: &SlipsQuestion) -> Html {
    let slips = use_answer(question.clone()).answer.unwrap_or_default();
    let remedies = Vec::from_iter(slips.iter().map(remedy));
    let count = |remedy: &&(Lesson, &str)| remedies.iter().filter(|other| other == remedy).count();
    let Some(&(lesson, habit)) = remedies.iter().max_by_key(count) else {
        return html! { <span hidden=true /> };
    };
    html! {
        <section class="card habit" aria-label={numbers::commonest_slip()}>
            <Bull />
            <div>
                <h2>{numbers::commonest_slip()}</h2>
                <p>{habit}</p>
                {NextStep::learning(lesson).link()}
            </div>
        </section>
    }
}
