//! What keys, fingers and gamepads ask of a game.

use super::bindings::Bindings;
use super::held::{Held, Source};
use super::traits::RealtimeUi;
use crate::browser::input::gamepads::{PadChange, PadSeats, Reading};
use crate::browser::input::gestures::Gesture;
use crate::browser::input::pad_signals::START;

/// Long enough that a slip of the finger loses no game.
const RESTART_TICKS: u32 = 24;

pub enum Order {
    Control { control: u8, is_down: bool },
    Hint,
}

pub enum GamepadEvent {
    Unplugged,
    Start,
    Button { seat: usize, control: u8, is_down: bool },
}

#[derive(Default)]
pub struct Controls {
    held: Held,
    seats: PadSeats,
    /// For how many ticks the control that restarts has been down.
    restart_held: Option<u32>,
    /// The turn in which a finger came down on the board.
    touched_in: Option<u32>,
    /// The way that it last went, if it has gone sideways.
    sideways: Option<Gesture>,
}

impl Controls {
    pub fn new(gamepads: &[Reading]) -> Controls {
        let mut controls = Controls::default();
        controls.seats.follow(gamepads);
        controls
    }

    pub fn gamepads(&self) -> u32 {
        self.seats.taken()
    }

    pub fn let_go(&mut self) {
        *self = Controls { seats: std::mem::take(&mut self.seats), ..Controls::default() };
    }

    /// Lets time pass, and says whether that completes the hold.
    pub fn has_held_restart(&mut self, ticks: u32) -> bool {
        self.restart_held = self.restart_held.map(|held| held + ticks);
        self.restart_held >= Some(RESTART_TICKS)
    }

    /// What is to stay down through a restart.
    pub fn charging(&self, bindings: &Bindings) -> Vec<(Source, u8)> {
        let controls = bindings.all().iter().filter(|binding| binding.charges).map(|binding| binding.control);
        controls
            .flat_map(|control| self.held.holders_of(control).map(move |source| (source.clone(), control)))
            .collect()
    }

    pub fn is_anything_held(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn is_restarting(&self) -> bool {
        self.restart_held.is_some()
    }

    /// Notes what a key, a finger or a button now holds down.
    pub fn hold<G: RealtimeUi>(
        &mut self,
        world: &G::World,
        source: Source,
        control: Option<u8>,
    ) -> Vec<Order> {
        let gamepad = if let Source::Gamepad { seat, .. } = source { seat } else { 0 };
        let control = control.and_then(|control| G::route(world, control, gamepad));
        let mut orders = Vec::new();
        for (control, is_down) in self.held.set(source, control) {
            if Some(control) == G::RESTART_CONTROL {
                self.restart_held = is_down.then_some(0);
            } else if Some(control) != G::HINT_CONTROL {
                orders.push(Order::Control { control, is_down });
            } else if is_down {
                orders.push(Order::Hint);
            }
        }
        orders
    }

    /// The control that a gesture taps. A finger works only the turn that it came down in, so a late
    /// flick never drops the next piece.
    pub fn follow_gesture<G: RealtimeUi>(&mut self, world: &G::World, gesture: Gesture) -> Option<u8> {
        let turn = Some(G::turn(world));
        if gesture == Gesture::Touch {
            self.touched_in = turn;
            self.sideways = None;
        }
        let goes_on = self.sideways == Some(gesture);
        if matches!(gesture, Gesture::Left | Gesture::Right) {
            self.sideways = Some(gesture);
        }
        if self.touched_in == turn { G::control_of(world, gesture, goes_on) } else { None }
    }

    pub fn follow_gamepads(&mut self, gamepads: &[Reading], bindings: &Bindings) -> Vec<GamepadEvent> {
        let mut events = Vec::new();
        for change in self.seats.follow(gamepads) {
            let PadChange::Buttons { seat, before, now } = change else {
                events.push(GamepadEvent::Unplugged);
                continue;
            };
            let bound =
                bindings.all().iter().fold(0, |bound, binding| bound | bindings.signals(binding.control));
            if (now & !before & !bound) >> START & 1 == 1 {
                events.push(GamepadEvent::Start);
            }
            let mut changed = Vec::from_iter(
                bindings
                    .all()
                    .iter()
                    .filter(|binding| (now ^ before) & bindings.signals(binding.control) != 0),
            );
            changed.sort_by_key(|binding| !binding.chooses);
            for binding in changed {
                events.push(GamepadEvent::Button {
                    seat,
                    control: binding.control,
                    is_down: now & bindings.signals(binding.control) != 0,
                });
            }
        }
        events
    }
}
