use super::cues::Cues;
use super::run::Run;
use super::simulation::{Simulation, TICKS_A_SECOND};
use super::tape::Tape;
use crate::rules::Rules;

const CHECKPOINT_TICKS: u32 = 30 * TICKS_A_SECOND;

/// A run at any moment of its tape.
pub struct Replay<S> {
    tape: Tape,
    world: S,
    moment: u32,
    /// The world at every `CHECKPOINT_TICKS` that has been sought past.
    checkpoints: Vec<S>,
}

impl<S: Simulation> Replay<S> {
    pub fn of(run: &Run<S>) -> Replay<S> {
        let world = S::begin(run.variant(), run.start());
        Replay { tape: run.tape().clone(), checkpoints: vec![world.clone()], world, moment: 0 }
    }

    pub fn world(&self) -> &S {
        &self.world
    }

    /// Plays on to a later moment, and returns what there was to hear on the way.
    pub fn play_to(&mut self, moment: u32) -> Cues {
        self.tape.play(&mut self.world, self.moment, moment);
        self.moment = moment;
        self.world.take_cues()
    }

    pub fn seek(&mut self, moment: u32) {
        let wanted = (moment / CHECKPOINT_TICKS) as usize;
        for reached in self.checkpoints.len() - 1..wanted {
            let (mut world, from) = (self.checkpoints[reached].clone(), reached as u32 * CHECKPOINT_TICKS);
            self.tape.play(&mut world, from, from + CHECKPOINT_TICKS);
            self.checkpoints.push(world);
        }
        self.world = self.checkpoints[wanted].clone();
        self.moment = wanted as u32 * CHECKPOINT_TICKS;
        self.play_to(moment);
    }
}
