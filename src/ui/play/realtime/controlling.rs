//! What a session makes of its keys, fingers and gamepads.

use super::{
    held::{Held, Source},
    session::{Action, Session},
    traits::RealtimeUi,
};
use crate::{
    browser::input::{
        gamepads::{PadChange, Reading, START, Seats},
        gestures::Gesture,
    },
    records::Library,
    rules::Rules,
    ui::play::{
        screen::Surroundings,
        state::{PlayAction, PlayDialog},
    },
};

/// Long enough that a slip of the finger loses no game.
const RESTART_TICKS: u32 = 24;

#[derive(Default)]
pub(super) struct Controls {
    held: Held,
    seats: Seats,
    /// For how many ticks the control that restarts has been down.
    restart_held: Option<u32>,
    /// The turn in which a finger came down on the board.
    touched_in: Option<u32>,
}

impl Controls {
    pub fn new(gamepads: &[Reading]) -> Controls {
        let mut controls = Controls::default();
        controls.seats.follow(gamepads);
        controls
    }

    pub fn let_go(&mut self) {
        *self = Controls { seats: std::mem::take(&mut self.seats), ..Controls::default() };
    }

    /// Lets time pass, and says whether that completes the hold.
    pub fn has_held_restart(&mut self, ticks: u32) -> bool {
        self.restart_held = self.restart_held.map(|held| held + ticks);
        self.restart_held >= Some(RESTART_TICKS)
    }
}

impl<G: RealtimeUi> Session<G> {
    pub fn is_restarting(&self) -> bool {
        self.controls.restart_held.is_some()
    }

    /// Applies a control at once, so that inputs keep their order and show in the next frame.
    pub(super) fn hold(&mut self, source: Source, control: Option<u8>, library: &mut Library) {
        if !self.is_running {
            return;
        }
        let gamepad = if let Source::Gamepad { seat, .. } = source { seat } else { 0 };
        let control = control.and_then(|control| G::route(self.shown(), control, gamepad));
        for (control, is_down) in self.controls.held.set(source, control) {
            if Some(control) == G::RESTART_CONTROL {
                self.controls.restart_held = is_down.then_some(0);
            } else if Some(control) != G::HINT_CONTROL {
                self.move_control(control, is_down, library);
            } else if is_down {
                self.ask_for_hint();
            }
        }
    }

    pub(super) fn press_at_rest(&mut self, control: u8, around: &mut Surroundings) {
        if Some(control) == G::UNDO_CONTROL && self.watching.is_none() && !self.has_dialog() {
            self.undo(around);
        }
        if Some(control) != G::RESTART_CONTROL || self.watching.is_some() {
            return;
        }
        // A gamepad has no other way to say yes.
        if self.play.dialog == Some(PlayDialog::ConfirmNewGame) {
            self.act(Action::Play(PlayAction::Confirm), around);
        } else if self.play.game.is_over() && !self.has_dialog() {
            self.start_over(around);
        } else if self.play.game.state().has_begun() && !self.has_dialog() {
            // In a pause there is no hold to show that it is meant.
            self.act(Action::Play(PlayAction::NewGame), around);
        }
    }

    /// A finger works only the turn that it came down in, so a late flick never drops the next piece.
    pub(super) fn follow_gesture(&mut self, gesture: Gesture, library: &mut Library) {
        let turn = self.is_running.then(|| G::turn(self.shown()));
        if gesture == Gesture::Touch {
            self.controls.touched_in = turn;
        }
        if let Some(control) = G::control_of(gesture).filter(|_| self.controls.touched_in == turn) {
            self.hold(Source::Gesture, Some(control), library);
            self.hold(Source::Gesture, None, library);
        }
    }

    pub(super) fn follow_gamepads(&mut self, gamepads: &[Reading], around: &mut Surroundings) {
        for change in self.controls.seats.follow(gamepads) {
            let PadChange::Buttons { seat, before, now } = change else {
                self.pause(around.library);
                continue;
            };
            if (now & !before) >> START & 1 == 1 {
                self.play.dialog.take_if(|dialog| *dialog == PlayDialog::ConfirmNewGame);
                self.toggle_pause(around.library);
            }
            for binding in G::BINDINGS.iter().filter(|binding| (now ^ before) & binding.buttons != 0) {
                let (control, is_down) = (binding.control, now & binding.buttons != 0);
                if is_down && !self.is_running {
                    self.press_at_rest(control, around);
                } else {
                    self.hold(Source::Gamepad { seat, control }, is_down.then_some(control), around.library);
                }
            }
        }
    }
}
