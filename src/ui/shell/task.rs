//! Work that takes a while, and what the player is told of it.

use crate::browser::page;
use crate::records::Failure;
use crate::text::messages;
use crate::ui::prelude::*;
use std::mem::discriminant;
use std::pin::Pin;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

/// Either way with a message for the player.
pub type TaskResult = Result<String, Setback>;
pub type OnProgress = Box<dyn Fn(f64)>;
type Work = Rc<dyn Fn(OnProgress) -> Pin<Box<dyn Future<Output = TaskResult>>>>;

pub struct Setback {
    pub message: String,
    /// Whether the same again could go better.
    pub may_pass: bool,
}

impl From<Failure> for Setback {
    fn from(failure: Failure) -> Setback {
        let may_pass = matches!(failure, Failure::NoWorker | Failure::Busy | Failure::NoDatabase);
        Setback { message: messages::failure(&failure), may_pass }
    }
}

#[derive(Clone, Default, PartialEq)]
pub enum Task {
    #[default]
    Idle,
    /// With its name, and the share that is done once that is known.
    Working(&'static str, Option<f64>),
    Done(String),
    /// With what tries it again.
    Failed(String, Option<Callback<()>>),
}

impl Task {
    pub fn is_working(&self) -> bool {
        matches!(self, Task::Working(..))
    }

    /// Unless it is at work already. Its button stays enabled meanwhile, or it would lose the focus.
    pub fn run<F: Future<Output = TaskResult> + 'static>(
        task: &UseStateHandle<Task>,
        name: &'static str,
        work: impl Fn(OnProgress) -> F + 'static,
    ) {
        if !task.is_working() {
            run(task.setter(), name, Rc::new(move |on_progress| Box::pin(work(on_progress))));
        }
    }
}

fn run(task: UseStateSetter<Task>, name: &'static str, work: Work) {
    task.set(Task::Working(name, None));
    let progress = task.clone();
    let working = work(Box::new(move |share| progress.set(Task::Working(name, Some(share)))));
    spawn_local(async move {
        let again = task.clone();
        let retry = Callback::from(move |()| run(again.clone(), name, work.clone()));
        task.set(match working.await {
            Ok(message) => Task::Done(message),
            Err(Setback { message, may_pass }) => Task::Failed(message, may_pass.then_some(retry)),
        });
    });
}

/// It is always in the page, so that a screen reader hears what comes to stand in it.
#[autoprops]
#[component]
pub fn TaskReport(task: &Task) -> Html {
    let node = use_node_ref();
    let is_idle = *task == Task::Idle;
    use_effect_with((discriminant(task), node.clone()), move |(_, node)| {
        if let Some(element) = node.cast::<Element>()
            && !is_idle
        {
            page::reveal(&element);
        }
    });
    html! {
        <div class={if is_idle { "unseen" } else { "task" }} ref={node}>
            <p role="status">{if let Task::Done(message) = task { message.as_str() } else { "" }}</p>
            if let Task::Working(name, share) = task {
                <label class="field">
                    <span>{*name}</span>
                    <progress max="100" value={share.map(|share| ((share * 100.0) as u32).to_string())} />
                </label>
            }
            if let Task::Failed(message, retry) = task {
                <Alert message={message.clone()} />
                if let Some(on_press) = retry {
                    <Button label={common::retry()} {on_press} />
                }
            }
        </div>
    }
}
