use super::simulation::{Simulation, TICKS_A_SECOND, TapeInput};
use std::ops::Range;

/// A game ends when it reaches either, which bounds the cost of storing and opening it.
pub const MAX_TICKS: u32 = 3 * 60 * 60 * TICKS_A_SECOND;
pub const MAX_INPUTS: usize = 200_000;

/// The code with which the player ends the game.
const QUIT: u16 = 255;

/// A game's inputs, and the ticks between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape {
    /// Each code with the number of ticks before it.
    pub(super) inputs: Vec<(u32, u16)>,
    pub(super) ticks: u32,
}

impl Tape {
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The moments of a replay run from 0, the start, to this one, after the last input.
    pub fn last_moment(&self) -> u32 {
        self.ticks + 1
    }

    /// Its ticks and its inputs.
    pub fn count_moves(&self) -> usize {
        self.ticks as usize + self.inputs.len()
    }

    /// Whether it is another tape, with or without more after it.
    pub fn continues(&self, earlier: &Tape) -> bool {
        let Some(later_inputs) = self.inputs.strip_prefix(earlier.inputs.as_slice()) else { return false };
        self.ticks >= earlier.ticks && later_inputs.first().is_none_or(|&(tick, _)| tick >= earlier.ticks)
    }

    pub fn is_empty(&self) -> bool {
        self.ticks == 0 && self.inputs.is_empty()
    }

    pub(super) fn add_input(&mut self, input: impl TapeInput) {
        self.inputs.push((self.ticks, input.to_code()));
    }

    pub(super) fn add_tick(&mut self) {
        self.ticks += 1;
    }

    pub(super) fn add_quit(&mut self) {
        self.inputs.push((self.ticks, QUIT));
    }

    pub(super) fn ends_with_tick(&self) -> bool {
        self.inputs.last().is_none_or(|&(tick, _)| tick < self.ticks)
    }

    /// Whether it takes no more: the player has quit, or it is at a limit.
    pub(super) fn is_closed(&self) -> bool {
        self.ticks >= MAX_TICKS
            || self.inputs.len() >= MAX_INPUTS
            || matches!(self.inputs.last(), Some((_, QUIT)))
    }

    /// What had been recorded at a moment.
    pub(super) fn until(&self, moment: u32) -> Tape {
        let inputs = self.inputs.iter().copied().take_while(|&(tick, _)| tick < moment).collect();
        Tape { inputs, ticks: moment.min(self.ticks) }
    }

    /// Takes a game from one moment to a later one.
    pub(super) fn play<S: Simulation>(&self, world: &mut S, from: u32, to: u32) {
        self.watch(world, from..to, |_, _| {});
    }

    /// The same, with a look at the world after each input and step, and the moment that those follow.
    pub(super) fn watch<S: Simulation>(
        &self,
        world: &mut S,
        moments: Range<u32>,
        mut look: impl FnMut(u32, &S),
    ) {
        let mut next = self.inputs.partition_point(|&(tick, _)| tick < moments.start);
        for now in moments {
            while let Some(&(_, code)) = self.inputs.get(next).filter(|&&(tick, _)| tick == now) {
                if let Some(input) = S::Input::from_code(code) {
                    world.input(input);
                    look(now, world);
                }
                next += 1;
            }
            if now < self.ticks {
                world.step();
                look(now, world);
            }
        }
    }
}
