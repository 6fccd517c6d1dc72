//! Shows what a later part of the page holds, once that has come.

use super::buttons::Button;
use super::dialog::Dialog;
use super::header::ScreenHeader;
use super::hooks::setter;
use super::prose::Alert;
use crate::browser::page;
use crate::browser::parts::{Later, Loading};
use crate::text::common;
use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;
use yew_autoprops::autoprops;

/// A shorter wait shows nothing, which would only flicker.
const NOTICEABLE_MILLIS: u32 = 200;
/// A download that ends later is still used.
const PATIENCE_MILLIS: u32 = 20_000;

/// What stands around the news of a wait or a failure.
#[derive(Clone, PartialEq)]
pub enum StandIn {
    /// With its title.
    Screen(&'static str),
    /// With its title, and what closes it.
    Dialog(&'static str, Callback<()>),
    Inline,
    /// Nobody is waiting for it, so there is no news.
    Unasked,
}

impl StandIn {
    pub fn around(&self, news: Html) -> Html {
        match self.clone() {
            StandIn::Screen(title) => {
                html! { <div class="screen narrow opening"><ScreenHeader {title} />{news}</div> }
            }
            StandIn::Dialog(title, on_close) => html! { <Dialog {title} {on_close}>{news}</Dialog> },
            StandIn::Inline => news,
            StandIn::Unasked => html! { <span hidden=true /> },
        }
    }

    pub fn waiting(&self) -> Html {
        self.around(html! { <p class="soft" role="status">{common::opening()}</p> })
    }
}

pub fn when_loaded<T: 'static>(
    later: Later<T>,
    stand_in: StandIn,
    view: impl Fn(T) -> Html + 'static,
) -> Html {
    let Later { get, load } = later;
    html! { <WhenLoaded {stand_in} view={move |()| get().map(&view)} load={move |()| load()} /> }
}

#[derive(Clone, Copy, PartialEq)]
enum Wait {
    Brief,
    Noticeable,
    Failed,
    /// After a failure, whose button keeps the focus meanwhile.
    Retrying,
}

#[autoprops]
#[component]
fn WhenLoaded(stand_in: &StandIn, view: &Callback<(), Option<Html>>, load: &Callback<(), Loading>) -> Html {
    let (wait, render) = (use_state(|| Wait::Brief), use_force_update());
    let content = view.emit(());
    let (load, set_wait) = (load.clone(), setter(&wait));
    let load = Callback::from(move |first: Wait| {
        let (loading, set_wait, render) = (load.emit(()), set_wait.clone(), render.clone());
        set_wait.emit(first);
        spawn_local(async move {
            let noticed = if first == Wait::Brief { Wait::Noticeable } else { first };
            let _timers =
                [(NOTICEABLE_MILLIS, noticed), (PATIENCE_MILLIS, Wait::Failed)].map(|(millis, wait)| {
                    let set_wait = set_wait.clone();
                    Timeout::new(millis, move || set_wait.emit(wait))
                });
            match loading.await {
                Ok(()) => render.force_update(),
                Err(_) => set_wait.emit(Wait::Failed),
            }
        });
    });
    use_memo((), |()| {
        if content.is_none() {
            load.emit(Wait::Brief);
        }
    });
    content.unwrap_or_else(|| match *wait {
        Wait::Brief => StandIn::Unasked.waiting(),
        Wait::Noticeable => stand_in.waiting(),
        Wait::Failed | Wait::Retrying => stand_in.around(html! {
            <PartFailed is_retrying={*wait == Wait::Retrying} on_retry={load.reform(|()| Wait::Retrying)} />
        }),
    })
}

/// If the host answers, a deployment may have removed the part. If not, a reload would find no page.
#[autoprops]
#[component]
fn PartFailed(is_retrying: bool, on_retry: &Callback<()>) -> Html {
    let is_host_up = use_state(|| false);
    let found = is_host_up.setter();
    use_effect_with(is_retrying, |_| page::ask_host(move |has_answered| found.set(has_answered)));
    html! {
        <div class="card">
            if is_retrying {
                {StandIn::Inline.waiting()}
            } else {
                <Alert message={if *is_host_up { common::part_gone() } else { common::part_failed() }} />
            }
            <div class="actions">
                <Button label={common::retry()} on_press={on_retry} />
                if *is_host_up {
                    <Button class="primary" label={common::reload_page()} on_press={|()| page::reload()} />
                }
            </div>
        </div>
    }
}
