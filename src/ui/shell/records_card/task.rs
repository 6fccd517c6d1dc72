//! Work that takes a while, and what the player is told of it.

use crate::ui::widgets::Alert;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub enum Task {
    #[default]
    Idle,
    /// With the share that is done, once that is known.
    Working(Option<f64>),
    /// Either way with a message.
    Ended(Result<String, String>),
}

impl Task {
    pub fn is_working(&self) -> bool {
        matches!(self, Task::Working(_))
    }

    pub fn run(task: &UseStateHandle<Task>, work: impl Future<Output = Result<String, String>> + 'static) {
        let task = task.setter();
        task.set(Task::Working(None));
        spawn_local(async move { task.set(Task::Ended(work.await)) });
    }

    pub fn on_progress(task: &UseStateHandle<Task>) -> Box<dyn Fn(f64)> {
        let task = task.setter();
        Box::new(move |share| task.set(Task::Working(Some(share))))
    }

    /// `label` names the work.
    pub fn view(&self, label: &'static str) -> Html {
        html! {
            <div class="task">
                <p role="status">{if let Task::Ended(Ok(message)) = self { message.as_str() } else { "" }}</p>
                if let Task::Working(share) = self {
                    <label class="field">
                        <span>{label}</span>
                        <progress max="100" value={share.map(|share| ((share * 100.0) as u32).to_string())} />
                    </label>
                }
                if let Task::Ended(Err(message)) = self {
                    <Alert message={message.clone()} />
                }
            </div>
        }
    }
}
