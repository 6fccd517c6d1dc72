//! The archive's web worker, which assets/site/archive-worker.js describes.

use super::{page, storage};
use crate::records::{Failure, Request};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use serde::de::DeserializeOwned;
use std::cell::{Cell, RefCell};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, MessageChannel, MessageEvent, Worker};

/// A worker says nothing but these, and only when it is broken.
const SIGNS_OF_FAILURE: [&str; 2] = ["message", "error"];

/// A worker that is silent for this long is stuck, and holds up every tab's turn.
const PATIENCE_MILLIS: u32 = 8000;
/// It is also silent while it reads a file, and while the disk takes that in.
const BYTES_A_MILLISECOND: f64 = 1000.0;

struct Archivist {
    worker: Worker,
    _listeners: [EventListener; 2],
}

thread_local!(static RUNNING: RefCell<Option<Archivist>> = const { RefCell::new(None) });

/// Starts the worker unless it is running. One that breaks is replaced by the next call.
pub fn start() -> Option<Worker> {
    RUNNING.with_borrow_mut(|running| {
        if running.is_none() {
            let worker = Worker::new(&page::build_file("archive-worker.js")).ok()?;
            let _listeners = SIGNS_OF_FAILURE.map(|name| EventListener::once(&worker, name, |_| stop()));
            *running = Some(Archivist { worker, _listeners });
        }
        running.as_ref().map(|archivist| archivist.worker.clone())
    })
}

fn stop() {
    if let Some(archivist) = RUNNING.take() {
        archivist.worker.terminate();
    }
}

pub async fn ask<T: DeserializeOwned>(request: &Request) -> Result<T, Failure> {
    Ok(ask_with_files(request, None, Box::new(drop)).await?.0)
}

/// Sends a file along, and returns those that come back.
pub async fn ask_with_files<T: DeserializeOwned>(
    request: &Request,
    file: Option<&Blob>,
    on_progress: Box<dyn Fn(f64)>,
) -> Result<(T, Vec<Blob>), Failure> {
    let (json, files) = send(request, file, on_progress).await.ok_or(Failure::NoWorker)?;
    Ok((serde_json::from_str(&json).unwrap_or(Err(Failure::NoWorker))?, files))
}

async fn send(
    request: &Request,
    file: Option<&Blob>,
    on_progress: Box<dyn Fn(f64)>,
) -> Option<(String, Vec<Blob>)> {
    let (worker, channel, (reply, settle)) = (start()?, MessageChannel::new().ok()?, page::pending());
    let _on_failure = SIGNS_OF_FAILURE.map(|name| {
        let settle = settle.clone();
        EventListener::new(&worker, name, move |_| drop(settle.call0(&JsValue::NULL)))
    });
    let give_up = settle.clone();
    let patience = PATIENCE_MILLIS + file.map_or(0, |file| (file.size() / BYTES_A_MILLISECOND) as u32);
    let watch = move || {
        let give_up = give_up.clone();
        Timeout::new(patience, move || {
            stop();
            let _ = give_up.call0(&JsValue::NULL);
        })
    };
    let watchdog = Cell::new(watch());
    let _on_message = EventListener::new(&channel.port1(), "message", move |event| {
        let data = event.unchecked_ref::<MessageEvent>().data();
        watchdog.set(watch());
        match data.as_f64() {
            Some(share) if share.is_nan() => {}
            Some(share) => on_progress(share),
            None => drop(settle.call1(&JsValue::NULL, &data)),
        }
    });
    channel.port1().start();

    // The archive's games belong to the store's players, so it is of no use without the store.
    let use_database = storage::local().is_some();
    let message =
        Array::of3(&serde_json::to_string(request).ok()?.into(), &use_database.into(), &file.cloned().into());
    worker.post_message_with_transfer(&message, &Array::of1(&channel.port2())).ok()?;
    let reply = JsFuture::from(reply).await;
    channel.port1().close();
    let reply: Array = reply.ok()?.dyn_into().ok()?;
    Some((reply.shift().as_string()?, reply.iter().map(JsCast::unchecked_into).collect()))
}
