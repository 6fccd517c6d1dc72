//! A real-time game's replay, as it is being watched.

use super::traits::RealtimeUi;
use crate::{
    records::Library,
    rules::realtime::{Replay, Run},
    ui::play::playback::{Moment, Playback},
};
use std::rc::Rc;

pub struct Watching<G: RealtimeUi> {
    pub playback: Playback,
    pub replay: Replay<G::World>,
    pub moments: Rc<[Moment]>,
}

impl<G: RealtimeUi> Watching<G> {
    pub fn new(run: &Run<G::World>, library: &Library) -> Self {
        let playback = Playback::new(run.tape().last_moment(), library);
        Watching { playback, replay: Replay::of(run), moments: G::moments(run).into() }
    }

    /// Where play can go on. After the last of the moments, the game is as good as over.
    pub fn here(&self) -> u32 {
        self.playback.position.min(self.moments.last().map_or(0, |last| last.position))
    }
}
