//! A small well to try the handling in. Nothing that happens in it is kept.

use super::{
    controls::{self, BINDINGS},
    drawing,
};
use crate::{
    browser::{
        frames::Frames,
        input::{Key, pad},
    },
    records::Id,
    rules::{
        Game,
        blocks::{Blocks, Control, Handling, Input, Position, Variant, WIDTH},
        realtime::{Run, Simulation, Start, TapeInput},
    },
    text::blocks,
    ui::{
        play::{
            realtime::{Bindings, Held, Source, Ticker},
            use_records,
        },
        widgets::use_listeners,
    },
};
use yew::prelude::*;

struct Trial {
    game: Blocks,
    handling: Handling,
    held: Held,
    ticker: Ticker,
}

impl Trial {
    fn new(handling: Handling) -> Trial {
        let start = Start { rules_version: Blocks::RULES_VERSION, seed: 1, layout: Position::default() };
        let game = Blocks::begin(Variant::Practice, &start);
        let mut trial = Trial { game, handling, held: Held::default(), ticker: Ticker::default() };
        trial.tune(handling);
        trial
    }

    fn tune(&mut self, handling: Handling) {
        self.handling = handling;
        for input in self.game.inputs_for(handling, false) {
            self.game.input(input);
        }
    }

    fn hold(&mut self, source: Source, control: Option<u8>) {
        if self.held.is_empty() {
            self.ticker = Ticker::default();
        }
        for input in self
            .held
            .set(source, control)
            .filter_map(|(control, is_down)| Input::of_control(control, is_down))
        {
            self.game.input(input);
        }
        if self.game.is_over() {
            *self = Trial::new(self.handling);
        }
    }

    fn advance(&mut self, now: f64) {
        for _ in 0..self.ticker.ticks_due(now, 100) {
            self.game.step();
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct TrialWellProps {
    pub player: Id,
    pub handling: Handling,
}

#[component]
pub fn TrialWell(&TrialWellProps { player, handling }: &TrialWellProps) -> Html {
    let (trial, render) = (use_mut_ref(|| Trial::new(handling)), use_force_update());
    trial.borrow_mut().tune(handling);
    let change = {
        let trial = trial.clone();
        Callback::from(move |change: Box<dyn FnOnce(&mut Trial)>| {
            change(&mut trial.borrow_mut());
            render.force_update();
        })
    };
    let hold =
        change.reform(|(source, control)| Box::new(move |trial: &mut Trial| trial.hold(source, control)));
    let frames = use_memo((), |_| {
        let change = change.clone();
        Frames::new(move |now| change.emit(Box::new(move |trial| trial.advance(now))))
    });
    // Without gravity, nothing moves unless a key is down.
    if !trial.borrow().held.is_empty() {
        frames.request();
    }
    use_listeners(|| {
        let hold = hold.clone();
        pad::listen(move |id, control| hold.emit((Source::Finger(id), control)))
    });
    let bindings = Bindings::load(&use_records().read(), player, Game::of::<Run<Blocks>>(), &BINDINGS);
    let on_key = |is_down: bool| {
        let bindings = bindings.clone();
        let hold = hold.clone();
        move |event: KeyboardEvent| {
            let Some(key) = Key::of(&event) else { return };
            let Some(control) = bindings.control(&key.code) else { return };
            event.prevent_default();
            hold.emit((Source::Key(key.code), is_down.then_some(control)));
        }
    };
    let onblur = change.reform(|_| Box::new(|trial: &mut Trial| *trial = Trial::new(trial.handling)));
    let game = &trial.borrow().game;
    let piece = game.state.piece.cells().map(|cell| (cell, drawing::colour(game.state.piece.shape)));
    html! {
        <div class="trial">
            <div role="application" aria-label={blocks::trial()} tabindex="0" onkeydown={on_key(true)} onkeyup={on_key(false)} {onblur}>
                <svg viewBox={format!("0 0 {WIDTH} {}", drawing::ROWS_DRAWN)} aria-hidden="true">
                    <rect width="100%" height="100%" fill={drawing::WELL} />
                    for ((x, y), fill) in drawing::stack(game).chain(piece) {
                        <rect x={x.to_string()} y={(drawing::ROWS_DRAWN - 1 - y).to_string()} width=".94" height=".94" rx=".17" {fill} />
                    }
                </svg>
                <p class="soft">{blocks::try_here()}</p>
            </div>
            {controls::button(Control::Left)}
            {controls::button(Control::Right)}
        </div>
    }
}
