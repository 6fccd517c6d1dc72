//! The library as the page's components share it, with news of its changes.

use crate::browser::host::HOST;
use crate::browser::{clock, page, storage};
use crate::records::Library;
use crate::ui::prelude::*;
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use std::cell::{Ref, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

/// How soon a page that is left open notices midnight. No move waits for this.
const DATE_CHECK_MILLIS: u32 = 20_000;

/// A context that the shell provides.
#[derive(Clone)]
pub struct Records(Rc<Shared>);

struct Shared {
    library: RefCell<Library>,
    subscribers: RefCell<Vec<Weak<dyn Fn()>>>,
}

impl PartialEq for Records {
    fn eq(&self, other: &Records) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Records {
    pub fn open() -> Records {
        let mut library = Library::open(storage::local(), HOST);
        library.visits().resume(storage::tab_visit().as_deref());
        let records =
            Records(Rc::new(Shared { library: RefCell::new(library), subscribers: RefCell::default() }));
        records.keep_visit();
        records
    }

    pub fn read(&self) -> Ref<'_, Library> {
        self.0.library.borrow()
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Library) -> T) -> T {
        let result = change(&mut self.0.library.borrow_mut());
        self.spread_news();
        result
    }

    /// A callback that makes a change.
    pub fn changes<T>(&self, change: impl Fn(&mut Library, T) + 'static) -> Callback<T> {
        let records = self.clone();
        Callback::from(move |value| records.change(|library| change(library, value)))
    }

    /// Has everything that shows the records look at them again.
    pub fn announce(&self) {
        self.0.subscribers.borrow_mut().retain(|subscriber| subscriber.strong_count() > 0);
        // A copy, since a subscriber may change the records in turn.
        let subscribers = self.0.subscribers.borrow().clone();
        for subscriber in subscribers.iter().filter_map(Weak::upgrade) {
            subscriber();
        }
    }

    /// Calls back on every announcement, until the returned value is dropped.
    pub(super) fn subscribe(&self, on_news: Rc<dyn Fn()>) -> Rc<dyn Fn()> {
        self.0.subscribers.borrow_mut().push(Rc::downgrade(&on_news));
        on_news
    }

    /// Announces what other tabs and the calendar do, until the returned value is dropped.
    pub fn watch(&self) -> ([EventListener; 3], Interval) {
        let listen = |name, take_in: fn(&mut Library, &Event)| {
            let records = self.clone();
            page::listen(name, move |event| {
                take_in(&mut records.0.library.borrow_mut(), event);
                records.announce();
            })
        };
        let listeners = [
            listen("storage", |library, event| take_in_change(library, event.unchecked_ref())),
            listen("visibilitychange", |_, _| {}),
            // A page that Back brings out of the browser's cache has missed the events.
            listen("pageshow", |library, event| {
                if event.unchecked_ref::<web_sys::PageTransitionEvent>().persisted() {
                    library.notice_all_changes();
                }
            }),
        ];
        let (records, mut date) = (self.clone(), clock::today());
        let date_check = Interval::new(DATE_CHECK_MILLIS, move || {
            if date != clock::today() {
                date = clock::today();
                records.announce();
            }
        });
        (listeners, date_check)
    }

    fn spread_news(&self) {
        let has_news = self.0.library.borrow_mut().take_news();
        if has_news {
            self.keep_visit();
            self.announce();
        }
    }

    fn keep_visit(&self) {
        storage::set_tab_visit(&self.read().visit().to_string());
    }
}

fn take_in_change(library: &mut Library, event: &StorageEvent) {
    match event.key() {
        Some(key) => {
            let removed = if event.new_value().is_none() { event.old_value() } else { None };
            library.notice_change(&key, removed.as_deref());
        }
        None => library.notice_all_changes(),
    }
}

/// The records, for a component that renders again whenever they change.
#[hook]
pub fn use_records() -> Records {
    let records = use_context::<Records>().expect("the shell provides the records");
    let render = use_force_update();
    use_memo((), |_| records.subscribe(Rc::new(move || render.force_update())));
    records
}
