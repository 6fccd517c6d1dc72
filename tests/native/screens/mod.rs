//! The screens' states, driven by the actions that their components send.

mod duel;
mod editor;
mod eggs;
mod modes;
pub mod numbers;
mod puzzle;
mod realtime;
mod scoreboard;
mod tanks;
mod versus;

use crate::support::{Device, sit};
use bullpen::browser::worker::CoachFailed;
use bullpen::coach::Question;
use bullpen::records::{Id, Library};
use bullpen::ui::play::{Consultation, Effect, Reply, Screen, Surroundings};

/// A screen that Ann has open.
pub struct Page<S> {
    pub state: S,
    pub device: Device,
    pub library: Library,
    pub ann: Id,
    effects: Vec<Effect>,
}

impl<S: Screen> Page<S> {
    pub fn open(open: impl FnOnce(&mut Library, Id) -> S) -> Page<S> {
        Page::open_on(&Device::new(), open)
    }

    pub fn open_on(device: &Device, open: impl FnOnce(&mut Library, Id) -> S) -> Page<S> {
        crate::shell::english::speak_english();
        let mut library = device.tab();
        let ann = sit(&mut library, "Ann");
        Page { state: open(&mut library, ann), device: device.clone(), library, ann, effects: Vec::new() }
    }

    /// Says whether the page would render.
    pub fn send(&mut self, action: S::Action) -> bool {
        let mut around = Surroundings { library: &mut self.library, effects: Vec::new() };
        let has_news = self.state.reduce(action, &mut around);
        self.effects.append(&mut around.effects);
        has_news
    }
}

/// The real coach's last word on an open question.
fn answer<Q: Question>(consultation: &Option<Consultation<Q>>) -> Reply<Q> {
    answer_to(consultation.as_ref().unwrap())
}

fn answer_to<Q: Question>(consultation: &Consultation<Q>) -> Reply<Q> {
    let (ticket, mut last) = (consultation.ticket(), Err(CoachFailed));
    ticket.question().answer(&|| 0, &mut |answer| last = Ok(answer.clone())).unwrap();
    ticket.reply(last)
}

fn failure<Q: Question>(consultation: &Option<Consultation<Q>>) -> Reply<Q> {
    consultation.as_ref().unwrap().ticket().reply(Err(CoachFailed))
}
