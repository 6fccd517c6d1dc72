//! Hints and reviews. They run in the worker, and see only what a player sees.

pub mod blocks;
pub mod eggs;
pub mod numbers;

mod question;

pub use question::{Clock, NoQuestion, Question, Unanswerable};

use question::Message;
use serde_json::value::RawValue;

/// Answers the [`Question::message`] of any question, with replies in JSON.
pub fn answer(message: &str, clock: Clock, reply: &mut dyn FnMut(String)) -> Result<(), Unanswerable> {
    let message: Message<&RawValue> = serde_json::from_str(message).map_err(|_| Unanswerable::Malformed)?;
    match message.name {
        numbers::HintQuestion::NAME => message.answer_as::<numbers::HintQuestion>(clock, reply),
        numbers::ReviewQuestion::NAME => message.answer_as::<numbers::ReviewQuestion>(clock, reply),
        numbers::ThinkAhead::NAME => message.answer_as::<numbers::ThinkAhead>(clock, reply),
        numbers::RivalQuestion::NAME => message.answer_as::<numbers::RivalQuestion>(clock, reply),
        numbers::StepsQuestion::NAME => message.answer_as::<numbers::StepsQuestion>(clock, reply),
        numbers::ExplainQuestion::NAME => message.answer_as::<numbers::ExplainQuestion>(clock, reply),
        numbers::CompareQuestion::NAME => message.answer_as::<numbers::CompareQuestion>(clock, reply),
        numbers::SlipsQuestion::NAME => message.answer_as::<numbers::SlipsQuestion>(clock, reply),
        eggs::HintQuestion::NAME => message.answer_as::<eggs::HintQuestion>(clock, reply),
        eggs::OddsQuestion::NAME => message.answer_as::<eggs::OddsQuestion>(clock, reply),
        eggs::ReviewQuestion::NAME => message.answer_as::<eggs::ReviewQuestion>(clock, reply),
        eggs::DealQuestion::NAME => message.answer_as::<eggs::DealQuestion>(clock, reply),
        blocks::HintQuestion::NAME => message.answer_as::<blocks::HintQuestion>(clock, reply),
        blocks::BullQuestion::NAME => message.answer_as::<blocks::BullQuestion>(clock, reply),
        _ => Err(Unanswerable::Malformed),
    }
}
