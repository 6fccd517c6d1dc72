//! The computer in a seat of a real-time game. The game never waits for it.

use super::traits::{Input, RealtimeUi};
use crate::ui::play::consultation::{Consultation, Reply};

pub struct Computer<G: RealtimeUi> {
    /// What the worker is asked about the computer's turn.
    pub thought: Option<Consultation<G::Question>>,
    turn: Option<u32>,
}

impl<G: RealtimeUi> Default for Computer<G> {
    fn default() -> Self {
        Computer { thought: None, turn: None }
    }
}

impl<G: RealtimeUi> Computer<G> {
    /// Asks anew if another turn has begun.
    pub fn follow(&mut self, world: &G::World) {
        let turn = Some(G::computer_turn(world));
        if turn != self.turn {
            *self = Computer { thought: G::computer_question(world).map(Consultation::new), turn };
        }
    }

    /// What it presses before the next tick. That goes on the tape like a person's presses.
    pub fn inputs(&mut self, world: &G::World) -> Vec<Input<G>> {
        self.follow(world);
        G::computer_inputs(world, self.thought.as_ref().and_then(Consultation::answer))
    }

    pub fn receive(&mut self, reply: Reply<G::Question>) {
        if let Some(thought) = &mut self.thought {
            thought.receive(reply);
        }
    }

    pub fn has_failed(&self) -> bool {
        self.thought.as_ref().is_some_and(Consultation::has_failed)
    }
}
