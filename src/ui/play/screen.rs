//! A screen's state is a plain struct that one reducer changes.
//!
//! Yew's own `use_reducer` would copy the state for each action, and gives no answer to whoever sent
//! it. Here an action takes effect in place and at once, so keys keep their order on any device.

use super::records::Records;
use crate::browser::{files, page, sound, storage, vibration};
use crate::records::{Library, Merge, Setting};
use crate::rules::Ending;
use crate::rules::realtime::Cue;
use crate::ui::prelude::*;
use std::cell::{Ref, RefCell};
use std::rc::Rc;

/// Once on a device is enough: Firefox puts the question to the player.
pub const PERSISTENCE_ASKED: Setting<bool> = Setting::new("persistence-asked", false, Merge::Never);

pub trait Screen: 'static {
    type Action;
    /// Sent when the records or the date may have changed.
    const CATCH_UP: Self::Action;
    /// Sent when the screen goes.
    const LEAVE: Option<Self::Action> = None;

    /// Says whether there is anything new to render.
    fn reduce(&mut self, action: Self::Action, around: &mut Surroundings) -> bool;
}

/// All that a reducer can reach.
pub struct Surroundings<'a> {
    pub library: &'a mut Library,
    pub effects: Vec<Effect>,
}

/// What a reducer asks of the browser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// To an address, from its `#` on.
    Go(String),
    Sound(Cue),
    Vibrate,
    GameEnded(Ending),
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    /// A text file that holds the whole address.
    DownloadLink {
        name: String,
        hash: String,
    },
}

impl Effect {
    fn perform(self, records: &Records) {
        match self {
            Effect::Go(hash) => page::go(&hash),
            Effect::Sound(cue) => sound::play_cue(cue),
            Effect::Vibrate => vibration::pulse(),
            Effect::GameEnded(ending) => {
                sound::play_ending(ending);
                let has_asked = records.read().settings().get(PERSISTENCE_ASKED);
                if !has_asked {
                    records.change(|library| library.settings_mut().set(PERSISTENCE_ASKED, true));
                    storage::ask_to_persist();
                }
            }
            Effect::Download { name, bytes } => _ = files::download_bytes(&name, files::BINARY, &bytes),
            Effect::DownloadLink { name, hash } => {
                _ = files::download_bytes(&name, files::TEXT, page::full_address(&hash).as_bytes())
            }
        }
    }
}

pub struct ScreenHandle<S> {
    state: Rc<RefCell<S>>,
    records: Records,
    render: UseForceUpdateHandle,
}

impl<S> Clone for ScreenHandle<S> {
    fn clone(&self) -> Self {
        ScreenHandle { state: self.state.clone(), records: self.records.clone(), render: self.render.clone() }
    }
}

impl<S: Screen> ScreenHandle<S> {
    pub fn read(&self) -> Ref<'_, S> {
        self.state.borrow()
    }

    pub fn dispatch(&self, action: S::Action) {
        let (has_news, effects) = self.records.change(|library| {
            let mut around = Surroundings { library, effects: Vec::new() };
            let has_news = self.state.borrow_mut().reduce(action, &mut around);
            (has_news, around.effects)
        });
        for effect in effects {
            effect.perform(&self.records);
        }
        if has_news {
            self.render.force_update();
        }
    }

    pub fn callback<T: 'static>(&self, action: impl Fn(T) -> S::Action + 'static) -> Callback<T> {
        let screen = self.clone();
        Callback::from(move |value| screen.dispatch(action(value)))
    }
}

#[hook]
pub fn use_screen<S: Screen, F: FnOnce(&mut Library) -> S>(open: F) -> ScreenHandle<S> {
    let records = use_context::<Records>().expect("the shell provides the records");
    let state = use_mut_ref(|| records.change(open));
    let screen = ScreenHandle { state, records, render: use_force_update() };
    use_memo((), |_| {
        let subscriber = screen.clone();
        screen.records.subscribe(Rc::new(move || subscriber.dispatch(S::CATCH_UP)))
    });
    use_memo((), |_| OnLeaving(screen.clone()));
    screen
}

/// The same callback at every render, so that a component which takes it need not render again.
#[hook]
pub fn use_callback_of<S: Screen, T: 'static>(
    screen: &ScreenHandle<S>,
    action: fn(T) -> S::Action,
) -> Callback<T> {
    Callback::clone(&use_memo((), |_| screen.callback(action)))
}

/// Unlike an effect's clean-up, this also runs for a screen that goes before its first effect.
struct OnLeaving<S: Screen>(ScreenHandle<S>);

impl<S: Screen> Drop for OnLeaving<S> {
    fn drop(&mut self) {
        if let Some(action) = S::LEAVE {
            self.0.dispatch(action);
        }
    }
}
