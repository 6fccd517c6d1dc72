//! A real-time game's replay, as it is being watched.

use super::traits::RealtimeUi;
use crate::records::Library;
use crate::rules::realtime::{Replay, Run};
use crate::ui::play::playback::{Moment, Playback};
use std::rc::Rc;

pub struct Watching<G: RealtimeUi> {
    pub playback: Playback,
    pub replay: Replay<G::World>,
    pub moments: Rc<[Moment]>,
    /// One for each moment.
    remarks: Vec<G::Remark>,
}

impl<G: RealtimeUi> Watching<G> {
    pub fn new(run: &Run<G::World>, library: &Library) -> Self {
        let playback = Playback::new(run.tape().last_moment(), library);
        let (moments, remarks): (Vec<_>, _) = G::review(run).into_iter().unzip();
        Watching { playback, replay: Replay::of(run), moments: moments.into(), remarks }
    }

    /// Where play can go on. After the last of the moments, the game is as good as over.
    pub fn here(&self) -> u32 {
        self.playback.position.min(self.moments.last().map_or(0, |last| last.position))
    }

    /// The first marked moment, or else the first of all.
    pub fn first_of_note(&self) -> u32 {
        let marked = self.moments.iter().find(|moment| moment.mark.is_some());
        marked.or(self.moments.first()).map_or(0, |moment| moment.position)
    }

    /// That of the latest moment, while the replay stands still short of its end.
    pub fn remark(&self) -> Option<&G::Remark> {
        let Playback { position, length, is_playing, .. } = self.playback;
        let passed = self.moments.iter().zip(&self.remarks).filter(|(moment, _)| moment.position <= position);
        let latest = (!is_playing && position < length)
            .then(|| passed.max_by_key(|(moment, _)| (moment.position, moment.mark.is_some())));
        Some(latest??.1)
    }
}
