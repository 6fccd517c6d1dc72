//! The rows that a rival has sent, until they are cancelled or rise.

use super::{Blocks, Landing};
use crate::rules::Status;
use crate::rules::realtime::Cue;
use std::collections::VecDeque;

const MOST_RISING: usize = 8;

#[derive(Clone, Default)]
pub struct Attacks {
    /// The gap of each row, the next to rise first.
    waiting: VecDeque<usize>,
    /// All that has gone to the rival, beyond what it cancelled.
    pub sent: u32,
}

impl Attacks {
    pub fn waiting(&self) -> u32 {
        self.waiting.len() as u32
    }

    pub fn receive(&mut self, rows: u32, gap: usize) {
        self.waiting.extend((0..rows).map(|_| gap));
    }

    fn send(&mut self, rows: u32) {
        let cancelled = rows.min(self.waiting());
        self.waiting.drain(..cancelled as usize);
        self.sent += rows - cancelled;
    }
}

impl Blocks {
    /// A clear attacks, and a piece that clears nothing lets the waiting rows rise.
    pub(super) fn trade_rows(&mut self, landing: &mut Landing) {
        if landing.cleared != 0 {
            return self.attacks.send(landing.award.attack());
        }
        let rising = self.attacks.waiting.len().min(MOST_RISING);
        for gap in self.attacks.waiting.drain(..rising) {
            if !self.state.raise(gap) {
                self.status = Status::Lost;
            }
            self.cues.add(Cue::Blast);
        }
        landing.risen = rising as u32;
    }
}
