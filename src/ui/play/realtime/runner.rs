//! Gives a session its frames and its devices, and paints it.

use super::devices;
use super::frames::{Animated, use_frames};
use super::session::{Action, Session};
use super::traits::RealtimeUi;
use crate::browser::canvas::{Canvas, Painter};
use crate::browser::input::gamepads::Reading;
use crate::ui::play::screen::ScreenHandle;
use crate::ui::prelude::*;
use std::cell::RefCell;
use web_sys::Element;

struct Runner<G: RealtimeUi> {
    screen: ScreenHandle<Session<G>>,
    canvas: NodeRef,
    painter: RefCell<Painter>,
    /// That of the last frame.
    readout: RefCell<Option<G::Readout>>,
    render_arena: UseForceUpdateHandle,
}

impl<G: RealtimeUi> Animated for Runner<G> {
    fn is_moving(&self) -> bool {
        self.screen.read().is_moving()
    }

    fn follow_gamepads(&self, gamepads: Vec<Reading>) {
        self.screen.dispatch(Action::Gamepads(gamepads));
    }

    fn advance(&self, now: f64) {
        self.screen.dispatch(Action::Frame(now));
        self.paint();
        let readout = Some(G::readout(&self.screen.read().scene()));
        if readout != *self.readout.borrow() {
            self.readout.replace(readout);
            self.render_arena.force_update();
        }
    }

    fn show_at_rest(&self) {
        self.readout.take();
        self.painter.borrow_mut().forget();
        self.paint();
    }
}

impl<G: RealtimeUi> Runner<G> {
    fn paint(&self) {
        let Some(canvas) = self.canvas.cast::<Element>() else { return };
        let (session, mut picture) = (self.screen.read(), Canvas::default());
        G::draw(&mut picture, &session.scene());
        self.painter.borrow_mut().show(&canvas, picture, G::WIDTH);
    }
}

#[hook]
pub fn use_runner<G: RealtimeUi>(screen: &ScreenHandle<Session<G>>, canvas: &NodeRef) {
    let render_arena = use_force_update();
    let runner = use_memo((), |()| Runner {
        screen: screen.clone(),
        canvas: canvas.clone(),
        painter: RefCell::default(),
        readout: RefCell::default(),
        render_arena,
    });
    use_listeners(|| devices::listen(screen));
    use_frames(runner);
}
