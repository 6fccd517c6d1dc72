//! The coach's web worker. A search cannot be interrupted, so cancelling replaces the worker.

use super::page;
use crate::coach::Question;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker};

/// How long the worker may be silent until it has begun on a question.
const STARTING_MILLIS: u32 = 8000;

thread_local!(static SPARE: RefCell<Option<Coach>> = const { RefCell::new(None) });

/// The coach's files could not be loaded, or it could not answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoachFailed;

#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Idle,
    Busy,
    Broken,
}

/// What assets/site/coach-worker.js can say.
enum Report {
    Begun,
    Answer(String),
    Done,
    Failure,
}

impl Report {
    fn of(event: &Event) -> Report {
        let Some(data) = event.dyn_ref::<MessageEvent>().map(MessageEvent::data) else {
            return Report::Failure;
        };
        match data.as_string() {
            None if data.is_null() => Report::Done,
            None => Report::Begun,
            Some(json) if json.is_empty() => Report::Failure,
            Some(json) => Report::Answer(json),
        }
    }
}

struct Coach {
    worker: Worker,
    activity: Rc<Cell<Activity>>,
    _listeners: [EventListener; 2],
}

impl Coach {
    fn spawn() -> Option<Coach> {
        let worker = Worker::new(&page::build_file("coach-worker.js")).ok()?;
        let activity = Rc::new(Cell::new(Activity::Idle));
        let known = activity.clone();
        let _listeners = listen(&worker, move |report| match report {
            Report::Begun | Report::Answer(_) => {}
            Report::Done => known.set(Activity::Idle),
            Report::Failure => known.set(Activity::Broken),
        });
        Some(Coach { worker, activity, _listeners })
    }

    /// The spare one, unless it has failed to load.
    fn ready() -> Option<Coach> {
        SPARE.take().filter(|coach| coach.activity.get() == Activity::Idle).or_else(Coach::spawn)
    }
}

impl Drop for Coach {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn listen(worker: &Worker, on_report: impl Fn(Report) + 'static) -> [EventListener; 2] {
    let on_report: Rc<dyn Fn(Report)> = Rc::new(on_report);
    ["message", "error"].map(|name| {
        let on_report = on_report.clone();
        EventListener::new(worker, name, move |event| on_report(Report::of(event)))
    })
}

/// Has a worker loaded before the first question.
pub fn warm_up() {
    SPARE.set(Coach::ready());
}

/// Gives the spare worker a short task that has no reply. Its next question waits for that.
pub fn think_ahead(question: &impl Question) {
    SPARE.with_borrow(|coach| {
        if let Some(coach) = coach {
            let _ = coach.worker.post_message(&js_sys::Array::of1(&question.message().into()));
        }
    });
}

/// A question that the coach is working on. Dropping it cancels the work.
pub struct Job {
    coach: Option<Coach>,
    _listeners: [EventListener; 2],
}

/// `on_reply` gets each ever better answer.
pub fn ask<Q: Question>(
    question: &Q,
    on_reply: impl Fn(Result<Q::Answer, CoachFailed>) + 'static,
) -> Option<Job> {
    let Some(coach) = Coach::ready() else {
        on_reply(Err(CoachFailed));
        return None;
    };
    let on_reply = Rc::new(on_reply);
    let (activity, on_silence) = (coach.activity.clone(), on_reply.clone());
    let wait = move |millis| {
        let (activity, on_silence) = (activity.clone(), on_silence.clone());
        Some(Timeout::new(millis, move || {
            activity.set(Activity::Broken);
            on_silence(Err(CoachFailed));
        }))
    };
    let watchdog = Cell::new(wait(STARTING_MILLIS));
    let _listeners = listen(&coach.worker, move |report| {
        let goes_on = matches!(report, Report::Begun | Report::Answer(_));
        watchdog.set(if goes_on { wait(Q::PATIENCE_MILLIS) } else { None });
        match report {
            Report::Answer(json) => on_reply(serde_json::from_str(&json).map_err(|_| CoachFailed)),
            Report::Begun | Report::Done => {}
            Report::Failure => on_reply(Err(CoachFailed)),
        }
    });
    coach.activity.set(Activity::Busy);
    let _ = coach.worker.post_message(&question.message().into());
    Some(Job { coach: Some(coach), _listeners })
}

impl Drop for Job {
    fn drop(&mut self) {
        let Some(coach) = self.coach.take() else { return };
        match coach.activity.get() {
            Activity::Idle => SPARE.set(Some(coach)),
            Activity::Busy => warm_up(),
            // The next question tries afresh, when the connection may be back.
            Activity::Broken => {}
        }
    }
}
