//! Work that takes a while, and what the player is told of it.

use crate::browser::page;
use crate::ui::prelude::*;
use std::mem::discriminant;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

#[derive(Clone, Default, PartialEq)]
pub enum Task {
    #[default]
    Idle,
    /// With its name, and the share that is done once that is known.
    Working(&'static str, Option<f64>),
    /// Either way with a message.
    Ended(Result<String, String>),
}

impl Task {
    pub fn is_working(&self) -> bool {
        matches!(self, Task::Working(..))
    }

    /// `work` is given a way to tell its progress.
    pub fn run<Work: Future<Output = Result<String, String>> + 'static>(
        task: &UseStateHandle<Task>,
        name: &'static str,
        work: impl FnOnce(Box<dyn Fn(f64)>) -> Work,
    ) {
        let (task, progress) = (task.setter(), task.setter());
        task.set(Task::Working(name, None));
        let work = work(Box::new(move |share| progress.set(Task::Working(name, Some(share)))));
        spawn_local(async move { task.set(Task::Ended(work.await)) });
    }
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
            <p role="status">{if let Task::Ended(Ok(message)) = task { message.as_str() } else { "" }}</p>
            if let Task::Working(name, share) = task {
                <label class="field">
                    <span>{*name}</span>
                    <progress max="100" value={share.map(|share| ((share * 100.0) as u32).to_string())} />
                </label>
            }
            if let Task::Ended(Err(message)) = task {
                <Alert message={message.clone()} />
            }
        </div>
    }
}
