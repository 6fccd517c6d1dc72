//! The document around the game: its address, events, focus and attributes.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
pub use gloo_utils::{document, window};
use js_sys::{Function, Map, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Element, Event, MediaQueryList, RequestCache, RequestInit, ScrollIntoViewOptions, ScrollLogicalPosition,
};

/// Listens on the window until the returned value is dropped.
pub fn listen(name: &'static str, handler: impl Fn(&Event) + 'static) -> EventListener {
    // Capturing also gets the events that do not bubble.
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let handler: Box<dyn Fn(&Event)> = Box::new(handler);
    EventListener::new_with_options(&window(), name, options, handler)
}

/// A promise, and the function that fulfils it.
pub fn pending() -> (Promise, Function) {
    let mut fulfil = None;
    let promise = Promise::new(&mut |resolve, _| fulfil = Some(resolve));
    (promise, fulfil.unwrap_throw())
}

pub fn when_settled(promise: Promise, then: impl FnOnce(Option<JsValue>) + 'static) {
    spawn_local(async move { then(JsFuture::from(promise).await.ok()) });
}

/// Scrolls an element into view, by as little as it takes.
pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub fn scroll_to_middle(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Center);
    options.set_inline(ScrollLogicalPosition::Center);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub(super) fn navigator_has(name: &str) -> bool {
    Reflect::get(&window().navigator(), &name.into()).is_ok_and(|value| value.is_truthy())
}

pub fn set_root_attribute(name: &str, value: &str) {
    let _ = gloo_utils::document_element().set_attribute(name, value);
}

/// The address of a file of this build. boot.js knows their folder.
pub fn build_file(path: &str) -> String {
    gloo_utils::document_element().get_attribute("data-build").unwrap_or_default() + path
}

/// Takes the request for a file, if boot.js has begun it. WebKit would download a preloaded one again.
pub fn early_fetch(address: &str) -> Option<Promise> {
    let fetches: Map = Reflect::get(&window(), &"bullpenFetches".into()).ok()?.dyn_into().ok()?;
    let fetching = fetches.get(&address.into()).dyn_into().ok();
    fetches.delete(&address.into());
    fetching
}

fn media_query(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn prefers_less_motion() -> bool {
    // Kept, since a game asks in every frame.
    thread_local!(static QUERY: Option<MediaQueryList> = media_query("(prefers-reduced-motion: reduce)"));
    QUERY.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

pub fn is_portrait() -> bool {
    media_query("(orientation: portrait)").is_some_and(|query| query.matches())
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// The address after the page's own, with escapes undone.
pub fn hash() -> String {
    let hash = window().location().hash().unwrap_or_default();
    js_sys::decode_uri_component(&hash).map_or(hash, String::from)
}

pub fn go(hash: &str) {
    let _ = window().location().set_hash(hash);
}

pub fn full_address(hash: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    [address.split(['#', '?']).next().unwrap_or_default(), hash].concat()
}

pub fn reload() {
    let _ = window().location().reload();
}

/// Says whether the site's host can be reached. The offline cache answers no `HEAD`.
pub fn ask_host(then: impl FnOnce(bool) + 'static) {
    let options = RequestInit::new();
    options.set_method("HEAD");
    options.set_cache(RequestCache::NoStore);
    when_settled(window().fetch_with_str_and_init("./", &options), |response| then(response.is_some()));
}

/// Tells boot.js that the page needs the connection no more.
pub fn report_parts_loaded() {
    announce("bullpen-loaded");
}

/// Hands the page back to boot.js, which explains and offers a way on.
pub fn report_panic(message: &str) {
    web_sys::console::error_1(&message.into());
    announce("bullpen-panic");
}

/// The same for a file that the game cannot start without.
pub fn report_missing_file() {
    announce("bullpen-failed");
}

fn announce(name: &str) {
    if let Ok(event) = Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}
