//! What the page asks and the worker answers, and the JSON in which it travels.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// Tells the time in milliseconds.
pub type Clock<'a> = &'a dyn Fn() -> u64;

/// A question holds only what the player can see.
pub trait Question: Clone + Serialize + DeserializeOwned + 'static {
    /// Tells the worker which question a message holds.
    const NAME: &'static str;
    /// How long the worker may be silent, once it has begun on it.
    const PATIENCE_MILLIS: u32 = 60_000;
    type Answer: Serialize + DeserializeOwned + Clone + PartialEq;

    /// Replies once or more, each time better.
    fn answer(&self, clock: Clock, reply: &mut dyn FnMut(&Self::Answer)) -> Result<(), Unanswerable>;

    /// The message for the worker.
    fn message(&self) -> String {
        to_json(&Message { name: Self::NAME, question: self })
    }
}

/// For a game without a coach.
#[derive(Clone, Serialize, Deserialize)]
pub enum NoQuestion {}

impl Question for NoQuestion {
    const NAME: &'static str = "";
    type Answer = ();

    fn answer(&self, _: Clock, _: &mut dyn FnMut(&())) -> Result<(), Unanswerable> {
        match *self {}
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unanswerable {
    Malformed,
    /// No game leads to the position, or none goes on from it.
    Impossible,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Message<'a, Q> {
    pub name: &'a str,
    question: Q,
}

impl Message<'_, &RawValue> {
    pub(super) fn answer_as<Q: Question>(
        &self,
        clock: Clock,
        reply: &mut dyn FnMut(String),
    ) -> Result<(), Unanswerable> {
        let question: Q = serde_json::from_str(self.question.get()).map_err(|_| Unanswerable::Malformed)?;
        question.answer(clock, &mut |answer| reply(to_json(answer)))
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}
