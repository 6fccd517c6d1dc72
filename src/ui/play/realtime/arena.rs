//! The canvas with the text that lies over it. It renders by itself, so that a clock can show
//! hundredths without the rest of the page rendering in every frame.

use super::runner::use_runner;
use super::session::{Action, Session};
use super::traits::RealtimeUi;
use crate::ui::play::consultation::use_coach;
use crate::ui::play::screen::ScreenHandle;
use crate::ui::prelude::*;

#[derive(Properties)]
pub struct ArenaProps<G: RealtimeUi> {
    pub screen: ScreenHandle<Session<G>>,
    pub canvas: NodeRef,
    pub title: &'static str,
}

/// The session changes in place, so the arena renders whenever its screen does.
impl<G: RealtimeUi> PartialEq for ArenaProps<G> {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
pub fn Arena<G: RealtimeUi>(ArenaProps { screen, canvas, title }: &ArenaProps<G>) -> Html {
    let canvases = use_memo((), |()| {
        let others = (1..G::BOARDS).map(|_| NodeRef::default());
        Vec::from_iter([canvas.clone()].into_iter().chain(others))
    });
    use_runner(screen, &canvases);
    let session = screen.read();
    use_coach(session.computer.thought.as_ref(), screen.callback(Action::Thought));
    let hint = session.hint.as_ref().map(|(hint, _)| match hint.answer() {
        Some(answer) => G::hint_sentence(answer),
        None if hint.has_failed() => common::coach_failed().into(),
        None => common::thinking().into(),
    });
    let readout = G::readout(&session.scene());
    html! {
        <div class={classes!("stage", G::arena_class(&readout))}>
            <canvas ref={canvas} role="img" aria-label={*title} tabindex="-1" />
            for other in &canvases[1..] {
                <div class="other-board"><canvas ref={other} aria-hidden="true" /></div>
            }
            {G::dashboard(&readout)}
            if session.is_restarting() {
                <p class="whisper" role="status">{common::keep_holding()}</p>
            } else if let Some(hint) = hint {
                <section class="whisper" aria-label={common::coach()}><p role="status">{hint}</p></section>
            }
        </div>
    }
}
