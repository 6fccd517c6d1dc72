//! Gives a session its frames and its devices, and paints it.

use super::devices;
use super::frames::{Animated, use_frames};
use super::session::{Action, Session};
use super::traits::RealtimeUi;
use crate::browser::canvas::{Canvas, Painter};
use crate::browser::input::gamepads::Reading;
use crate::browser::page;
use crate::ui::play::screen::ScreenHandle;
use crate::ui::prelude::*;
use std::cell::RefCell;
use web_sys::Element;

struct Runner<G: RealtimeUi> {
    screen: ScreenHandle<Session<G>>,
    /// For each board.
    canvases: RefCell<Vec<(NodeRef, Painter)>>,
    /// As in the last frame: the readout, and the computer's turn, which the arena asks the worker about.
    shown: RefCell<Option<(G::Readout, u32)>>,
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
        let shown = {
            let session = self.screen.read();
            Some((G::readout(&session.scene()), G::computer_turn(session.shown())))
        };
        if shown != *self.shown.borrow() {
            self.shown.replace(shown);
            self.render_arena.force_update();
        }
    }

    fn show_at_rest(&self) {
        self.shown.take();
        self.forget_pictures();
        self.paint();
    }
}

impl<G: RealtimeUi> Runner<G> {
    fn forget_pictures(&self) {
        for (_, painter) in self.canvases.borrow_mut().iter_mut() {
            painter.forget();
        }
    }

    fn paint(&self) {
        let session = self.screen.read();
        for (board, (canvas, painter)) in self.canvases.borrow_mut().iter_mut().enumerate() {
            let Some(canvas) = canvas.cast::<Element>() else { return };
            let mut picture = Canvas::default();
            G::draw(&mut picture, &session.scene(), board);
            painter.show(&canvas, picture, G::WIDTH);
        }
    }
}

#[hook]
pub fn use_runner<G: RealtimeUi>(screen: &ScreenHandle<Session<G>>, canvases: &[NodeRef]) {
    let render_arena = use_force_update();
    let runner = use_memo((), |()| Runner {
        screen: screen.clone(),
        canvases: RefCell::new(canvases.iter().map(|canvas| (canvas.clone(), Painter::default())).collect()),
        shown: RefCell::default(),
        render_arena,
    });
    use_listeners(|| devices::listen(screen));
    // A painter measures its canvas only for a new picture, and in practice a well can stand still.
    use_listeners(|| {
        let runner = runner.clone();
        vec![page::listen("resize", move |_| runner.forget_pictures())]
    });
    use_frames(runner);
}
