//! Gives a session its frames and its gamepads' buttons, and paints it.

use super::{
    devices,
    session::{Action, Session},
    traits::RealtimeUi,
};
use crate::{
    browser::{
        canvas::{Canvas, Painter},
        frames::Frames,
        input::gamepads,
        page,
    },
    ui::{play::screen::ScreenHandle, widgets::use_listeners},
};
use gloo_timers::callback::Interval;
use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};
use web_sys::Element;
use yew::prelude::*;

/// Gamepads send no events, so at rest they are looked at this often.
const GAMEPAD_REST_MILLIS: u32 = 100;

struct Runner<G: RealtimeUi> {
    screen: ScreenHandle<Session<G>>,
    canvas: NodeRef,
    painter: RefCell<Painter>,
    /// That of the last frame.
    readout: RefCell<Option<G::Readout>>,
    render_stage: UseForceUpdateHandle,
    frames: Frames,
    gamepad_polling: Cell<Option<Interval>>,
}

impl<G: RealtimeUi> Runner<G> {
    fn new(
        screen: ScreenHandle<Session<G>>,
        canvas: NodeRef,
        render_stage: UseForceUpdateHandle,
    ) -> Rc<Self> {
        Rc::new_cyclic(|runner: &Weak<Self>| {
            let runner = runner.clone();
            let frames = Frames::new(move |now| {
                if let Some(runner) = runner.upgrade() {
                    runner.run_frame(now);
                }
            });
            Runner {
                screen,
                canvas,
                painter: RefCell::default(),
                readout: RefCell::default(),
                render_stage,
                frames,
                gamepad_polling: Cell::default(),
            }
        })
    }

    fn run_frame(&self, now: f64) {
        self.screen.dispatch(Action::Gamepads(gamepads::read()));
        self.screen.dispatch(Action::Frame(now));
        self.paint();
        let readout = Some(G::readout(&self.screen.read().scene()));
        if self.readout.replace(readout) != *self.readout.borrow() {
            self.render_stage.force_update();
        }
        if self.screen.read().is_moving() {
            self.frames.request();
        }
    }

    /// Starts the frames, or paints a game at rest and waits for a gamepad.
    fn follow_session(&self) {
        self.gamepad_polling.take();
        if self.screen.read().is_moving() {
            return self.frames.request();
        }
        self.frames.cancel();
        self.readout.take();
        self.painter.borrow_mut().forget();
        self.paint();
        if !gamepads::read().is_empty() {
            let screen = self.screen.clone();
            let poll = move || screen.dispatch(Action::Gamepads(gamepads::read()));
            self.gamepad_polling.set(Some(Interval::new(GAMEPAD_REST_MILLIS, poll)));
        }
    }

    fn paint(&self) {
        let Some(canvas) = self.canvas.cast::<Element>() else { return };
        let (session, mut picture) = (self.screen.read(), Canvas::default());
        G::draw(&mut picture, &session.scene());
        self.painter.borrow_mut().show(&canvas, picture, G::WIDTH);
    }
}

#[hook]
pub fn use_runner<G: RealtimeUi>(screen: &ScreenHandle<Session<G>>, canvas: &NodeRef) {
    let render_stage = use_force_update();
    let runner = Rc::clone(&*use_memo((), |_| Runner::new(screen.clone(), canvas.clone(), render_stage)));
    use_listeners(|| {
        let mut listeners = devices::listen(screen);
        for name in ["resize", "gamepadconnected", "gamepaddisconnected"] {
            let runner = runner.clone();
            listeners.push(page::listen(name, move |_| runner.follow_session()));
        }
        listeners
    });
    use_effect(move || runner.follow_session());
}
