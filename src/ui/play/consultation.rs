//! A question to the coach, as part of a screen's state.

use crate::browser::worker::{self, CoachFailed};
use crate::coach::Question;
use crate::ui::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

pub struct Consultation<Q: Question> {
    ticket: Ticket<Q>,
    /// The best so far.
    answer: Option<Q::Answer>,
    has_failed: bool,
}

/// One asking of a question. Asking the same again makes another.
pub struct Ticket<Q>(Rc<Q>);

impl<Q> Clone for Ticket<Q> {
    fn clone(&self) -> Self {
        Ticket(self.0.clone())
    }
}

impl<Q> PartialEq for Ticket<Q> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

pub struct Reply<Q: Question> {
    ticket: Ticket<Q>,
    answer: Result<Q::Answer, CoachFailed>,
}

impl<Q: Question> Ticket<Q> {
    pub fn question(&self) -> &Q {
        &self.0
    }

    pub fn reply(&self, answer: Result<Q::Answer, CoachFailed>) -> Reply<Q> {
        Reply { ticket: self.clone(), answer }
    }
}

impl<Q: Question> Consultation<Q> {
    pub fn new(question: Q) -> Self {
        Consultation { ticket: Ticket(Rc::new(question)), answer: None, has_failed: false }
    }

    pub fn ticket(&self) -> Ticket<Q> {
        self.ticket.clone()
    }

    pub fn answer(&self) -> Option<&Q::Answer> {
        self.answer.as_ref()
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn ask_again(&mut self) {
        *self = Consultation::new(self.ticket.question().clone());
    }

    /// The answer so far stands until a better one comes.
    pub fn ask_instead(&mut self, question: Q) {
        *self = Consultation { answer: self.answer.take(), ..Consultation::new(question) };
    }

    /// Returns the answer, unless the reply is a failure or belongs to an earlier question.
    pub fn receive(&mut self, reply: Reply<Q>) -> Option<&Q::Answer> {
        if reply.ticket != self.ticket {
            return None;
        }
        self.has_failed = reply.answer.is_err();
        Some(self.answer.insert(reply.answer.ok()?))
    }
}

/// Has the worker answer a screen's open question, and stop when that is gone.
#[hook]
pub fn use_coach<Q: Question>(consultation: Option<&Consultation<Q>>, on_reply: Callback<Reply<Q>>) {
    use_effect_with(consultation.map(Consultation::ticket), |ticket| {
        let job = ticket.as_ref().and_then(|ticket| {
            let asked = ticket.clone();
            worker::ask(ticket.question(), move |answer| on_reply.emit(asked.reply(answer)))
        });
        || drop(job)
    });
}

/// How a question stands that a component has asked for itself.
pub struct Asked<Q: Question> {
    pub answer: Option<Q::Answer>,
    pub has_failed: bool,
    pub ask_again: Callback<()>,
}

/// For an answer that is only shown, and so needs no place in a screen's state.
#[hook]
pub fn use_answer<Q: Question<Answer: Clone> + PartialEq>(question: Q) -> Asked<Q> {
    let shared = use_memo(question, |question| RefCell::new(Consultation::new(question.clone())));
    let render = use_force_update();
    let on_reply = {
        let (shared, render) = (shared.clone(), render.clone());
        Callback::from(move |reply| {
            shared.borrow_mut().receive(reply);
            render.force_update();
        })
    };
    let ask_again = {
        let shared = shared.clone();
        Callback::from(move |()| {
            shared.borrow_mut().ask_again();
            render.force_update();
        })
    };
    let consultation = shared.borrow();
    use_coach(Some(&consultation), on_reply);
    Asked { answer: consultation.answer().cloned(), has_failed: consultation.has_failed(), ask_again }
}

/// Has the worker do the work of a question while the player thinks.
#[hook]
pub fn use_thinking_ahead<Q: Question + PartialEq>(question: Option<Q>) {
    use_effect_with(question, |question| question.iter().for_each(worker::think_ahead));
}
